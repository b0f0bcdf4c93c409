import Core
import Entries
import Foundation
import Store

/// Writes amounts and dates for a person, as their locale does.
package struct Formats: Sendable {
    package let locale: Locale
    package let today: Day

    fileprivate var figures = WrittenFigures()

    package init(locale: Locale, today: Day) {
        self.locale = locale
        self.today = today
    }

    /// `£1,204.50`, or `−£35.00`.
    package func money(_ money: Money) -> String { figures.text(of: money, as: .exact, in: locale) }

    /// To the nearest whole unit, for remarks such as "£6 under a usual day".
    package func roughly(_ money: Money) -> String { figures.text(of: money, as: .rough, in: locale) }

    /// `£2K`, for a chart's scale.
    package func compact(_ money: Money) -> String { figures.text(of: money, as: .compact, in: locale) }

    /// `23` or `1.2K`, for over a narrow bar.
    package func bare(_ money: Money) -> String { figures.text(of: money, as: .bare, in: locale) }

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
        entry.converted.map { (entry.isApproximate ? "≈ " : "") + money($0) } ?? tr("no rate")
    }

    /// The figure as someone would type it: no symbol, no grouping.
    package func typed(_ money: Money) -> String {
        locale.decimalMark == "." ? money.decimalText : money.decimalText.replacing(".", with: ",")
    }

    /// `Today`, `Yesterday`, or `Mon 21 Dec`.
    package func day(_ day: Day) -> String {
        switch today.distance(to: day) {
        case 0: tr("Today")
        case -1: tr("Yesterday")
        case 1: tr("Tomorrow")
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

    /// What stands under a chart's bar: a weekday, a day's number, a month's initial or a year.
    package func tick(for period: Period, _ unit: PeriodUnit, isOfWeek: Bool = false) -> String {
        let start = period.lowerBound
        return switch unit {
        case .day where isOfWeek: start.date.formatted(style.weekday())
        case .day, .week: String(start.parts.day)
        case .month: start.date.formatted(style.month(.narrow))
        case .year: String(start.parts.year)
        }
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
        let figure = money(entry.amount)
        let amount =
            switch entry.kind {
            case .expense: figure
            case .income: tr("\(figure) income")
            case .refund: tr("\(figure) refund")
            case .transfer: tr("\(figure) transfer")
            }
        if !entry.merchant.isEmpty {
            return if entry.direction == .in { tr("\(amount) from \(entry.merchant)") } else if entry.kind == .transfer
            { tr("\(amount) to \(entry.merchant)") } else { tr("\(amount) at \(entry.merchant)") }
        }
        return entry.note.isEmpty ? amount : tr("\(amount) for \(entry.note.oneLine.shortened(to: 40))")
    }

    /// Months and days are named in the reader's language, where that is not English.
    package var dateLocale: Locale { Language.current.isEnglish ? locale : Language.current.locale }

    private var style: Date.FormatStyle {
        Date.FormatStyle(locale: dateLocale, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
    }

    private func dateStyle(for day: Day) -> Date.FormatStyle {
        let short = style.day().month(.abbreviated)
        return day.parts.year == today.parts.year ? short : short.year()
    }

}

extension Ledger {
    package var formats: Formats {
        var formats = Formats(locale: settings.locale, today: today)
        formats.figures = value(of: keptFigures, otherwise: formats.figures)
        return formats
    }
}

private let keptFigures = Cached(from: []) { _ in WrittenFigures() }
