import BankMessages
import Core
import SQLite
import Store

private let compiledPatterns = Cached(from: ["pattern"]) {
    try $0.patterns.all().filter(\.isOn).compactMap { try? CompiledPattern($0) }
}

/// Patterns for bank messages: the user's own, and the shapes that corrections taught.
package struct Patterns<Access: Transaction>: Subject {
    package let transaction: Access

    /// In the order they are tried.
    package func all() throws -> [Pattern] {
        try database.rows(
            """
            SELECT id, name, source, outcome, apps, group_names, is_on, is_learnt, currency, direction FROM pattern
                ORDER BY position, id
            """
        ) { row in
            var pattern = Pattern(name: row.text(1), source: row.text(2))
            pattern.id = row.int(0)
            pattern.outcome = try row.choice(3)
            pattern.apps = row.text(4)
            pattern.groups = row.text(5)
            pattern.isOn = row.bool(6)
            pattern.isLearnt = row.bool(7)
            pattern.currency = Currency(row.text(8))
            pattern.direction = Entry.Direction(rawValue: row.text(9))
            return pattern
        }
    }

    /// By its name or its id.
    package func pattern(named name: String) throws -> Pattern {
        let all = try all()
        guard
            let found = all.first(where: { String($0.id) == name })
                ?? all.first(where: { $0.name.folded == name.folded })
        else {
            throw Problem(.noSuchPattern(name), reason: .notFound)
        }
        return found
    }

    package func compiled() throws -> [CompiledPattern] { try ledger.value(of: compiledPatterns) }
}

extension Patterns<Change> {
    /// Stores a pattern; one with no id is new, and is tried last.
    @discardableResult
    package func save(_ written: Pattern) throws -> Pattern {
        var pattern = written
        pattern.name = written.name.oneLine.shortened(to: 60)
        guard !pattern.name.isEmpty else { throw Problem(.unnamedPattern) }
        _ = try CompiledPattern(pattern)
        if pattern.id == 0 {
            guard try all().count < Pattern.maximumCount else {
                throw Problem(.tooManyPatterns(limit: Pattern.maximumCount))
            }
            try database.execute(
                """
                INSERT INTO pattern (position, name, source, outcome, apps, group_names, is_on, is_learnt)
                SELECT coalesce(max(position), 0) + 1, '', '', '', '', '', 1, \(pattern.isLearnt) FROM pattern
                """)
            pattern.id = database.lastRowID
            change.rememberInsertion(into: "pattern", id: pattern.id)
        } else {
            try change.remember("pattern", where: ["id": pattern.id])
        }
        try database.execute(
            """
            UPDATE pattern SET name = \(pattern.name), source = \(pattern.source),
                outcome = \(pattern.outcome.rawValue),
                apps = \(pattern.apps.oneLine), group_names = \(pattern.groups.oneLine), is_on = \(pattern.isOn),
                currency = \(pattern.currency), direction = \(pattern.direction?.rawValue)
            WHERE id = \(pattern.id)
            """)
        if change.outcome == nil { change.outcome = Outcome(.savedPattern, name: pattern.name) }
        return pattern
    }

    package func remove(_ pattern: Pattern) throws {
        try change.remember("pattern", where: ["id": pattern.id])
        try database.execute("DELETE FROM pattern WHERE id = \(pattern.id)")
        change.outcome = Outcome(.removedPattern, name: pattern.name)
    }

    /// Puts a pattern at a place in the order, counted from 1.
    package func move(_ pattern: Pattern, to place: Int) throws {
        var ids = try all().map(\.id).filter { $0 != pattern.id }
        ids.insert(pattern.id, at: max(1, min(place, ids.count + 1)) - 1)
        for (position, id) in ids.enumerated() {
            try change.remember("pattern", where: ["id": id])
            try database.execute("UPDATE pattern SET position = \(position) WHERE id = \(id)")
        }
        change.outcome = Outcome(.movedPattern, name: pattern.name)
    }
}

extension Transaction {
    package var patterns: Patterns<Self> { Patterns(transaction: self) }
}

extension Pattern {
    package static let maximumCount = 500
}

extension Pattern {
    package var json: JSON {
        [
            "id": JSON(id), "name": JSON(name), "pattern": JSON(source), "outcome": JSON(outcome.rawValue),
            "apps": JSON(apps),
            "groups": JSON(groups), "on": .bool(isOn), "learnt": .bool(isLearnt),
        ]
    }
}
