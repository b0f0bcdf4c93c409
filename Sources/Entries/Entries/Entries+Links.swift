import Core
import SQLite
import Store

extension Entries {
    /// A transfer's two sides, if Outlay has seen both.
    package func sides(of entry: Entry) throws -> TransferSides? {
        guard let id = entry.pairID, let other = try all(where: "id = \(id) AND +is_deleted = 0").first else {
            return nil
        }
        return entry.direction == .out
            ? TransferSides(leaving: entry, arriving: other) : TransferSides(leaving: other, arriving: entry)
    }
}

extension Entries<Change> {
    /// Deletes a payment, with all its parts, in a way that stops nothing from coming in again.
    package func withdraw(_ entry: Entry) throws {
        try unlink(entry)
        for part in try ledger.parts.all(of: stored(entry.id)) {
            try update(part) { $0.isDeleted = true }
            try change.remember("withdrawn", where: ["entry_number": part.number])
            try markWithdrawn(part)
        }
    }

    /// Its tombstone will stop nothing from coming in again.
    package func markWithdrawn(_ entry: Entry) throws {
        try database.execute("INSERT OR IGNORE INTO withdrawn VALUES (\(entry.number))")
    }

    /// Marks every entry that this change has deleted so.
    func markDeletedAsWithdrawn() throws {
        try database.execute(
            """
            INSERT OR IGNORE INTO withdrawn
            SELECT number FROM entry WHERE change_sequence = \(change.sequence) AND is_deleted
            """)
    }

    package func unmarkWithdrawn(_ entry: Entry) throws {
        try database.execute("DELETE FROM withdrawn WHERE entry_number = \(entry.number)")
    }

    /// Notes that a person merged another entry into it, so that it stands for more than its own source.
    package func markMerged(_ entry: Entry) throws {
        try change.remember("merged", where: ["entry_number": entry.number])
        try database.execute("INSERT OR IGNORE INTO merged VALUES (\(entry.number))")
    }

    package func link(_ one: Entry, _ other: Entry) throws {
        for (side, partner) in [(one, other), (other, one)] {
            try update(stored(side.id)) { entry in
                entry.kind = .transfer
                entry.pairID = partner.id
                if entry.categoryChooser == .outlay { entry.categoryID = nil }
            }
        }
    }

    /// Frees the other side of an entry that is gone, or is no longer such a transfer. That side stays a transfer.
    package func unlink(_ entry: Entry) throws {
        guard let side = entry.pairID else { return }
        for stored in try all(where: "id IN (\(entry.id), \(side))") {
            try update(stored) { $0.pairID = nil }
        }
    }
}

/// The two entries of one transfer.
package struct TransferSides: Sendable {
    package let leaving: Entry
    package let arriving: Entry
}
