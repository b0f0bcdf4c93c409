import SQLite
import Store

/// What one change has done to the entries so far.
package final class WrittenEntries {
    /// The numbers of those that it added.
    package internal(set) var added: ClosedRange<Int>?
    /// The merchants at which it changed spending, by their keys.
    package private(set) var merchants = Set<String>()
    /// Whether some entry or plan may now lack its day's rate.
    package var wantsRates = false
    var totals = TotalsUpdate()

    fileprivate func storeTotals(in database: Database) throws {
        merchants.formUnion(totals.touchedMerchants)
        try totals.flush(to: database)
    }
}

extension Change {
    package var written: WrittenEntries { gathered(startingWith: WrittenEntries()) }
}

extension Entries<Change> {
    /// Brings the stored totals up to date, for reading them before the change ends.
    package func storeTotals() throws { try change.written.storeTotals(in: database) }

    /// Writes what was left for the end of the change.
    package func finish() throws {
        try storeTotals()
        guard let added = change.written.added else { return }
        change.steps.append(.added(numbers: added))
        try database.execute(
            """
            INSERT INTO entry_search (rowid, words)
            SELECT number, words FROM entry WHERE number BETWEEN \(added.lowerBound) AND \(added.upperBound)
            """)
    }
}
