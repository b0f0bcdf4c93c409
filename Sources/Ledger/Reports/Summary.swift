import Core

/// The current day, week and month at a glance. It never names a merchant.
package struct Summary: Sendable {
    package let currency: Currency
    package let today: Day
    package let day: Totals
    package let week: Totals
    package let month: Totals

    package var json: JSON {
        func sums(_ totals: Totals) -> JSON { .object(totals.members(in: currency)) }
        return [
            "currency": JSON(currency.code), "day": JSON(today.description), "today": sums(day), "week": sums(week),
            "month": sums(month),
        ]
    }
}

extension Ledger {
    package func summary() throws -> Summary {
        let sums = try totals(
            Filter(), in: [.day, .week, .month].map { settings.periods.period($0, containing: today) })
        return Summary(currency: settings.currency, today: today, day: sums[0], week: sums[1], month: sums[2])
    }
}
