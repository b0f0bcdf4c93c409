import Core
import SQLite
import Store

private let hasDebtors = Cached(from: ["owed"]) { try $0.database.exists("SELECT 1 FROM owed") }

/// Which transfers someone outside the household owes, and which are their repayments.
package struct Debtors<Access: Transaction>: Subject {
    package let transaction: Access

    package var areAny: Bool { ledger.value(of: hasDebtors, otherwise: false) }

    /// An entry that is no longer a transfer is owed by nobody.
    package func name(of entry: Entry) throws -> String? {
        guard entry.kind == .transfer, areAny else { return nil }
        return try database.text("SELECT name FROM owed WHERE entry_id = \(entry.id)")
    }

    /// The oldest first.
    package func entries() throws -> [Entry] {
        try ledger.entries.all(
            where: "id IN (SELECT entry_id FROM owed) AND +is_deleted = 0 AND +kind = 'transfer' ORDER BY +day, +number"
        )
    }
}

extension Debtors<Change> {
    /// - Parameter name: Nil for nobody.
    package func set(_ name: String?, for entry: Entry) throws {
        try change.remember("owed", where: ["entry_id": entry.id])
        try database.execute("DELETE FROM owed WHERE entry_id = \(entry.id)")
        if let name { try database.execute("INSERT INTO owed VALUES (\(entry.id), \(name))") }
    }

    /// - Returns: How many debts were of an entry that is not there.
    func dropOrphans() throws -> Int {
        try database.execute("DELETE FROM owed WHERE entry_id NOT IN (SELECT id FROM entry)")
    }

    package func move(from old: Entry, to new: Entry) throws {
        guard let name = try name(of: old), old.groupID == nil else { return }
        try change.entries.update(ledger.entries.stored(new.id)) { $0.kind = .transfer }
        try set(name, for: new)
    }
}

extension Transaction {
    package var debtors: Debtors<Self> { Debtors(transaction: self) }
}

extension Entry {
    /// Whether each word of a name stands in the merchant, the bank's words or the note.
    package func names(_ name: String) -> Bool {
        func words(_ text: String) -> Set<Substring> { Set(text.folded.split { !$0.isLetter && !$0.isNumber }) }
        let wanted = words(name)
        return !wanted.isEmpty && wanted.isSubset(of: words("\(merchant) \(descriptor) \(note)"))
    }
}
