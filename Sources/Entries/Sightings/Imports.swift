import Core
import Foundation
import Matching
import SQLite
import Store

/// A file that was imported, and can be taken back.
package struct PastImport: Sendable {
    package let id: Int
    package let name: String
    package let at: Date
    package let added: Int
    package let sequence: Int
}

/// The files that were imported, and the days that their statements cover.
package struct Imports<Access: Transaction>: Subject {
    package let transaction: Access

    /// The latest first, and only those that can still be undone.
    package func past() throws -> [PastImport] {
        try database.rows(
            """
            SELECT id, name, import.at, last_entry - first_entry + 1, sequence FROM import
            JOIN change ON sequence = change_sequence WHERE steps IS NOT NULL AND layout NOT GLOB 'feed:*'
            ORDER BY id DESC LIMIT 10
            """
        ) {
            PastImport(
                id: $0.int(0), name: $0.text(1), at: Date(milliseconds: $0.int(2)), added: $0.int(3),
                sequence: $0.int(4))
        }
    }

    /// - Parameter id: A number, or `last`.
    package func numbers(ofImport id: String) throws -> Range<Int> {
        let which: SQL = id == "last" ? "last_entry > 0" : "id = \(Int(id))"
        let numbers = try database.first("SELECT first_entry, last_entry FROM import WHERE \(which) ORDER BY id DESC") {
            $0.int(0)..<$0.int(1) + 1
        }
        guard let numbers else {
            throw Problem(.noSuchImport(id), reason: .notFound)
        }
        return numbers
    }

    package func id(madeIn sequence: Int) throws -> Int? {
        try database.int("SELECT id FROM import WHERE change_sequence = \(sequence)")
    }

    /// What the user said of a layout before: each answer by its option's name.
    package func answers(forLayout layout: String) throws -> [String: String] {
        let pairs = try database.rows("SELECT option, answer FROM import_answer WHERE layout = \(layout)") {
            ($0.text(0), $0.text(1))
        }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    /// The references of the rows that the bank has taken back.
    package func cancelledRows(on account: Account) throws -> Set<Int> {
        let query: SQL = "SELECT reference FROM cancelled_row WHERE account_id IN \(list: account.ids)"
        return Set(try database.rows(query) { $0.int(0) })
    }

    package func spans(of account: Account) throws -> [Span] {
        try pastStatements(where: "account_id IN \(list: account.ids)").flatMap(\.spans)
    }

    package func pastStatements(where condition: SQL = "TRUE") throws -> [PastStatements] {
        try database.rows(
            """
            SELECT account_id, layout, has_number, first_day, last_day, opening, closing, currency, missing, import_id
            FROM span JOIN import ON import.id = import_id WHERE \(condition)
            """
        ) { row in
            var span = Span(days: row.day(3)...row.day(4))
            span.opening = try row.optionalInt(5).map { Money($0, try row.currency(7)) }
            span.closing = try row.optionalInt(6).map { Money($0, try row.currency(7)) }
            span.missing = row.int(8)
            span.importID = row.int(9)
            var past = PastStatements(accountID: ledger.accounts.current(row.int(0)) ?? 0, layout: row.text(1))
            past.hasNumber = row.bool(2)
            past.spans = [span]
            return past
        }
    }

    package func hasAny(after moment: Int) throws -> Bool {
        try database.int("SELECT at FROM import ORDER BY id DESC LIMIT 1") ?? 0 > moment
    }
}

extension Imports<Change> {
    /// - Returns: The new import's id.
    package func begin(name: String, layout: String, isPersonal: Bool) throws -> Int {
        try database.execute(
            """
            INSERT INTO import (name, layout, is_personal, at, change_sequence, first_entry, last_entry)
            VALUES (\(name.shortened(to: 100)), \(layout), \(isPersonal), \(now.milliseconds), \(change.sequence), 1, 0)
            """)
        return database.lastRowID
    }

    /// Notes which entries it added.
    package func end(id: Int) throws {
        guard let added = change.written.added else { return }
        try database.execute(
            "UPDATE import SET first_entry = \(added.lowerBound), last_entry = \(added.upperBound) WHERE id = \(id)")
    }

    package func keep(answer: String, to option: String, forLayout layout: String) throws {
        try change.remember("import_answer", where: ["layout": layout, "option": option])
        try database.execute("INSERT OR REPLACE INTO import_answer VALUES (\(layout), \(option), \(answer))")
    }

    /// - Parameter hasNumber: Whether the statement gave the account's number.
    package func keep(_ span: Span, on account: Account, hasNumber: Bool, importID: Int) throws {
        try database.execute(
            """
            INSERT INTO span VALUES (\(importID), \(account.id), \(hasNumber), \(span.days.lowerBound),
                \(span.days.upperBound), \(span.opening?.minorUnits), \(span.closing?.minorUnits),
                \(span.closing?.currency), \(span.missing))
            """)
    }

    /// A feed has one account, and each fetch says anew how far that agrees with the bank.
    package func replaceSpans(ofFeed layout: String, with spans: [Span], on account: Account, hasNumber: Bool) throws {
        guard let importID = try id(madeIn: change.sequence) else { return }
        try database.execute(
            """
            DELETE FROM span WHERE account_id IN \(list: account.ids)
                AND \(layout) = (SELECT layout FROM import WHERE import.id = import_id)
            """)
        for span in spans { try keep(span, on: account, hasNumber: hasNumber, importID: importID) }
    }

    package func keep(cancelledRow reference: Int, on account: Account, importID: Int) throws {
        try database.execute("INSERT INTO cancelled_row VALUES (\(account.id), \(reference), \(importID))")
    }

    /// So that the same file can come in again.
    package func forget(id: Int) throws {
        // Entries that it had brought back are withdrawn once more.
        try change.entries.markDeletedAsWithdrawn()
        try change.sightings.forget(ofImport: id)
        try database.execute("DELETE FROM span WHERE import_id = \(id)")
        try database.execute("DELETE FROM cancelled_row WHERE import_id = \(id)")
        try database.execute("DELETE FROM import WHERE id = \(id)")
    }
}

extension Transaction {
    package var imports: Imports<Self> { Imports(transaction: self) }
}
