import Core
import Foundation
import SQLite
import Statements

/// What an import did, or would do.
package struct ImportResult: Sendable {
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
    package var pairs: [(row: Entry, entry: Entry)] = []
    /// The accounts that it was taken to be of.
    package var accounts: [Account] = []
    /// The span and the sums of all the rows that were read.
    package var days: Period?
    package var sums: [Entry.Direction: [Currency: Int]] = [:]

    package var skipped: Int { known + unbooked }

    /// `12 new, 3 matched, 1 in the Inbox`.
    package var counts: String {
        let parts = [
            (added, "new"), (matched, "matched"), (review, "for the Inbox"), (known, "seen before"),
            (unbooked, "not booked"), (problems.count, "unreadable"),
        ]
        return parts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: ", ").nonEmpty ?? "no rows"
    }

    /// Empty if every category was kept.
    package var leftOutLine: String {
        categoriesLeftOut.isEmpty
            ? "" : "These categories could not be made, and went into the notes: \(categoriesLeftOut.listed())."
    }

    package func sum(_ direction: Entry.Direction) -> [Money] {
        (sums[direction] ?? [:]).sorted { $0.key < $1.key }.map { Money($1, $0) }
    }

    mutating func tally(_ entry: Entry) throws {
        let before = sums[entry.direction]?[entry.cost.currency] ?? 0
        sums[entry.direction, default: [:]][entry.cost.currency] = try before.plus(entry.cost.minorUnits)
        days = min(days?.lowerBound ?? .latest, entry.day)...max(days?.upperBound ?? .earliest, entry.day)
    }
}

/// A file that was imported, and can be taken back.
package struct PastImport: Sendable {
    package let id: Int
    package let name: String
    package let at: Date
    package let added: Int
    let sequence: Int
}

extension Ledger {
    /// Reads a file as this ledger's user would mean it.
    package func statement(_ bytes: [UInt8], options: [ImportOption: String]) throws -> Statement {
        var context = try StatementContext(
            mainCurrency: settings.currency, today: today, zone: timeZone, options: options)
        context.earlierAnswers = { [database] layout in
            let pairs = try database.rows("SELECT option, answer FROM import_answer WHERE layout = \(layout)") {
                (try $0.choice(0) as ImportOption, $0.text(1))
            }
            return Dictionary(pairs) { $1 }
        }
        return try Statement(reading: bytes, context: context)
    }

    /// The latest first, and only those that can still be undone.
    package func pastImports() throws -> [PastImport] {
        try database.rows(
            """
            SELECT id, name, import.at, last_entry - first_entry + 1, sequence FROM import
            JOIN change ON sequence = change_sequence WHERE steps IS NOT NULL ORDER BY id DESC LIMIT 10
            """
        ) {
            PastImport(
                id: $0.int(0), name: $0.text(1), at: Date(milliseconds: $0.int(2)), added: $0.int(3),
                sequence: $0.int(4))
        }
    }

    /// - Parameter id: A number, or `last`.
    func numbers(ofImport id: String) throws -> Range<Int> {
        let which: SQL = id == "last" ? "last_entry > 0" : "id = \(Int(id))"
        let numbers = try database.first("SELECT first_entry, last_entry FROM import WHERE \(which) ORDER BY id DESC") {
            $0.int(0)..<$0.int(1) + 1
        }
        guard let numbers else {
            throw Problem("There is no import \(id.quoted). Import a file first.", reason: .notFound)
        }
        return numbers
    }

    package func json(_ result: ImportResult, withEntries: Bool) -> JSON {
        var members: [String: JSON] = [
            "added": JSON(result.added), "matched": JSON(result.matched), "skipped": JSON(result.skipped),
            "review": JSON(result.review), "questions": JSON(result.questions),
            "categories_left_out": .array(result.categoriesLeftOut.map { JSON($0) }),
            "account": JSON(result.accounts.first?.name), "accounts": .array(result.accounts.map { JSON($0.name) }),
            "problems": .array(result.problems.map { ["line": JSON($0.line), "message": JSON($0.message)] }),
        ]
        if withEntries {
            members["entries"] = .array(result.entries.map(json))
            members["pairs"] = .array(result.pairs.map { ["row": json($0.row), "entry": json($0.entry)] })
        }
        return .object(members)
    }
}

extension Change {
    /// Takes back a whole import, whichever device made it.
    package func undoImport(id: String) throws {
        guard let past = try ledger.pastImports().first(where: { String($0.id) == id }) else {
            throw Problem(
                "That import cannot be undone any more. Select its entries and delete them.", reason: .notFound)
        }
        try undo(past.sequence, ofAnyDevice: true)
    }

    /// So that the same file can come in again.
    func forgetImport(id: Int) throws {
        // Entries that it had brought back are withdrawn once more.
        try database.execute(
            """
            INSERT OR IGNORE INTO withdrawn SELECT number FROM entry WHERE change_sequence = \(sequence)
            AND is_deleted
            """)
        try database.execute("DELETE FROM import WHERE id = \(id)")
        for table in ["sighting", "span", "cancelled_row", "offer"] {
            try database.execute("DELETE FROM \(name: table) WHERE import_id = \(id)")
        }
        try ledger.reloadAccounts()
    }
}
