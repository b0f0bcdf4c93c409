import Core
import SQLite

extension Changes<Change> {
    /// The steps, with each row that was only altered narrowed to the columns that differ now.
    func narrowedSteps() throws -> [UndoStep] {
        var later: [String: [[String: SQLValue]]] = [:]
        let narrowed: [UndoStep] = try change.steps.reversed().map { step in
            guard case .rows(let table, let key, let were) = step else { return step }
            let name = "\(table) \(key.sorted { $0.key < $1.key })"
            defer { later[name] = were }
            guard were.count == 1, !key.isEmpty else { return step }
            let became =
                try later[name]
                ?? database.rows("SELECT * FROM \(name: table) WHERE \(UndoStep.matching(key))", \.values)
            guard became.count == 1, were[0]["id"] == became[0]["id"], were[0]["id"] != nil else { return step }
            let before = were[0].filter { became[0][$0.key] != $0.value }
            return .columns(table: table, key: key, before: before, after: became[0].filter { before[$0.key] != nil })
        }
        return narrowed.reversed()
    }

    /// A column that someone has changed since keeps its value.
    package func restoreColumns(
        _ before: [String: SQLValue], from after: [String: SQLValue], in table: String, matching key: [String: SQLValue]
    ) throws {
        guard !before.isEmpty else { return }
        let assignments: [SQL] = before.map { column, old in
            "\(name: column) = iif(\(name: column) IS \(after[column]), \(old), \(name: column))"
        }
        try database.execute(
            "UPDATE \(name: table) SET \(assignments.joined(by: ", ")) WHERE \(UndoStep.matching(key))")
    }

    package func restoreRows(_ rows: [[String: SQLValue]], in table: String, matching key: [String: SQLValue]) throws {
        // With no key the whole table was emptied, and what has been added since stays.
        if !key.isEmpty { try database.execute("DELETE FROM \(name: table) WHERE \(UndoStep.matching(key))") }
        for row in rows {
            let columns = row.keys.map { "\(name: $0)" as SQL }.joined(by: ", ")
            try database.execute("INSERT OR REPLACE INTO \(name: table) (\(columns)) VALUES \(list: row.values)")
        }
    }

    /// Points a table's rows about one entry at another.
    package func repoint(_ table: String, fromEntry old: String, to new: String) throws {
        guard try database.exists("SELECT 1 FROM \(name: table) WHERE entry_id = \(old)") else { return }
        try change.remember(table, where: ["entry_id": old])
        try change.remember(table, where: ["entry_id": new])
        try database.execute("UPDATE OR REPLACE \(name: table) SET entry_id = \(new) WHERE entry_id = \(old)")
    }
}
