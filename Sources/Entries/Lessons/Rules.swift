import Core
import SQLite
import Store

private let ownRules = Cached(from: ["rule", "category"]) {
    try $0.rules.all(where: "is_learnt = 0 ORDER BY length(key) DESC, id")
}

private let lessonValues = Cached(from: ["rule"]) { ledger in
    var values: [Rule.Sort: [String: String]] = [:]
    for sort in [Rule.Sort.kind, .name, .noPayment, .sender, .misread] {
        let name = sort.rawValue
        try ledger.database.each(
            """
            SELECT key, value FROM rule
            WHERE is_learnt = 1 AND key > \(name + ":") AND key < \(name + ";") AND sort = \(name)
            """
        ) { values[sort, default: [:]][$0.text(0)] = $0.text(1) }
    }
    return values
}

/// The user's keywords, and the lessons.
package struct Rules<Access: Transaction>: Subject {
    package let transaction: Access

    /// The user's own rules, in the order they are tried, then the learnt ones: all, or only those with a category.
    package func all(ofEverySort: Bool = false) throws -> [Rule] {
        try own() + all(where: "is_learnt = 1 AND (\(ofEverySort) OR sort = 'category') ORDER BY sort, key")
    }

    package func rule(id: Int) throws -> Rule? { try all(where: "id = \(id)").first }

    /// By its id or its keyword.
    package func rule(named name: String) throws -> Rule {
        let found =
            try all(where: "key = \(name.oneLine.folded) ORDER BY is_learnt").first ?? Int(name).flatMap(rule(id:))
        guard let found else {
            throw Problem(.noSuchRule(name), reason: .notFound)
        }
        return found
    }

    /// The longest keyword first, so that "uber eats" comes before "uber".
    func own() throws -> [Rule] { try ledger.value(of: ownRules) }

    func learnt(for key: String) throws -> Rule? { try all(where: "is_learnt = 1 AND key = \(key)").first }

    fileprivate func all(where condition: SQL) throws -> [Rule] {
        try database.rows("SELECT id, keyword, category_id, is_learnt, key, sort, value FROM rule WHERE \(condition)") {
            row in
            let sort = try row.choice(5) as Rule.Sort
            let value = row.text(6)
            let effect: Rule.Effect? =
                switch sort {
                case .category: ledger.categories[row.int(2)].map(Rule.Effect.category)
                case .kind: Entry.Kind(rawValue: value).map(Rule.Effect.kind)
                case .name: .name(value)
                case .shape: try ledger.patterns.all().first { String($0.id) == value }.map(Rule.Effect.shape)
                case .sender: .sender
                case .misread: .misread
                case .noPayment: .noPayment
                }
            return effect.map {
                Rule(
                    id: row.int(0), sort: sort, keyword: row.text(1), effect: $0, isLearnt: row.bool(3),
                    key: row.text(4),
                    isOnlyWhenUnsure: sort == .noPayment && value == Rule.onlyWhenUnsure)
            }
        }.compactMap(\.self)
    }

    /// The value of each lesson of that sort, by its key. Categories are looked up one at a time instead.
    func lessons(_ sort: Rule.Sort) throws -> [String: String] { try ledger.value(of: lessonValues)[sort] ?? [:] }
}

extension Rules<Change> {
    /// Adds a rule, or points the one with that keyword at another category.
    @discardableResult
    package func set(_ keyword: String, category: Category, isLearnt: Bool = false) throws -> Rule {
        let keyword = keyword.oneLine
        guard (1...Entry.maximumNameLength).contains(keyword.unicodeScalars.count), !keyword.folded.isEmpty else {
            throw Problem(.badKeyword(limit: Entry.maximumNameLength))
        }
        try change.remember("rule", where: ["is_learnt": isLearnt, "key": keyword.folded])
        let id =
            try database.int(
                """
                INSERT INTO rule (keyword, key, is_learnt, category_id)
                    VALUES (\(keyword), \(keyword.folded), \(isLearnt), \(category.id))
                ON CONFLICT DO UPDATE SET category_id = excluded.category_id, keyword = excluded.keyword RETURNING id
                """) ?? 0
        change.taughtRuleID = id
        return Rule(
            id: id, sort: .category, keyword: keyword, effect: .category(category), isLearnt: isLearnt,
            key: keyword.folded)
    }

    package func remove(_ rule: Rule) throws {
        if case .shape(let pattern) = rule.effect { try change.patterns.remove(pattern) }
        try change.remember("rule", where: ["id": rule.id])
        try database.execute("DELETE FROM rule WHERE id = \(rule.id)")
        change.outcome = Outcome(.removedRule, name: rule.keyword)
    }

    package func setLesson(_ sort: Rule.Sort, key: String, keyword: String, value: String) throws {
        try change.remember("rule", where: ["is_learnt": true, "key": key])
        change.taughtRuleID = try database.int(
            """
            INSERT INTO rule (keyword, key, is_learnt, category_id, sort, value)
                VALUES (\(keyword), \(key), 1, 0, \(sort.rawValue), \(value))
            ON CONFLICT DO UPDATE SET value = excluded.value, keyword = excluded.keyword RETURNING id
            """)
    }
}

extension Transaction {
    package var rules: Rules<Self> { Rules(transaction: self) }
}
