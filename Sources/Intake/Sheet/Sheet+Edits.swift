import Core
import Entries
import Foundation
import SQLite
import Statements
import Store

extension Sheet {
    /// Takes in a row that was typed or edited in the sheet, and returns what to write back to it.
    package func take(sheetRow row: JSON) throws -> JSON {
        self.row(try ledger.change(by: .outlay) { try $0.sheet.take(sheetRow: row) }, seen: row["mark"])
    }
}

extension Sheet<Change> {
    fileprivate func take(sheetRow row: JSON) throws -> Entry {
        let id = try Entry.id(from: row["id"].scalar ?? "")
        // If the sheet never heard that its last edit was taken, both sides are compared with how that left them.
        let taken = try database.first("SELECT in_sheet, here FROM sheet_edit WHERE entry_id = \(id)") {
            (inSheet: try JSON(parsing: Data($0.text(0).utf8)), here: try JSON(parsing: Data($0.text(1).utf8)))
        }
        func texts(_ values: JSON) -> [String: String]? { values.members?.compactMapValues(\.scalar) }
        let entry = try take(
            texts(row["values"]) ?? [:], for: id, was: texts(taken?.inSheet ?? row["was"]),
            wasHere: texts(taken?.here ?? row["was"]))
        try database.execute(
            """
            INSERT OR REPLACE INTO sheet_edit
            VALUES (\(id), \(row["values"].text), \(self.row(entry)["values"].text))
            """)
        return entry
    }

    private func take(_ values: [String: String], for id: String, was: [String: String]?, wasHere: [String: String]?)
        throws -> Entry
    {
        guard try ledger.entries.has(id) else {
            var draft = try ledger.drafts.draft(id: id, fields: fields(of: values, changedFrom: [:]), source: .sheet)
            draft.entry.time = nil
            return try change.intake.add(draft)
        }
        let entry = try ledger.entries.stored(id)
        var other = entry
        try fields(of: values, changedFrom: was ?? [:]).apply(to: &other, in: ledger)
        try other.validate()
        guard differ(self.values(other), self.values(entry)) else { return entry }
        let isChangedHere = wasHere.map { differ($0, self.values(entry)) } ?? true
        guard isChangedHere || entry.isDeleted else { return try change.editing.overwrite(entry, with: other) }
        other.source = .sheet
        try change.doubts.offer(other, for: entry)
        change.outcome = Outcome(.sheetDiffers)
        return entry
    }

    private func differ(_ left: [String: String], _ right: [String: String]) -> Bool {
        EntryField.inSheet.contains { left[$0.key] != right[$0.key] }
    }

    private func fields(of values: [String: String], changedFrom was: [String: String]) -> EntryEdit {
        var edit = EntryEdit([:], notation: .typed)
        for (name, field) in EntryField.inSheet where values[name] ?? "" != was[name] ?? "" {
            edit.values[field] = values[name]
        }
        // A number comes with a point whatever the locale, and the kind gives its direction.
        edit.values[.amount] = edit.values[.amount].map { WrittenAmount.unmistakable(String($0.drop { $0 == "-" })) }
        return edit
    }
}
