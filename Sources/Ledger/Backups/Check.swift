import Core
import SQLite

/// What is wrong with a ledger.
package struct Findings: Sendable {
    /// Faults of the file itself, which only a restore mends.
    package var damage: [String] = []
    /// Derived figures that disagree with the entries, which can be rebuilt.
    package var stale: [String] = []
}

extension Ledger {
    package func check(rebuilding: Bool) throws -> Findings {
        let damage = try read { try database.faults() }
        guard damage.isEmpty else { return Findings(damage: damage) }
        return Findings(
            stale: try rebuilding ? change(by: .outlay) { try $0.rebuild() } : rehearse { try $0.rebuild() })
    }
}

extension Change {
    private static let derivedTables = [
        "day_total": "daily total", "month_total": "monthly total", "merchant_total": "merchant's total",
        "entry_tag": "tag",
    ]

    /// Works out all that is derived from the entries afresh, and says what differed.
    fileprivate func rebuild() throws -> [String] {
        for table in Self.derivedTables.keys {
            try database.execute("CREATE TEMP TABLE \(name: "old_" + table) AS SELECT * FROM \(name: table)")
        }
        totals.rebuildsAll = true
        var counts = [
            "search index": try isSearchIndexSound() ? 0 : 1, "converted amount": try restate(),
            "search key": try refold(),
        ]
        wantsRates = false
        try database.execute("INSERT INTO entry_search (entry_search) VALUES ('rebuild')")
        try retag()
        try storeTotals()
        try database.execute("DELETE FROM subscription")
        try ledger.findSubscriptions(
            at: database.rows("SELECT merchant_key FROM merchant_total WHERE kind = 'expense'") { $0.text(0) })
        for (table, name) in Self.derivedTables {
            let (old, new): (SQL, SQL) = ("SELECT * FROM \(name: "old_" + table)", "SELECT * FROM \(name: table)")
            counts[name] = try database.int(
                """
                SELECT max((SELECT count(*) FROM (\(old) EXCEPT \(new))),
                    (SELECT count(*) FROM (\(new) EXCEPT \(old))))
                """)
            try database.execute("DROP TABLE \(name: "old_" + table)")
        }
        let stale = counts.filter { $0.value > 0 }.sorted { $0.key < $1.key }.map { $1.counted($0) }
        if !stale.isEmpty { summary = "Rebuilt \(stale.listed())" }
        return stale
    }

    private func isSearchIndexSound() throws -> Bool {
        do {
            try database.execute("INSERT INTO entry_search (entry_search, rank) VALUES ('integrity-check', 1)")
            return true
        } catch let error as DatabaseError where error.cause == .damaged {
            return false
        }
    }

    private func refold() throws -> Int {
        var wrong: [(number: Int, key: String, words: String)] = []
        try database.each("SELECT number, merchant, note, merchant_key, words FROM entry") { row in
            let key = row.text(1).folded
            let words = Entry.words(merchant: row.text(1), note: row.text(2))
            if key != row.text(3) || words != row.text(4) { wrong.append((row.int(0), key, words)) }
        }
        for (number, key, words) in wrong {
            try database.execute("UPDATE entry SET merchant_key = \(key), words = \(words) WHERE number = \(number)")
        }
        return wrong.count
    }

    private func retag() throws {
        try database.execute("DELETE FROM entry_tag")
        for entry in try ledger.entries(where: "+is_deleted = 0 AND instr(note, '#')") { try storeTags(of: entry) }
    }
}
