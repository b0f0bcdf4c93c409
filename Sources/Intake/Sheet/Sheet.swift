import Core
import Entries
import Foundation
import SQLite
import Store

/// Entries to send to the sheet together.
package struct SheetBatch: Sendable {
    package let entries: [Entry]
    /// Whether more may be waiting.
    package let isFull: Bool
    fileprivate let cursor: String?
    fileprivate let state: [String?]
}

/// The sheet is asked for its edits this often.
private let minutesBetweenPulls = 5

/// The ledger's side of keeping a sheet in step. Rows are in the form that the Apps Script takes and gives.
package struct Sheet<Access: Transaction>: Subject {
    package let transaction: Access

    package var isConnected: Bool { !settings[.sheetURL].isEmpty }

    package var syncedAt: Date? {
        settings[note: .sheetSyncedAt].flatMap { Int($0) }.map(Date.init(milliseconds:))
    }

    /// The entries that have changed since they were last sent, in the order they changed; then those held back.
    package func nextBatch(limit: Int) throws -> SheetBatch {
        let entries = try ledger.entries.all(where: "\(unsent) ORDER BY change_sequence, number LIMIT \(limit)")
        let sequence = try database.int("SELECT change_sequence FROM entry WHERE number = \(entries.last?.number)")
        let held =
            entries.count == limit
            ? []
            : try ledger.entries.all(
                where: "id IN (SELECT entry_id FROM sheet_failure) AND NOT \(unsent) LIMIT \(limit - entries.count)")
        return SheetBatch(
            entries: entries + held, isFull: entries.count == limit,
            cursor: entries.last.map { "\(sequence ?? 0) \($0.number)" }, state: state)
    }

    /// The sheet has been told of every edit that was taken in.
    package func forgetTakenEdits() throws { _ = try ledger.write { try database.execute("DELETE FROM sheet_edit") } }

    private var state: [String?] { [settings[.sheetURL], settings[note: .sheetCursor]] }

    package func countUnsent() throws -> Int { try database.int("SELECT count(*) FROM entry WHERE \(unsent)") ?? 0 }

    /// - Parameter seen: The mark of the edited row that this answers.
    package func row(_ entry: Entry, seen: JSON = .null) -> JSON {
        var row: [String: JSON] = ["id": JSON(entry.id)]
        if entry.isDeleted {
            row["deleted"] = .bool(true)
        } else {
            row["values"] = .object(values(entry).mapValues { JSON($0) })
        }
        if seen != .null { row["seen"] = seen }
        return .object(row)
    }

    /// - Parameter held: The ids of the rows that the script left alone, because the user has edited them.
    package func recordSent(_ batch: SheetBatch, held: [String], because excuse: String) throws {
        try ledger.write {
            // A restore or another sheet may have started everything afresh meanwhile.
            guard state == batch.state else { return }
            for entry in batch.entries {
                try database.execute("DELETE FROM sheet_failure WHERE entry_id = \(entry.id)")
            }
            try recordFailure(
                excuse,
                sending: batch.entries.filter { held.contains($0.id) })
            if let cursor = batch.cursor { try ledger.config.store(cursor, as: Settings.Note.sheetCursor) }
            try ledger.config.store(String(now.milliseconds), as: Settings.Note.sheetSyncedAt)
        }
    }

    package func recordFailure(_ error: String, sending entries: [Entry]) throws {
        try ledger.write {
            for entry in entries {
                try database.execute("INSERT OR REPLACE INTO sheet_failure VALUES (\(entry.id), \(error))")
            }
        }
    }

    package func failure(of id: String) throws -> String? {
        try database.text("SELECT error FROM sheet_failure WHERE entry_id = \(id)")
    }

    /// The newest first.
    package func entriesThatFailedToSend(limit: Int) throws -> [Entry] {
        try ledger.entries.all(
            where: "id IN (SELECT entry_id FROM sheet_failure) AND +is_deleted = 0 ORDER BY +number DESC LIMIT \(limit)"
        )
    }

    package func wantsSync(isAsked: Bool) throws -> Bool {
        guard isConnected else { return false }
        let isStale =
            syncedAt.map { now.milliseconds - $0.milliseconds >= minutesBetweenPulls * 60_000 } ?? true
        return try isAsked || isStale || database.exists("SELECT 1 FROM entry WHERE \(unsent)")
    }

    /// Another sheet is sent everything.
    func forget() throws {
        try database.script("DELETE FROM sheet_failure; DELETE FROM sheet_edit")
        try ledger.jobs.cancel(.sheet)
        for note in [Settings.Note.sheetCursor, .sheetSyncedAt] { try ledger.config.store(nil, as: note) }
    }

    func values(_ entry: Entry) -> [String: String] {
        [
            "date": entry.day.description, "merchant": entry.merchant, "amount": entry.amount.decimalText,
            "currency": entry.amount.currency.code, "converted": entry.converted?.decimalText ?? "",
            "category": ledger.categories[entry.categoryID]?.name ?? "", "note": entry.note,
            "kind": entry.kind.rawValue,
            "source": entry.source.rawValue, "account": ledger.accounts[entry.accountID]?.name ?? "",
        ]
    }

    private var unsent: SQL {
        let cursor = (settings[note: .sheetCursor] ?? "").split(separator: " ").compactMap { Int($0) } + [0, 0]
        return """
            number IN (SELECT number FROM entry WHERE change_sequence = \(cursor[0]) AND number > \(cursor[1])
            UNION ALL SELECT number FROM entry WHERE change_sequence > \(cursor[0]))
            """
    }
}

extension Transaction {
    package var sheet: Sheet<Self> { Sheet(transaction: self) }
}

extension EntryField {
    static let inSheet: KeyValuePairs<String, EntryField> = [
        "date": .day, "merchant": .merchant, "amount": .amount, "currency": .currency, "category": .category,
        "note": .note, "kind": .kind,
    ]
}
