import BankMessages
import Core
import SQLite

/// A keyword that the user sends to a category, or a lesson: what one of their corrections taught.
package struct Rule: Sendable {
    /// The values are stored.
    package enum Sort: String, Sendable {
        case category, kind, name, shape
        case noPayment = "no-payment"
    }

    package enum Effect: Sendable {
        case category(Category)
        case kind(Entry.Kind)
        case name(String)
        /// How to read messages of one shape.
        case shape(Pattern)
        case noPayment
    }

    package let id: Int
    package let sort: Sort
    package let keyword: String
    package let effect: Effect
    package let isLearnt: Bool
    let key: String
    var isOnlyWhenUnsure = false

    /// The value of a lesson that dismissing a message taught.
    static let onlyWhenUnsure = "unsure"

    package var category: Category? { if case .category(let category) = effect { category } else { nil } }

    /// A short keyword must be a whole word, or "bp" would find every "subpar".
    func isFound(in foldedText: String) -> Bool {
        guard foldedText.contains(key) else { return false }
        return key.utf8.count > 3 || !key.allSatisfy(\.isLetter)
            || foldedText.split { !$0.isLetter }.contains { $0 == key }
    }
}

extension Ledger {
    /// The user's own rules, in the order they are tried, then the learnt ones: all, or only those with a category.
    package func rules(ofEverySort: Bool = false) throws -> [Rule] {
        try ownRules() + rules(where: "is_learnt = 1 AND (\(ofEverySort) OR sort = 'category') ORDER BY sort, key")
    }

    package func rule(id: Int) throws -> Rule? { try rules(where: "id = \(id)").first }

    /// By its id or its keyword.
    package func rule(named name: String) throws -> Rule {
        let found =
            try rules(where: "key = \(name.oneLine.folded) ORDER BY is_learnt").first ?? Int(name).flatMap(rule(id:))
        guard let found else {
            throw Problem("There is no rule \(name.quoted). List the rules to find it.", reason: .notFound)
        }
        return found
    }

    package func json(_ rule: Rule) -> JSON {
        [
            "id": JSON(rule.id), "keyword": JSON(rule.keyword), "category": JSON(rule.category?.name),
            "learnt": .bool(rule.isLearnt), "sort": JSON(rule.sort.rawValue), "says": JSON(rule.sentence),
        ]
    }

    /// An entry after a change, with the offer to fix its merchant's past entries if that change taught a rule.
    package func json(_ entry: Entry, teaching ruleID: Int?) throws -> JSON {
        var members = json(entry).members ?? [:]
        members["learnt"] = try ruleID.flatMap(rule(id:)).map {
            ["rule": JSON($0.id), "past_entries": JSON(try countMisfiled(by: $0))]
        }
        return .object(members)
    }

    /// The longest keyword first, so that "uber eats" comes before "uber".
    func ownRules() throws -> [Rule] {
        let rules = try knownRules ?? rules(where: "is_learnt = 0 ORDER BY length(key) DESC, id")
        knownRules = rules
        return rules
    }

    func learntRule(for key: String) throws -> Rule? { try rules(where: "is_learnt = 1 AND key = \(key)").first }

    private func rules(where condition: SQL) throws -> [Rule] {
        try database.rows("SELECT id, keyword, category_id, is_learnt, key, sort, value FROM rule WHERE \(condition)") {
            row in
            let sort = try row.choice(5) as Rule.Sort
            let value = row.text(6)
            let effect: Rule.Effect? =
                switch sort {
                case .category: categories[row.int(2)].map(Rule.Effect.category)
                case .kind: Entry.Kind(rawValue: value).map(Rule.Effect.kind)
                case .name: .name(value)
                case .shape: try patterns().first { String($0.id) == value }.map(Rule.Effect.shape)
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
}

extension Change {
    /// Adds a rule, or points the one with that keyword at another category.
    @discardableResult
    package func setRule(_ keyword: String, category: Category, isLearnt: Bool = false) throws -> Rule {
        let keyword = keyword.oneLine
        guard (1...Entry.maximumNameLength).contains(keyword.unicodeScalars.count), !keyword.folded.isEmpty else {
            throw Problem(
                "A rule needs a keyword of 1 to \(Entry.maximumNameLength) characters, such as a shop's name.")
        }
        try remember("rule", where: ["is_learnt": isLearnt, "key": keyword.folded])
        let id =
            try database.int(
                """
                INSERT INTO rule (keyword, key, is_learnt, category_id)
                    VALUES (\(keyword), \(keyword.folded), \(isLearnt), \(category.id))
                ON CONFLICT DO UPDATE SET category_id = excluded.category_id, keyword = excluded.keyword RETURNING id
                """) ?? 0
        ledger.knownRules = nil
        taughtRuleID = id
        return Rule(
            id: id, sort: .category, keyword: keyword, effect: .category(category), isLearnt: isLearnt,
            key: keyword.folded)
    }

    package func remove(_ rule: Rule) throws {
        if case .shape(let pattern) = rule.effect { try remove(pattern) }
        try remember("rule", where: ["id": rule.id])
        try database.execute("DELETE FROM rule WHERE id = \(rule.id)")
        ledger.knownRules = nil
        ledger.knownLessons = [:]
        summary = "Removed the rule for \(rule.keyword)"
    }

    /// One correction is enough. A part of a payment says nothing of the merchant as a whole.
    func learn(from entry: Entry) throws {
        guard entry.groupID == nil, !entry.ruleName.folded.isEmpty, let category = ledger.categories[entry.categoryID],
            category.isIncome == (entry.kind == .income)
        else { return }
        try setRule(entry.ruleName, category: category, isLearnt: true)
    }
}

extension Rule {
    package var sentence: String {
        switch effect {
        case .category(let category): "\(keyword) goes to \(category.name)"
        case .kind(let kind): "\(keyword) is \(kind.phrase)"
        case .name(let name): "\(keyword) is called \(name)"
        case .shape: "A message \(keyword.prefix(1).lowercased())\(keyword.dropFirst()) is read as you read it"
        case .noPayment: "\(keyword) is not a payment"
        }
    }

    /// What it makes of its keyword, in a word or two.
    package var outcome: String {
        switch effect {
        case .category(let category): category.name
        case .kind(let kind): kind.rawValue.capitalisedFirst
        case .name(let name): "Called \(name)"
        case .shape: "Read as you read it"
        case .noPayment: "Not a payment"
        }
    }

    /// The sentence, to follow "From now on, ".
    package var clause: String {
        let startsWithName =
            sort == .category || sort == .name || (sort == .noPayment && !keyword.hasPrefix("A message"))
        return startsWithName ? sentence : sentence.prefix(1).lowercased() + sentence.dropFirst()
    }
}

extension Entry.Kind {
    fileprivate var phrase: String {
        switch self {
        case .expense: "spending"
        case .income: "income"
        case .refund: "a refund"
        case .transfer: "a transfer"
        }
    }
}
