import Core
import Foundation
import SQLite

/// The mailboxes, feeds and relays that the user has connected.
package struct Sources: Subject {
    package let transaction: Ledger

    package func all() throws -> [Source] { try all(where: "TRUE") }

    package func source(_ id: String) throws -> Source {
        guard let source = try all(where: "id = \(Int(id))").first else {
            throw Problem(.noSuchSource(id), reason: .notFound)
        }
        return source
    }

    package func due(for job: Job.Kind) throws -> [Source] {
        try all(where: "due_at <= \(now.milliseconds)").filter { $0.sort.job == job }
    }

    package func countDue() throws -> Int {
        try database.int("SELECT count(*) FROM source WHERE due_at <= \(now.milliseconds)") ?? 0
    }

    /// It is not due until it is saved so.
    package func add(_ sort: Source.Sort, name: String) throws -> Source {
        try ledger.write {
            try database.execute(
                """
                INSERT INTO source (key, sort, name, state)
                VALUES (\(Secret.code(length: 16)), \(sort.rawValue), \(name), '{}')
                """)
            return try source(String(database.lastRowID))
        }
    }

    /// Does nothing if its state was changed since it was read, so that a round never overwrites the user's choice.
    package func save(_ source: Source) throws {
        _ = try ledger.write {
            try database.execute(
                """
                UPDATE source SET name = \(source.name), state = \(JSON.object(source.state).text),
                    due_at = \(source.due?.milliseconds), rests_until = \(source.restsUntil?.milliseconds),
                    delivered_at = \(source.deliveredAt?.milliseconds), failures = \(source.failures),
                    last_error = \(source.lastError), need = \(source.need?.rawValue), ends_on = \(source.endsOn?.number)
                WHERE id = \(source.id) AND state = \(source.storedState)
                """)
        }
    }

    /// Ends a round, by throwing `Source.Overtaken`, once the user has stopped, changed or removed its source.
    package func checkUnchanged(_ source: Source) throws {
        let isUnchanged = try database.exists(
            "SELECT 1 FROM source WHERE id = \(source.id) AND state = \(source.storedState)")
        if !isUnchanged { throw Source.Overtaken() }
    }

    /// Makes them due as soon as their services allow, unless they wait for the user.
    package func hurry(_ sources: [Source]) throws {
        _ = try ledger.write {
            try database.execute(
                """
                UPDATE source SET due_at = max(\(now.milliseconds), coalesce(rests_until, 0))
                WHERE due_at IS NOT NULL AND id IN \(list: sources.map(\.id))
                """)
        }
    }

    package func remove(_ source: Source) throws {
        _ = try ledger.write { try database.execute("DELETE FROM source WHERE id = \(source.id)") }
    }

    private func all(where condition: SQL) throws -> [Source] {
        try database.rows(
            """
            SELECT id, key, sort, name, state, due_at, rests_until, delivered_at, failures, last_error, need, ends_on
            FROM source WHERE \(condition) ORDER BY id
            """
        ) { row in
            func moment(_ column: Int32) -> Date? { row.optionalInt(column).map(Date.init(milliseconds:)) }
            return Source(
                id: row.int(0), key: row.text(1), sort: try row.choice(2), name: row.text(3),
                state: try JSON(parsing: Data(row.text(4).utf8)).members ?? [:], due: moment(5), restsUntil: moment(6),
                deliveredAt: moment(7), failures: row.int(8), lastError: row.optionalText(9),
                need: row.optionalText(10).flatMap(Source.Need.init(rawValue:)), endsOn: row.optionalDay(11),
                storedState: row.text(4))
        }
    }
}

extension Ledger {
    package var sources: Sources { Sources(transaction: self) }
}

extension Source {
    package struct Overtaken: Error {}
}
