import Core
import SQLite

/// Reading entries from their table.
extension Ledger {
    /// - Parameter condition: What follows `WHERE`, with any order and limit. It sees deleted entries too.
    func entries(where condition: SQL) throws -> [Entry] {
        let main = settings.currency
        let query: SQL = """
            SELECT number, id, is_deleted, day, minute, kind, direction, amount, currency, charged_amount,
                charged_currency, converted, is_approximate, category_id, category_chooser, merchant, descriptor, note,
                source, place_id, group_id, device_id, account_id, pair_id, merged_into
            FROM entry WHERE \(condition)
            """
        return try database.rows(query) { row in
            var entry = try Entry(
                id: row.text(1), row.choice(5), amount: Money(row.int(7), row.currency(8)), day: row.day(3),
                source: row.choice(18))
            entry.number = row.int(0)
            entry.isDeleted = row.bool(2)
            entry.time = row.optionalInt(4).map(TimeOfDay.init(minutes:))
            entry.direction = try row.choice(6)
            entry.charged = try row.money(9)
            entry.converted = row.optionalInt(11).map { Money($0, main) }
            entry.isApproximate = row.bool(12)
            entry.categoryID = row.optionalInt(13)
            entry.categoryChooser = try row.choice(14)
            entry.merchant = row.text(15)
            entry.descriptor = row.text(16)
            entry.note = row.text(17)
            entry.placeID = row.optionalInt(19)
            entry.groupID = row.optionalText(20)
            entry.deviceID = row.int(21)
            entry.accountID = row.optionalInt(22)
            entry.pairID = row.optionalText(23)
            entry.mergedInto = row.optionalText(24)
            return entry
        }
    }

    /// The entry with that id, even if it was deleted.
    func storedEntry(_ id: String) throws -> Entry {
        guard let entry = try entries(where: "id = \(id.lowercased())").first else {
            throw Problem("There is no entry \(id.quoted). List the entries to find its id.", reason: .notFound)
        }
        return entry
    }

    /// Whether the id is taken, even by a deleted entry.
    package func hasEntry(_ id: String) throws -> Bool { try database.exists("SELECT 1 FROM entry WHERE id = \(id)") }

    /// The entry with that id or, if that was merged, the one that took its place. It may have been deleted.
    func survivor(of id: String) throws -> Entry {
        var entry = try storedEntry(id)
        var seen = Set<String>()
        while entry.isDeleted, let next = entry.mergedInto, seen.insert(next).inserted { entry = try storedEntry(next) }
        return entry
    }

    package func entry(_ id: String) throws -> Entry {
        let entry = try survivor(of: id)
        guard !entry.isDeleted else {
            throw Problem("That entry was deleted. Add it again if you need it.", reason: .deleted)
        }
        return entry
    }

    /// The one entry whose id starts so.
    package func entry(startingWith prefix: String) throws -> Entry {
        guard prefix.count >= 4 else {
            throw Problem("\(prefix.quoted) is too short for an id. Give four characters or more.")
        }
        let start = prefix.lowercased()
        let found = try entries(where: "id >= \(start) AND id < \(start + "~") ORDER BY is_deleted LIMIT 4")
        let live = found.filter { !$0.isDeleted }
        guard live.count <= 1 else {
            let rivals = try live.map { try shortID($0.id) }.listed()
            throw Problem("\(prefix.quoted) starts \(rivals). Give more of the id.", reason: .ambiguous)
        }
        return try entry(found.first?.id ?? prefix)
    }

    /// The shortest start of an id, of seven characters or more, that no other entry shares.
    package func shortID(_ id: String) throws -> String {
        let neighbours = try [
            database.text("SELECT max(id) FROM entry WHERE id < \(id)"),
            database.text("SELECT min(id) FROM entry WHERE id > \(id)"),
        ]
        let shared = neighbours.map { zip(id, $0 ?? "").prefix(while: ==).count }.max() ?? 0
        return String(id.prefix(max(7, shared + 1)))
    }
}

/// Writing entries. Every change to a single entry goes through these two, so all that is derived stays in step.
extension Change {
    private static let columns: SQL = """
        is_deleted, day, minute, kind, direction, amount, currency, charged_amount, charged_currency, converted,
        is_approximate, category_id, category_chooser, merchant, merchant_key, descriptor, note, words, place_id, group_id,
        change_sequence, account_id, pair_id, merged_into
        """

    private func values(of entry: Entry) -> SQL {
        let row: [SQLValue] = [
            entry.isDeleted.sqlValue, entry.day.sqlValue, SQLValue(entry.time?.minutes), .text(entry.kind.rawValue),
            .text(entry.direction.rawValue), .integer(entry.amount.minorUnits), .text(entry.amount.currency.code),
            SQLValue(entry.charged?.minorUnits), SQLValue(entry.charged?.currency.code),
            SQLValue(entry.converted?.minorUnits),
            entry.isApproximate.sqlValue, SQLValue(entry.categoryID), .text(entry.categoryChooser.rawValue),
            .text(entry.merchant), .text(entry.merchant.folded), .text(entry.descriptor), .text(entry.note),
            .text(entry.words),
            SQLValue(entry.placeID), SQLValue(entry.groupID), .integer(sequence), SQLValue(entry.accountID),
            SQLValue(entry.pairID), SQLValue(entry.mergedInto),
        ]
        return "\(row: row)"
    }

    func insert(_ new: Entry) throws -> Entry {
        var entry = new
        try entry.validate()
        try convert(&entry)
        try database.execute(
            """
            INSERT INTO entry (id, source, device_id, \(Self.columns))
            VALUES (\(entry.id), \(entry.source.rawValue), \(author.deviceID), \(values(of: entry)))
            """)
        entry.number = database.lastRowID
        added = (added?.lowerBound ?? entry.number)...entry.number
        try include(entry)
        return entry
    }

    @discardableResult
    func update(_ old: Entry, _ alter: (inout Entry) throws -> Void) throws -> Entry {
        var entry = old
        try alter(&entry)
        entry.categoryID = ledger.categories[entry.categoryID]?.id
        try entry.validate()
        try convert(&entry)
        guard entry != old else { return old }
        try database.execute("UPDATE entry SET (\(Self.columns)) = (\(values(of: entry))) WHERE number = \(old.number)")
        // Entries that this change added are indexed together when it ends.
        if entry.words != old.words, added?.contains(old.number) != true {
            try database.execute(
                "INSERT INTO entry_search (entry_search, rowid, words) VALUES ('delete', \(old.number), \(old.words))")
            try database.execute("INSERT INTO entry_search (rowid, words) VALUES (\(old.number), \(entry.words))")
        }
        try exclude(old)
        try include(entry)
        steps.append(.edited(before: old, after: entry))
        return entry
    }

    private func include(_ entry: Entry) throws {
        guard !entry.isDeleted else { return }
        try totals.count(entry, times: 1)
        try storeTags(of: entry)
    }

    func storeTags(of entry: Entry) throws {
        for tag in entry.tags {
            try database.execute(
                "INSERT OR IGNORE INTO entry_tag VALUES (\(tag.folded), \(entry.day), \(entry.number), \(tag))")
        }
    }

    private func exclude(_ entry: Entry) throws {
        guard !entry.isDeleted else { return }
        try totals.count(entry, times: -1)
        for tag in entry.tags {
            try database.execute(
                """
                DELETE FROM entry_tag
                WHERE (tag_key, day, entry_number) = (\(tag.folded), \(entry.day), \(entry.number))
                """)
        }
    }
}

extension Entry {
    /// What a search looks through.
    fileprivate var words: String { Self.words(merchant: merchant, note: note) }

    static func words(merchant: String, note: String) -> String {
        (note.isEmpty ? merchant : "\(merchant)\n\(note)").searchable
    }
}

extension String {
    /// Folded, and without apostrophes, so that "nandos" finds Nando's.
    var searchable: String {
        let plain = folded
        let apostrophe = UInt8(ascii: "'")
        return plain.utf8.contains(apostrophe)
            ? String(decoding: plain.utf8.filter { $0 != apostrophe }, as: UTF8.self) : plain
    }
}
