import Core
import SQLite
import Store

/// Something that is worked out from the entries, and can be again.
package enum Derived: String, CaseIterable, Sendable {
    case convertedAmount, dailyTotal, merchantTotal, monthlyTotal, searchIndex, searchKey, subjectTotal, tag
    /// These are no figures but links between rows, and one that leads nowhere is dropped.
    case sighting, transfer, debt

    fileprivate var table: String? {
        switch self {
        case .dailyTotal: "day_total"
        case .monthlyTotal: "month_total"
        case .merchantTotal: "merchant_total"
        case .subjectTotal: "subject_total"
        case .tag: "entry_tag"
        case .convertedAmount, .searchIndex, .searchKey, .sighting, .transfer, .debt: nil
        }
    }
}

extension Entries<Change> {
    /// Works out all that is derived afresh.
    ///
    /// - Returns: How many of each were wrong, where any were.
    package func rebuild() throws -> [Derived: Int] {
        for table in Derived.allCases.compactMap(\.table) {
            try database.execute("CREATE TEMP TABLE \(name: "old_" + table) AS SELECT * FROM \(name: table)")
        }
        change.written.totals.rebuildsAll = true
        var counts: [Derived: Int] = [
            .searchIndex: try isSearchIndexSound() ? 0 : 1, .convertedAmount: try restate(), .searchKey: try refold(),
            .sighting: try change.sightings.dropOrphans(), .debt: try change.debtors.dropOrphans(),
            .transfer: try freeLoneSides(),
        ]
        change.written.wantsRates = false
        try database.execute("INSERT INTO entry_search (entry_search) VALUES ('rebuild')")
        try retag()
        try storeTotals()
        for derived in Derived.allCases {
            if let table = derived.table { counts[derived] = try countDifferences(fromOldCopyOf: table) }
        }
        return counts.filter { $0.value > 0 }
    }

    /// Drops the copy.
    private func countDifferences(fromOldCopyOf table: String) throws -> Int? {
        let old: SQL = "SELECT * FROM \(name: "old_" + table)"
        let new: SQL = "SELECT * FROM \(name: table)"
        let count = try database.int(
            "SELECT max((SELECT count(*) FROM (\(old) EXCEPT \(new))), (SELECT count(*) FROM (\(new) EXCEPT \(old))))")
        try database.execute("DROP TABLE \(name: "old_" + table)")
        return count
    }

    private func isSearchIndexSound() throws -> Bool {
        do {
            try database.execute("INSERT INTO entry_search (entry_search, rank) VALUES ('integrity-check', 1)")
            return true
        } catch let error as DatabaseError where error.cause == .damaged {
            return false
        }
    }

    private func freeLoneSides() throws -> Int {
        try database.execute(
            """
            UPDATE entry SET pair_id = NULL WHERE pair_id IS NOT NULL AND +is_deleted = 0 AND NOT EXISTS
                (SELECT 1 FROM entry AS side WHERE side.id = entry.pair_id AND (side.pair_id = entry.id OR side.is_deleted))
            """)
    }

    private func refold() throws -> Int {
        var wrong: [(number: Int, key: String, words: String)] = []
        try database.each("SELECT number, merchant, note, merchant_key, words, descriptor FROM entry") { row in
            let key = row.text(1).folded
            let words = Entry.words(merchant: row.text(1), note: row.text(2), descriptor: row.text(5))
            if key != row.text(3) || words != row.text(4) { wrong.append((row.int(0), key, words)) }
        }
        for (number, key, words) in wrong {
            try database.execute("UPDATE entry SET merchant_key = \(key), words = \(words) WHERE number = \(number)")
        }
        return wrong.count
    }

    private func retag() throws {
        try database.execute("DELETE FROM entry_tag")
        for entry in try all(where: "+is_deleted = 0 AND instr(note, '#')") { try storeTags(of: entry) }
    }
}
