import Core
import SQLite

/// The user's categories, in their order.
package struct CategoryList: Sendable {
    package private(set) var all: [Category] = []
    /// Each id, a merged category's too, with the place in `all` of the category that it now means.
    private var places: [Int: Int] = [:]
    private(set) var idsByRole: [String: Int] = [:]
    /// Each built-in category's first name, by its id.
    package private(set) var roles: [Int: String] = [:]

    /// What stands for the lack of a category, in reports and filters.
    package static let noneName = "Uncategorised"

    package init() {}

    init(in database: Database) throws {
        var merged: [Int: Int] = [:]
        try database.each(
            """
            SELECT id, name, emoji, colour, is_income, is_retired, merged_into, role FROM category
            ORDER BY position, id
            """
        ) { row in
            if let role = row.optionalText(7) {
                idsByRole[role] = row.int(0)
                roles[row.int(0)] = role
            }
            merged[row.int(0)] = row.optionalInt(6)
            guard merged[row.int(0)] == nil else { return }
            places[row.int(0)] = all.count
            all.append(
                Category(
                    id: row.int(0), name: row.text(1), emoji: row.text(2), colour: try row.choice(3),
                    isIncome: row.bool(4), isRetired: row.bool(5)))
        }
        for id in merged.keys {
            let chain = sequence(first: id) { merged[$0] }.prefix(merged.count + 1)
            places[id] = chain.lazy.compactMap { [places] in places[$0] }.first
        }
    }

    package subscript(id: Int?) -> Category? { id.flatMap { places[$0] }.map { all[$0] } }

    static func meansNone(_ text: String) -> Bool {
        ["", "none", noneName.folded, "uncategorized"].contains(text.trimmed.folded)
    }

}

extension Category {
    package var json: JSON {
        [
            "name": JSON(name), "emoji": JSON(emoji), "colour": JSON(colour.rawValue), "income": .bool(isIncome),
            "retired": .bool(isRetired),
        ]
    }
}
