import Core
import SQLite
import Store

/// The entries, and what is derived from them: tags, the search index and the stored totals.
package struct Entries<Access: Transaction>: Subject {
    package let transaction: Access

    /// - Parameter condition: What follows `WHERE`, with any order and limit. It sees deleted entries too.
    package func all(where condition: SQL) throws -> [Entry] {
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
    package func stored(_ id: String) throws -> Entry {
        guard let entry = try all(where: "id = \(id.lowercased())").first else {
            throw Problem(.noSuchEntry(id), reason: .notFound)
        }
        return entry
    }

    /// Whether the id is taken, even by a deleted entry.
    package func has(_ id: String) throws -> Bool { try database.exists("SELECT 1 FROM entry WHERE id = \(id)") }

    /// The entry with that id or, if that was merged, the one that took its place. It may have been deleted.
    package func survivor(of id: String) throws -> Entry {
        var entry = try stored(id)
        var seen = Set<String>()
        while entry.isDeleted, let next = entry.mergedInto, seen.insert(next).inserted { entry = try stored(next) }
        return entry
    }

    package func entry(_ id: String) throws -> Entry {
        let entry = try survivor(of: id)
        guard !entry.isDeleted else {
            throw Problem(.deletedEntry, reason: .deleted)
        }
        return entry
    }

    /// The one entry whose id starts so.
    package func entry(startingWith prefix: String) throws -> Entry {
        guard prefix.count >= 4 else {
            throw Problem(.shortID(prefix))
        }
        let start = prefix.lowercased()
        let found = try all(where: "id >= \(start) AND id < \(start + "~") ORDER BY is_deleted LIMIT 4")
        let live = found.filter { !$0.isDeleted }
        guard live.count <= 1 else {
            let rivals = try live.map { try shortID($0.id) }
            throw Problem(.vagueID(prefix, rivals: rivals), reason: .ambiguous)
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

    /// The main currency, then the others that entries were paid in.
    package var currencies: [Currency] { ledger.value(of: currenciesInUse, otherwise: [settings.currency]) }

    package func foreignCurrencies() throws -> [Currency] {
        var found: [Currency] = []
        // Hops along the index from one currency to the next, so the number of entries does not matter.
        while let code = try database.text(
            "SELECT min(currency) FROM entry WHERE is_deleted = 0 AND currency > \(found.last?.code ?? "")")
        {
            found.append(try Currency(named: code))
        }
        return found.filter { $0 != settings.currency }
    }
}

extension Transaction {
    package var entries: Entries<Self> { Entries(transaction: self) }
}

private let currenciesInUse = Cached(from: ["entry", "setting"]) {
    try [$0.settings.currency] + $0.entries.foreignCurrencies()
}
