import Core
import Foundation
import Synchronization

/// Writes amounts, and remembers the latest: Foundation takes longer over one than a page does over its whole row.
final class WrittenFigures: Sendable {
    enum Style {
        case exact, rough, compact, bare
    }

    private struct Wanted: Hashable {
        let money: Money
        let style: Style
        let locale: String
    }

    private static let mostKept = 2000
    private let known = Mutex<[Wanted: String]>([:])

    func text(of money: Money, as style: Style, in locale: Locale) -> String {
        let wanted = Wanted(money: money, style: style, locale: locale.identifier)
        return known.withLock { known in
            if let text = known[wanted] { return text }
            if known.count >= Self.mostKept { known = [:] }
            let text = Self.write(money, as: style, in: locale)
            known[wanted] = text
            return text
        }
    }

    private static func write(_ money: Money, as style: Style, in locale: Locale) -> String {
        switch style {
        case .exact:
            return money.written(in: locale)
        case .rough:
            return money.written(in: locale, decimals: 0)
        case .compact:
            return money.decimal.formatted(
                Decimal.FormatStyle.Currency(code: money.currency.code, locale: locale).notation(.compactName))
        case .bare:
            let plain = Decimal.FormatStyle(locale: locale)
            return money.decimal.formatted(
                money.decimal < 1000 ? plain.precision(.fractionLength(0)) : plain.notation(.compactName))
        }
    }
}

extension Money {
    /// - Parameter decimals: Nil for all that its currency has.
    func written(in locale: Locale, decimals: Int? = nil) -> String {
        let style = Decimal.FormatStyle.Currency(code: currency.code, locale: locale)
        let figure = decimal.magnitude.formatted(style.precision(.fractionLength(decimals ?? currency.decimals)))
        return minorUnits < 0 ? "−" + figure : figure
    }
}
