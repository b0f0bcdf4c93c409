import Core
import Entries
import SQLite
import Store

extension Comparisons {
    /// How many days a monthly payment can be early or late and still be the same one.
    private static let slack = 6

    /// The large payments of some days whose like, a month before or after, fell just outside the days that they are
    /// compared with or is still to come. Counting them would make rent that is two days late look like a saving.
    ///
    /// - Parameter months: Where the other days lie: 1 or -1.
    func slipped(in days: Period, from other: Period, months: Int, atLeast least: Int) throws -> [Entry] {
        let large = try ledger.entries.all(
            where:
                "is_deleted = 0 AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND +kind = 'expense' AND converted >= \(least) ORDER BY converted DESC LIMIT 25"
        )
        return try large.filter { entry in
            let likes = try likes(of: entry, months: months)
            guard likes.isEmpty else { return !likes.contains(where: other.contains) }
            let isStillToCome =
                months > 0 && entry.day.inMonth(after: 1, day: entry.day.parts.day) + Self.slack >= today
            return try isStillToCome
                && (ledger.categories.isForBills(entry.categoryID) || !self.likes(of: entry, months: -1).isEmpty)
        }
    }

    /// The days of payments to the same party, of about as much, about that many months away.
    private func likes(of entry: Entry, months: Int) throws -> [Day] {
        let expected = entry.day.inMonth(after: months, day: entry.day.parts.day)
        let units = entry.converted?.minorUnits ?? 0
        return try database.rows(
            """
            SELECT day FROM entry WHERE is_deleted = 0 AND merchant_key = \(entry.merchant.folded)
                AND day BETWEEN \(expected - Self.slack) AND \(expected + Self.slack) AND +kind = 'expense'
                AND +category_id IS \(entry.categoryID) AND converted BETWEEN \(units - units / 10) AND \(units + units / 10)
            """
        ) { $0.day(0) }
    }
}

extension [Entry] {
    var spent: Int { reduce(0) { $0 + ($1.converted?.minorUnits ?? 0) } }
}
