import Core
import Phrases
import SQLite
import Store

private let cachedCategories = Cached(from: ["category"]) { try CategoryList(in: $0.database) }

/// The user's categories.
package struct Categories<Access: Transaction>: Subject {
    package let transaction: Access

    package var list: CategoryList { ledger.value(of: cachedCategories, otherwise: CategoryList()) }
    /// In their order.
    package var all: [Category] { list.all }

    package subscript(id: Int?) -> Category? { list[id] }

    /// The category that began as the built-in one of that name, whatever has become of it.
    package subscript(role role: String) -> Category? { self[list.idsByRole[role]] }

    /// Whether it began as one of those that rent, power and the like go to.
    package func isForBills(_ id: Int?) -> Bool {
        id != nil && [self[role: "Bills"]?.id, self[role: "Home"]?.id].contains(id)
    }

    package func offered(forIncome isIncome: Bool) -> [Category] {
        all.filter { !$0.isRetired && $0.isIncome == isIncome }
    }

    package func named(_ name: String) -> Category? {
        if let exact = all.first(where: { $0.name == name }) { return exact }
        let key = name.oneLine.folded
        let english = ledger.glossary.english(key)
        return all.first { $0.name.folded == key } ?? all.first { $0.name.folded == english }
    }

    package func ids(containing foldedWord: String) -> [Int] {
        let english = ledger.glossary.english(foldedWord)
        return all.filter { $0.name.searchable.contains(foldedWord) || $0.name.searchable == english }.map(\.id)
    }

    /// Finds a category by its name, or by `#` and its id.
    package func find(_ text: String) throws -> Category {
        if let category = text.hasPrefix("#") ? self[Int(text.dropFirst())] : named(text) { return category }
        throw Problem(.noSuchCategory(text, among: all.map(\.name)))
    }

    /// Like `find`, but empty text, "none" and "Uncategorised" give nil.
    package func id(for text: String) throws -> Int? {
        CategoryList.meansNone(text) ? nil : try find(text).id
    }

}

extension Categories<Change> {
    /// With no colour given, it takes the least used one.
    @discardableResult
    package func add(_ name: String, emoji: String?, colour: Category.Colour?, isIncome: Bool) throws
        -> Category
    {
        guard all.count < Core.Category.maximumCount else {
            throw Problem(.tooManyCategories(limit: Core.Category.maximumCount))
        }
        let leastUsed = Category.Colour.allCases.min { left, right in
            all.count { $0.colour == left } < all.count { $0.colour == right }
        }
        let category = try validated(
            Category(
                id: 0, name: name, emoji: emoji?.trimmed.nonEmpty ?? "🏷️", colour: colour ?? leastUsed ?? .grey,
                isIncome: isIncome, isRetired: false))
        try database.execute(
            """
            INSERT INTO category (name, emoji, colour, is_income, position)
            SELECT \(category.name), \(category.emoji), \(category.colour.rawValue), \(isIncome), max(position) + 1
            FROM category
            """)
        change.rememberInsertion(into: "category", id: database.lastRowID)
        change.outcome = Outcome(.addedCategory, name: category.name)
        return try find(category.name)
    }

    /// Stores a category's name, emoji, colour and whether it is retired.
    package func save(_ edited: Category) throws {
        let category = try validated(edited)
        guard let old = self[category.id], old != category else { return }
        try change.remember("category", where: ["id": category.id])
        try database.execute(
            """
            UPDATE category SET name = \(category.name), emoji = \(category.emoji),
                colour = \(category.colour.rawValue),
                is_retired = \(category.isRetired)
            WHERE id = \(category.id)
            """)
        if old.name != category.name {
            try change.entries.touch(where: "category_id = \(category.id)")
            change.outcome = Outcome(.renamed, name: old.name, other: category.name)
        } else if old.isRetired != category.isRetired {
            change.outcome = Outcome(category.isRetired ? .retiredCategory : .revivedCategory, name: category.name)
        } else {
            change.outcome = Outcome(.changedCategory, name: category.name)
        }
    }

    /// Puts a category at a place among those of its sort, counted from 1.
    package func move(_ category: Category, to place: Int) throws {
        var order = offered(forIncome: category.isIncome).filter { $0.id != category.id }
        let index = max(1, min(place, order.count + 1)) - 1
        order.insert(category, at: index)
        let others = all.filter { !order.contains($0) }
        for (position, category) in (category.isIncome ? others + order : order + others).enumerated() {
            try change.remember("category", where: ["id": category.id])
            try database.execute("UPDATE category SET position = \(position) WHERE id = \(category.id)")
        }
        change.outcome = Outcome(.movedCategory, name: category.name, count: index + 1)
    }

    /// Moves every entry of one category to another, whose name then stands for both.
    package func merge(_ category: Category, into target: Category) throws {
        guard category.id != target.id else {
            throw Problem(.categoryIntoItself(category.name))
        }
        guard category.isIncome == target.isIncome else {
            throw Problem(.incomeWithSpending(category.name, target: target.name))
        }
        let numbers = try database.rows("SELECT number FROM entry WHERE category_id = \(category.id)") { $0.int(0) }
        try change.entries.recategorise(numbers, from: category.id, to: target.id)
        try change.remember("category", where: ["id": category.id])
        try database.execute("UPDATE category SET merged_into = \(target.id) WHERE id = \(category.id)")
        change.outcome = Outcome(.merged, name: category.name, other: target.name)
    }

    private func validated(_ written: Category) throws -> Category {
        var category = written
        category.name = written.name.oneLine
        category.emoji = written.emoji.oneLine
        guard (1...40).contains(category.name.unicodeScalars.count), !category.name.hasPrefix("#"),
            !CategoryList.meansNone(category.name)
        else {
            throw Problem(.badCategoryName(category.name))
        }
        guard category.emoji.count == 1, category.emoji.utf8.count <= 40 else {
            throw Problem(.notOneEmoji(category.emoji))
        }
        if let twin = named(category.name), twin.id != category.id {
            throw Problem(.categoryExists(twin.name), reason: .conflict)
        }
        return category
    }
}

extension Transaction {
    package var categories: Categories<Self> { Categories(transaction: self) }
}

extension Core.Category {
    package static let maximumCount = 200
}
