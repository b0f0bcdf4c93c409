import Core
import Plans
import Reports

/// The current day, week and month at a glance. It never names a merchant.
package struct Summary: Sendable {
    package let day: Totals
    package let week: Totals
    package let month: Totals
    fileprivate let currency: Currency
    fileprivate let formats: Formats
    /// What is left to spend, in words and in figures; nil without a budget.
    fileprivate let left: (text: String, json: JSON)?

    /// `£4.50 today · £61.20 this week · £412.85 this month`.
    package var line: String {
        let gap = max(week.unconverted, month.unconverted)
        return [
            "\(text(day)) today", "\(text(week)) this week", "\(text(month)) this month",
            left?.text ?? "", gap > 0 ? "\(gap) without a rate" : "",
        ].dotted
    }

    /// Each period has its figure as text too, so that a widget needs no rule about money.
    package var json: JSON {
        func sums(_ totals: Totals) -> JSON {
            .object(totals.members(in: currency).merging(["text": JSON(text(totals))]) { $1 })
        }
        return [
            "currency": JSON(currency.code), "day": JSON(formats.today.description), "today": sums(day),
            "week": sums(week),
            "month": sums(month), "left": left?.json ?? .null, "message": JSON(line),
        ]
    }

    private func text(_ totals: Totals) -> String { formats.money(Money(totals.spent, currency)) }
}

extension Words {
    package func summary() throws -> Summary {
        let sums = try ledger.reports.totals(
            Filter(), in: [.day, .week, .month].map { settings.periods.period($0, containing: today) })
        return Summary(
            day: sums[0], week: sums[1], month: sums[2], currency: settings.currency, formats: ledger.formats,
            left: try ledger.plans.budgeted().map { (allowance($0), json($0)) })
    }
}
