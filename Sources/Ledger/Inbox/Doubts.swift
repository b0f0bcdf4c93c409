import Core
import Matching
import SQLite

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

extension Ledger {
    /// A question lapses when what it asks is settled some other way, and comes back if that is undone.
    static let isOpenDoubt: SQL = """
        (NOT is_denied AND (sort = '' OR NOT EXISTS (SELECT 1 FROM entry AS side
            WHERE side.id IN (offer.entry_id, offer.other_id) AND (side.is_deleted
                OR (sort = 'transfer' AND side.pair_id IS NOT NULL)
                OR (sort = 'unlisted' AND EXISTS (SELECT 1 FROM sighting AS listing
                    WHERE listing.entry_number = side.number AND listing.way = 'statement'))))))
        """

    /// The latest first, after any about a joint card, whose answer settles others.
    package func doubts(limit: Int) throws -> [Doubt] {
        try doubts(where: "TRUE ORDER BY sort = 'joint-card' DESC, id DESC LIMIT \(limit)")
    }

    func doubts(where condition: SQL) throws -> [Doubt] {
        try database.rows(
            """
            SELECT id, sort, entry_id, other, other_id, topic, import_id FROM offer
            WHERE from_day <= \(today) AND \(Self.isOpenDoubt) AND \(condition)
            """
        ) { row in
            let other = try row.optionalText(4).map(storedEntry) ?? Entry(stored: row.text(3))
            let version: Doubt.Sort = other.source == .sheet ? .sheet : .nearMiss
            return Doubt(
                number: row.int(0), sort: Doubt.Sort(rawValue: row.text(1)) ?? version,
                entry: try whole(of: storedEntry(row.text(2))), other: other, topic: row.optionalText(5),
                importID: row.optionalInt(6))
        }
    }

    package func doubt(_ id: String) throws -> Doubt {
        guard let doubt = try doubts(where: "id = \(Int(id.dropFirst()))").first else {
            throw Problem("That is no longer in the Inbox. Look for its entry on Home.", reason: .notFound)
        }
        return doubt
    }

    /// Messages and doubts together.
    package func countInbox() throws -> Int {
        let doubts = try database.int("SELECT count(*) FROM offer WHERE from_day <= \(today) AND \(Self.isOpenDoubt)")
        return try countWaitingMessages() + (doubts ?? 0)
    }

    func wasAsked(_ topic: String) throws -> Bool { try database.exists("SELECT 1 FROM offer WHERE topic = \(topic)") }

    func isDenied(_ topic: String) throws -> Bool {
        try database.exists("SELECT 1 FROM offer WHERE topic = \(topic) AND is_denied")
    }
}

extension Change {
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
        rememberInsertion(into: "offer", id: database.lastRowID)
    }

    func close(_ doubt: Doubt) throws {
        try remember("offer", where: ["id": doubt.number])
        try database.execute("DELETE FROM offer WHERE id = \(doubt.number)")
    }

    /// Records a no to a question that was never put.
    func deny(_ sort: Doubt.Sort, about entry: Entry, topic: String) throws {
        try ask(sort, about: entry, topic: topic)
        try database.execute("UPDATE offer SET is_denied = 1 WHERE id = \(database.lastRowID)")
    }

    /// A captured payment that its account's statements pass over is asked about once it is a week old.
    func askAboutUnlisted(on accountID: Int, in days: Period, only: Entry? = nil) throws {
        guard let account = ledger.accounts[accountID], account.hasStatements, !account.isWallet else { return }
        for covered in Agreement.coverage(of: try ledger.spans(of: account)) {
            let last = min(days.upperBound, covered.upperBound - Matcher.daysToBook)
            let first = max(
                days.lowerBound, try loneCapture(on: account, justBefore: covered.lowerBound) ?? covered.lowerBound)
            let which: SQL = only.map { "number = \($0.number)" } ?? "TRUE"
            let unlisted = try ledger.entries(
                where: """
                    \(which) AND is_deleted = 0 AND account_id IN \(list: account.ids)
                    AND day BETWEEN \(first) AND \(last) AND \(Ledger.isOnlyCaptured)
                    """)
            // So many from an app that names no card are more likely another account's, whose statement is to come.
            if account.hasMessagesWithoutDigits, unlisted.count > 5 { continue }
            for entry in unlisted where try !ledger.wasAsked("unlisted \(entry.id)") {
                try ask(.unlisted, about: entry, topic: "unlisted \(entry.id)", from: entry.day + 7)
            }
        }
    }

    /// A file starts with its first row, which may be some days after the start of what it covers. Where that leaves
    /// just one of the account's payments before it, the file is taken to cover that one's day too.
    private func loneCapture(on account: Account, justBefore day: Day) throws -> Day? {
        let earlier = try ledger.entries(
            where:
                "is_deleted = 0 AND account_id IN \(list: account.ids) AND day < \(day) AND day >= \(day - 60) LIMIT 200"
        )
        let alone = try earlier.filter { try !ledger.allSightings(of: $0).contains { $0.way == .statement } }
        return alone.count == 1 && alone[0].day >= day - Matcher.daysToBook ? alone[0].day : nil
    }
}

extension Ledger {
    /// Whether an entry has a message, and no statement's row.
    static let isOnlyCaptured: SQL = """
        (SELECT max(fingerprint != '') AND NOT max(way = 'statement') FROM sighting WHERE entry_number = number)
        """
}
