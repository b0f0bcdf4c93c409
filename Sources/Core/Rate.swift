import Foundation

/// What one unit of a currency is worth in another.
///
/// It is a fraction, so that inverting and crossing lose nothing and an entry is rounded only once.
package struct Rate: Equatable, Sendable {
    private let numerator: Decimal
    private let denominator: Decimal

    /// Reads `0.0754`, `0,0754`, `4.2e-7` or `1/30`.
    package init(_ text: String) throws {
        let parts = text.split(separator: "/", omittingEmptySubsequences: false).map(Self.figure)
        guard parts.count <= 2, let top = parts[0], let bottom = parts.count == 2 ? parts[1] : 1 else {
            throw Problem(.notARate(text))
        }
        self.init(numerator: top, denominator: bottom)
    }

    private init(numerator: Decimal, denominator: Decimal) {
        self.numerator = numerator
        self.denominator = denominator
    }

    package var inverted: Rate { Rate(numerator: denominator, denominator: numerator) }

    package func crossed(with next: Rate) -> Rate {
        Rate(numerator: numerator * next.numerator, denominator: denominator * next.denominator)
    }

    /// The form that `init` reads back exactly.
    package var exactText: String { denominator == 1 ? "\(numerator)" : "\(numerator)/\(denominator)" }

    /// The rate for showing: as it was given, or to six significant digits when it was worked out.
    package var decimalText: String {
        guard denominator != 1 else { return "\(numerator)" }
        let value = numerator / denominator
        let zeros = "\(value)".prefix { $0 == "0" || $0 == "." }.count
        return "\(Self.round(value, decimals: zeros == 0 ? 5 : zeros + 4))"
    }

    /// Converts and rounds half to even.
    package func convert(_ money: Money, to currency: Currency) throws -> Money {
        let exact = money.decimal * Decimal(currency.unit) * numerator / denominator
        let digits = "\(Self.round(exact, decimals: 0))"
        guard digits.utf8.count <= Money.maximumDigits + 2, let minorUnits = Int(digits) else {
            throw Problem(.tooLargeConverted(money, currency: currency))
        }
        return Money(minorUnits, currency)
    }

    private static func round(_ value: Decimal, decimals: Int) -> Decimal {
        var value = value
        var rounded = Decimal()
        NSDecimalRound(&rounded, &value, decimals, .bankers)
        return rounded
    }

    private static let bounds = Decimal(sign: .plus, exponent: -12, significand: 1)...Decimal(1_000_000_000_000)

    private static func figure(_ written: Substring) -> Decimal? {
        let text = written.trimmed.lowercased().replacing(",", with: ".")
        let parts = text.split(separator: "e", omittingEmptySubsequences: false)
        let digits = parts[0].split(separator: ".", omittingEmptySubsequences: false)
        let isFigure = digits.count <= 2 && digits.joined().isDigits
        let hasValidExponent = parts.count == 1 || (parts.count == 2 && Int8(parts[1]) != nil)
        guard text.count <= 30, isFigure, hasValidExponent,
            let value = Decimal(string: text), bounds.contains(value)
        else { return nil }
        return value
    }
}
