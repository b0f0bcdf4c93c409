import Core
import Statements

/// What an import did, or would do.
package struct ImportResult: Sendable {
    /// A row, and the entry that it joined, as that was.
    package struct Pair: Sendable {
        package let row: Entry
        package let entry: Entry
    }

    package struct Note: Sendable {
        /// Empty unless several files came in together.
        package let file: String
        package let about: Statement.Note
    }

    package var notes: [Note] = []
    package var added = 0
    /// Joined to an entry that was there.
    package var matched = 0
    /// Near misses, now in the Inbox.
    package var review = 0
    /// Other questions that it raised: transfers, and payments that it lacks.
    package var questions = 0
    /// Imported before, or deleted.
    package var known = 0
    /// Pending, planned, failed or of nothing.
    package var unbooked = 0
    package var problems: [Statement.Fault] = []
    /// Those that there was no room for. Each is in its rows' notes instead.
    package var categoriesLeftOut: [String] = []
    /// The first of the added ones, as many as were asked for.
    package var entries: [Entry] = []
    /// As many of the matched rows, each with its entry as it was.
    package var pairs: [Pair] = []
    /// The accounts that it was taken to be of.
    package var accounts: [Account] = []
    /// The span and the sums of all the rows that were read.
    package var days: Period?
    package var sums: [Entry.Direction: [Currency: Int]] = [:]

    package var skipped: Int { known + unbooked }

    /// How many rows met each fate. The keys are stored.
    package var tally: [String: Int] {
        [
            "added": added, "matched": matched, "review": review, "known": known, "unbooked": unbooked,
            "unreadable": problems.count,
        ]
    }

    package func sum(_ direction: Entry.Direction) -> [Money] {
        (sums[direction] ?? [:]).sorted { $0.key < $1.key }.map { Money($1, $0) }
    }

    mutating func count(_ entry: Entry) throws {
        let before = sums[entry.direction]?[entry.cost.currency] ?? 0
        sums[entry.direction, default: [:]][entry.cost.currency] = try before.plus(entry.cost.minorUnits)
        days = min(days?.lowerBound ?? .latest, entry.day)...max(days?.upperBound ?? .earliest, entry.day)
    }
}
