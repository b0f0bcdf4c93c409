import Core
import Entries
import SQLite
import Store

/// A question about an entry, waiting in the Inbox. Accepting it means yes.
package struct Doubt: Sendable {
    /// The values are stored, but for the first two, which are told apart by the other version's source.
    package enum Sort: String, Sendable {
        /// Is a statement's row this payment?
        case nearMiss = "near-miss"
        /// Should the sheet's version win?
        case sheet
        /// Are two entries one payment?
        case twin
        /// Are two entries the sides of a transfer?
        case transfer
        /// Was a payment that its statement lacks never charged?
        case unlisted
        /// Are two phones told of one card?
        case jointCard = "joint-card"
        /// Is money that came in the repayment of a debt?
        case repayment
    }

    package let number: Int
    package let sort: Sort
    package let entry: Entry
    /// The other entry, or the other version; for an unlisted payment, the entry again.
    package let other: Entry
    let topic: String?
    let importID: Int?

    /// Its id among those of messages.
    package var id: String { "m\(number)" }
}

/// The questions about entries.
package struct Doubts<Access: Transaction>: Subject {
    package let transaction: Access

    /// The latest first, after any about a joint card, whose answer settles others.
    package func all(limit: Int) throws -> [Doubt] {
        try all(where: "TRUE ORDER BY sort = 'joint-card' DESC, id DESC LIMIT \(limit)")
    }

    func all(where condition: SQL) throws -> [Doubt] {
        try database.rows(
            """
            SELECT id, sort, entry_id, other, other_id, topic, import_id FROM offer
            WHERE from_day <= \(today) AND \(SQL.isOpenDoubt) AND \(condition)
            """
        ) { row in
            let other = try row.optionalText(4).map(ledger.entries.stored) ?? Entry(stored: row.text(3))
            let version: Doubt.Sort = other.source == .sheet ? .sheet : .nearMiss
            return Doubt(
                number: row.int(0), sort: Doubt.Sort(rawValue: row.text(1)) ?? version,
                entry: try ledger.parts.whole(of: ledger.entries.stored(row.text(2))), other: other,
                topic: row.optionalText(5),
                importID: row.optionalInt(6))
        }
    }

    package func doubt(_ id: String) throws -> Doubt {
        guard let doubt = try all(where: "id = \(Int(id.dropFirst()))").first else {
            throw Problem(.questionGone, reason: .notFound)
        }
        return doubt
    }

    func wasAsked(_ topic: String) throws -> Bool { try database.exists("SELECT 1 FROM offer WHERE topic = \(topic)") }

    func isDenied(_ topic: String) throws -> Bool {
        try database.exists("SELECT 1 FROM offer WHERE topic = \(topic) AND is_denied")
    }
}

extension Doubts<Change> {
    /// A statement's near miss, or an edit in the sheet that lost.
    func offer(_ other: Entry, for entry: Entry, importID: Int? = nil) throws {
        let version = other.stored.text
        try database.execute(
            """
            INSERT INTO offer (entry_id, other, import_id) SELECT \(entry.id), \(version), \(importID)
            WHERE NOT EXISTS (SELECT 1 FROM offer WHERE entry_id = \(entry.id) AND other = \(version))
            """)
    }

    func ask(
        _ sort: Doubt.Sort, about entry: Entry, and other: Entry? = nil, topic: String? = nil, from day: Day? = nil
    )
        throws
    {
        try database.execute(
            """
            INSERT INTO offer (sort, entry_id, other, other_id, topic, from_day)
            VALUES (\(sort.rawValue), \(entry.id), '', \((other ?? entry).id), \(topic), \(day?.number ?? 0))
            """)
        change.rememberInsertion(into: "offer", id: database.lastRowID)
    }

    func close(_ doubt: Doubt) throws {
        try change.remember("offer", where: ["id": doubt.number])
        try database.execute("DELETE FROM offer WHERE id = \(doubt.number)")
    }

    /// Records a no to a question that was never put.
    func deny(_ sort: Doubt.Sort, about entry: Entry, topic: String) throws {
        try ask(sort, about: entry, topic: topic)
        try database.execute("UPDATE offer SET is_denied = 1 WHERE id = \(database.lastRowID)")
    }

    func move(from old: Entry, to new: Entry) throws {
        try change.changes.repoint("offer", fromEntry: old.id, to: new.id)
    }

    /// Keeps a no to the question and its like, so that none of them is asked again.
    func deny(_ doubt: Doubt) throws {
        let alike = try doubt.topic.map { try all(where: "topic = \($0)") } ?? [doubt]
        for number in alike.map(\.number) {
            try change.remember("offer", where: ["id": number])
            try database.execute("UPDATE offer SET is_denied = 1 WHERE id = \(number)")
            try database.execute("DELETE FROM offer WHERE id = \(number) AND topic IS NULL")
        }
    }

    func forget(ofImport id: Int) throws { try database.execute("DELETE FROM offer WHERE import_id = \(id)") }
}

extension Transaction {
    package var doubts: Doubts<Self> { Doubts(transaction: self) }
}

extension SQL {
    /// A question lapses when what it asks is settled some other way, and comes back if that is undone.
    static let isOpenDoubt: SQL = """
        (NOT is_denied AND (sort = '' OR NOT EXISTS (SELECT 1 FROM entry AS side
            WHERE side.id IN (offer.entry_id, offer.other_id) AND (side.is_deleted
                OR (sort = 'transfer' AND side.pair_id IS NOT NULL)
                OR (sort = 'unlisted' AND EXISTS (SELECT 1 FROM sighting AS listing
                    WHERE listing.entry_number = side.number AND listing.way = 'statement' AND NOT listing.hints & 16))))))
        """
}
