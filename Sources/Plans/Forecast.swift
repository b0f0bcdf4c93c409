import Core
import Entries
import Reports
import SQLite
import Store

extension Plans {
    /// What this month will have cost: what is spent, the regular payments still to come, and everyday spending at the
    /// pace of the last four weeks. Nil until there is a week to judge by.
    package func forecast() throws -> Int? {
        let month = settings.periods.period(.month, containing: today)
        guard let first = try ledger.reports.span()?.lowerBound, first <= today - 6 else { return nil }
        let recent = max(first, today - 27)...today
        let regular =
            try database.int(
                """
                SELECT CAST(total(converted) AS INTEGER) FROM entry WHERE number IN (
                    SELECT number FROM bill_date CROSS JOIN entry ON entry.id = entry_id WHERE bill_date.day >= \(recent.lowerBound - 60)
                    UNION SELECT number FROM subscription CROSS JOIN entry USING (merchant_key)
                        WHERE is_deleted = 0 AND day >= \(recent.lowerBound) AND interval NOT GLOB '*week*'
                    UNION SELECT number FROM entry
                        WHERE is_deleted = 0 AND category_id = \(ledger.categories[role: "Bills"]?.id) AND day >= \(recent.lowerBound)
                ) AND +is_deleted = 0 AND +kind = 'expense' AND +day BETWEEN \(recent.lowerBound) AND \(today)
                """) ?? 0
        let everyday = max(0, try ledger.reports.totals(Filter(days: recent)).spent - regular)
        let unplanned = try ledger.subscriptions.all().filter { found in
            let next = Recurrence(first: found.latest.day, interval: found.interval).next(from: found.latest.day + 1)
            return !found.isTracked && found.interval.unit != .week && next.map(month.contains) == true
        }
        let parts = [
            try ledger.reports.totals(Filter(days: month)).spent, try current().billsToCome,
            everyday / recent.count * today.distance(to: month.upperBound),
        ]
        return try (parts + unplanned.map { $0.latest.converted?.minorUnits ?? 0 }).reduce(0) { try $0.plus($1) }
    }
}
