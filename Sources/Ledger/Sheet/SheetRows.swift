import Core
import Foundation
import SQLite

/// Entries to send to the sheet together.
package struct SheetBatch: Sendable {
    package let entries: [Entry]
    /// Whether more may be waiting.
    package let isFull: Bool
    fileprivate let cursor: String?
    fileprivate let state: [String?]
}

/// The ledger's side of keeping a sheet in step. The rows are in the form that the Apps Script takes and gives.
extension Ledger {
    /// The sheet is asked for its edits this often.
    private static let minutesBetweenPulls = 5
    static let sheetFields: KeyValuePairs<String, EntryField> = [
        "date": .day, "merchant": .merchant, "amount": .amount, "currency": .currency, "category": .category,
        "note": .note, "kind": .kind,
    ]

    package var hasSheet: Bool { !settings[.sheetURL].isEmpty }
    package var sheetSyncedAt: Date? {
        settings[note: .sheetSyncedAt].flatMap { Int($0) }.map(Date.init(milliseconds:))
    }

    /// The entries that have changed since they were last sent, in the order they changed; then those held back.
    package func nextSheetBatch(limit: Int) throws -> SheetBatch {
        let entries = try entries(where: "\(unsent) ORDER BY change_sequence, number LIMIT \(limit)")
        let sequence = try database.int("SELECT change_sequence FROM entry WHERE number = \(entries.last?.number)")
        let held =
            entries.count == limit
            ? []
            : try self.entries(
                where: "id IN (SELECT entry_id FROM sheet_failure) AND NOT \(unsent) LIMIT \(limit - entries.count)")
        return SheetBatch(
            entries: entries + held, isFull: entries.count == limit,
            cursor: entries.last.map { "\(sequence ?? 0) \($0.number)" }, state: sheetState)
    }

    /// The sheet has been told of every edit that was taken in.
    package func forgetTakenEdits() throws { _ = try write { try database.execute("DELETE FROM sheet_edit") } }

    private var sheetState: [String?] { [settings[.sheetURL], settings[note: .sheetCursor]] }

    package func countUnsent() throws -> Int { try database.int("SELECT count(*) FROM entry WHERE \(unsent)") ?? 0 }

    /// - Parameter seen: The mark of the edited row that this answers.
    package func sheetRow(_ entry: Entry, seen: JSON = .null) -> JSON {
        var row: [String: JSON] = ["id": JSON(entry.id)]
        if entry.isDeleted {
            row["deleted"] = .bool(true)
        } else {
            row["values"] = .object(sheetValues(entry).mapValues { JSON($0) })
        }
        if seen != .null { row["seen"] = seen }
        return .object(row)
    }

    /// - Parameter held: The ids of the rows that the script left alone, because the user has edited them.
    package func recordSent(_ batch: SheetBatch, held: [String]) throws {
        try write {
            // A restore or another sheet may have started everything afresh meanwhile.
            guard sheetState == batch.state else { return }
            for entry in batch.entries {
                try database.execute("DELETE FROM sheet_failure WHERE entry_id = \(entry.id)")
            }
            try recordFailure(
                "Its row there has an edit that has not come in.",
                sending: batch.entries.filter { held.contains($0.id) })
            if let cursor = batch.cursor { try database.store(cursor, as: Settings.Note.sheetCursor) }
            try database.store(String(now.milliseconds), as: Settings.Note.sheetSyncedAt)
        }
    }

    package func recordFailure(_ error: String, sending entries: [Entry]) throws {
        try write {
            for entry in entries {
                try database.execute("INSERT OR REPLACE INTO sheet_failure VALUES (\(entry.id), \(error))")
            }
        }
    }

    package func sheetFailure(of id: String) throws -> String? {
        try database.text("SELECT error FROM sheet_failure WHERE entry_id = \(id)")
    }

    /// The newest first.
    package func entriesThatFailedToSend(limit: Int) throws -> [Entry] {
        try entries(
            where: "id IN (SELECT entry_id FROM sheet_failure) AND +is_deleted = 0 ORDER BY +number DESC LIMIT \(limit)"
        )
    }

    func wantsSheetSync(isAsked: Bool) throws -> Bool {
        guard hasSheet else { return false }
        let isStale =
            sheetSyncedAt.map { now.milliseconds - $0.milliseconds >= Self.minutesBetweenPulls * 60_000 } ?? true
        return try isAsked || isStale || database.exists("SELECT 1 FROM entry WHERE \(unsent)")
    }

    /// Another sheet is sent everything.
    func forgetSheet() throws {
        try database.script("DELETE FROM sheet_failure; DELETE FROM sheet_edit; DELETE FROM job WHERE kind = 'sheet'")
        for note in [Settings.Note.sheetCursor, .sheetSyncedAt] { try database.store(nil, as: note) }
    }

    func sheetValues(_ entry: Entry) -> [String: String] {
        [
            "date": entry.day.description, "merchant": entry.merchant, "amount": entry.amount.decimalText,
            "currency": entry.amount.currency.code, "converted": entry.converted?.decimalText ?? "",
            "category": categories[entry.categoryID]?.name ?? "", "note": entry.note, "kind": entry.kind.rawValue,
            "source": entry.source.rawValue, "account": accounts[entry.accountID]?.name ?? "",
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
