import Core
import Entries
import Foundation
import Store

/// Writes amounts and dates for a person, as their locale does.
package struct Formats: Sendable {
    package let locale: Locale
    package let today: Day

    package init(locale: Locale, today: Day) {
        self.locale = locale
        self.today = today
    }

    /// `£1,204.50`, or `−£35.00`.
    package func money(_ money: Money) -> String { money.written(in: locale) }

    /// To the nearest whole unit, for remarks such as "£6 under a usual day".
    package func roughly(_ money: Money) -> String { money.written(in: locale, decimals: 0) }

    /// Without the decimals of a large amount, and never rounded up: for what may still be spent.
    package func atMost(_ money: Money) -> String {
        let unit = money.currency.unit
        return abs(money.minorUnits) < 10 * unit
            ? self.money(money) : roughly(Money(money.minorUnits / unit * unit, money.currency))
    }

    /// `£200`, or `£199.50` where there are pence.
    package func briefly(_ money: Money) -> String {
        money.minorUnits % money.currency.unit == 0 ? roughly(money) : self.money(money)
    }

    /// `−£4.50` for money out, `+£4.50` for money in.
    package func signed(_ money: Money, _ direction: Entry.Direction) -> String {
        (direction == .out ? "−" : "+") + self.money(money)
    }

    /// An entry's amount in the main currency: `£3.62`, `≈ £3.62` or `no rate`.
    package func worth(of entry: Entry) -> String {
        entry.converted.map { (entry.isApproximate ? "≈ " : "") + money($0) } ?? "no rate"
    }

    /// The figure as someone would type it: no symbol, no grouping.
    package func typed(_ money: Money) -> String { money.decimalText.replacing(".", with: String(locale.decimalMark)) }

    /// `Today`, `Yesterday`, or `Mon 21 Dec`.
    package func day(_ day: Day) -> String {
        switch today.distance(to: day) {
        case 0: "Today"
        case -1: "Yesterday"
        case 1: "Tomorrow"
        default: day.date.formatted(dateStyle(for: day).weekday())
        }
    }

    /// `21 Dec`, with the year when it is not this one.
    package func date(_ day: Day) -> String { day.date.formatted(dateStyle(for: day)) }

    /// `18 December`, with its year if that is not this one.
    package func dayAndMonth(_ day: Day, short: Bool = false) -> String {
        day.date.formatted(dateStyle(for: day).month(short ? .abbreviated : .wide))
    }

    /// `Friday 18 December`.
    package func longDate(_ day: Day) -> String { day.date.formatted(dateStyle(for: day).weekday(.wide).month(.wide)) }

    package func dates(_ period: Period) -> String {
        period.count == 1 ? date(period.lowerBound) : "\(date(period.lowerBound)) – \(date(period.upperBound))"
    }

    package func month(of day: Day, short: Bool = false) -> String {
        day.date.formatted(style.month(short ? .abbreviated : .wide))
    }

    /// The heading for a period. One that starts on payday is named by its dates.
    package func title(of period: Period, _ unit: PeriodUnit) -> String {
        let start = period.lowerBound
        return switch unit {
        case .day: day(start)
        case .month where start.parts.day == 1: start.date.formatted(style.month(.wide).year())
        case .year where start.parts.day == 1: String(start.parts.year)
        default: dates(period)
        }
    }

    /// `£4.50 at Pret`, for saying back what was recorded.
    package func describe(_ entry: Entry) -> String {
        let amount = money(entry.amount) + (entry.kind == .expense ? "" : " \(entry.kind.rawValue)")
        if !entry.merchant.isEmpty {
            let link =
                if entry.direction == .in {
                    "from"
                } else if entry.kind == .transfer {
                    "to"
                } else {
                    "at"
                }
            return "\(amount) \(link) \(entry.merchant)"
        }
        return entry.note.isEmpty ? amount : "\(amount) for \(entry.note.oneLine.shortened(to: 40))"
    }

    private var style: Date.FormatStyle {
        Date.FormatStyle(locale: locale, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
    }

    private func dateStyle(for day: Day) -> Date.FormatStyle {
        let short = style.day().month(.abbreviated)
        return day.parts.year == today.parts.year ? short : short.year()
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

extension Ledger {
    package var formats: Formats { Formats(locale: settings.locale, today: today) }
}
