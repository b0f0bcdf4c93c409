import Foundation

/// A whole number of minor units in one currency.
package struct Money: Hashable, Sendable {
    package let minorUnits: Int
    package let currency: Currency

    /// An entry's amount has at most this many digits, decimals included.
    package static let maximumDigits = 13

    package init(_ minorUnits: Int, _ currency: Currency) {
        self.minorUnits = minorUnits
        self.currency = currency
    }

    /// Builds an amount from the ASCII digits on each side of the decimal mark. Nothing is rounded.
    package init(whole: String, fraction: String, in currency: Currency) throws {
        guard fraction.utf8.dropFirst(currency.decimals).allSatisfy({ $0 == UInt8(ascii: "0") }) else {
            throw Problem(.tooExact("\(whole).\(fraction)", currency: currency))
        }
        let significant = whole.utf8.drop { $0 == UInt8(ascii: "0") }
        guard significant.count + currency.decimals <= Self.maximumDigits else { throw Self.tooLarge(in: currency) }
        var units = significant.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
        var decimals = fraction.utf8.makeIterator()
        for _ in 0..<currency.decimals {
            units = units * 10 + (decimals.next().map { Int($0 - UInt8(ascii: "0")) } ?? 0)
        }
        self.init(units, currency)
    }

    /// Reads the form that programs exchange: digits, and perhaps a point and more digits.
    package init(decimal text: String, in currency: Currency) throws {
        let parts = text.split(separator: ".", omittingEmptySubsequences: false)
        guard parts.count <= 2, parts.allSatisfy(\.isDigits) else {
            throw Problem(.notADecimal(text))
        }
        try self.init(whole: String(parts[0]), fraction: parts.count == 2 ? String(parts[1]) : "", in: currency)
    }

    /// The signed figure with all the currency's decimals and no grouping: `-1204.50`.
    package var decimalText: String {
        let sign = minorUnits < 0 ? "-" : ""
        let (whole, fraction) = minorUnits.magnitude.quotientAndRemainder(dividingBy: UInt(currency.unit))
        guard currency.decimals > 0 else { return "\(sign)\(whole)" }
        return "\(sign)\(whole).\(Int(fraction).padded(to: currency.decimals))"
    }

    package var decimal: Decimal {
        Decimal(
            sign: minorUnits < 0 ? .minus : .plus, exponent: -currency.decimals,
            significand: Decimal(minorUnits.magnitude))
    }

    /// Shares in proportion to positive weights, which add up to exactly this amount.
    package func shared(by weights: [Int]) -> [Money] {
        let whole = weights.reduce(Int128(0)) { $0 + Int128($1) }
        var weighed = Int128(0)
        var given = 0
        return weights.map { weight in
            weighed += Int128(weight)
            let share = Int(Int128(minorUnits) * weighed / whole) - given
            given += share
            return Money(share, currency)
        }
    }

    /// Without its sign.
    package var size: Money { Money(abs(minorUnits), currency) }

    package var isZero: Bool { minorUnits == 0 }

    package static func tooLarge(in currency: Currency) -> Problem {
        let most = Money((0..<maximumDigits).reduce(0) { nines, _ in nines * 10 + 9 }, currency)
        return Problem(.amountTooLarge(most: most))
    }
}

extension Int {
    /// The sum of two counts of minor units; an overflow is an error.
    package func plus(_ other: Int) throws -> Int {
        let (sum, overflow) = addingReportingOverflow(other)
        guard !overflow else { throw Problem(.totalTooLarge) }
        return sum
    }
}
