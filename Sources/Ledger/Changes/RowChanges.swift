import Core
import SQLite

/// Undoing a change to a row of any table but `entry` touches only the columns that the change did.
extension Change {
    /// The steps, with each row that was only altered narrowed to the columns that differ now.
    func narrowedSteps() throws -> [UndoStep] {
        var later: [String: [[String: SQLValue]]] = [:]
        let narrowed: [UndoStep] = try steps.reversed().map { step in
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
    func restoreColumns(
        _ before: [String: SQLValue], from after: [String: SQLValue], in table: String, matching key: [String: SQLValue]
    ) throws {
        guard !before.isEmpty else { return }
        let assignments: [SQL] = before.map { column, old in
            "\(name: column) = iif(\(name: column) IS \(after[column]), \(old), \(name: column))"
        }
        try database.execute(
            "UPDATE \(name: table) SET \(assignments.joined(by: ", ")) WHERE \(UndoStep.matching(key))")
    }
}
