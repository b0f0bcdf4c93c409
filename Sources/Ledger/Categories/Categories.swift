import Core
import SQLite

/// The user's categories, in their order.
package struct Categories: Sendable {
    package private(set) var all: [Category] = []
    /// Each id, a merged category's too, with the place in `all` of the category that it now means.
    private var places: [Int: Int] = [:]
    private var idsByRole: [String: Int] = [:]
    /// Each built-in category's first name, by its id.
    private(set) var roles: [Int: String] = [:]

    /// What stands for the lack of a category, in reports and filters.
    package static let noneName = "Uncategorised"

    init() {}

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

    /// The category that began as the built-in one of that name, whatever has become of it.
    package subscript(role role: String) -> Category? { self[idsByRole[role]] }

    package func offered(forIncome isIncome: Bool) -> [Category] {
        all.filter { !$0.isRetired && $0.isIncome == isIncome }
    }

    package func named(_ name: String) -> Category? {
        if let exact = all.first(where: { $0.name == name }) { return exact }
        let key = name.oneLine.folded
        return all.first { $0.name.folded == key }
    }

    func ids(containing foldedWord: String) -> [Int] {
        all.filter { $0.name.searchable.contains(foldedWord) }.map(\.id)
    }

    /// Finds a category by its name, or by `#` and its id.
    package func find(_ text: String) throws -> Category {
        if let category = text.hasPrefix("#") ? self[Int(text.dropFirst())] : named(text) { return category }
        let names = all.map(\.name)
        let hint =
            names.closest(to: text).map { "Did you mean \($0)?" } ?? "Add it first, or use \(names.listed(with: "or"))."
        throw Problem("There is no category \(text.quoted). \(hint)")
    }

    /// Like `find`, but empty text, "none" and "Uncategorised" give nil.
    package func id(for text: String) throws -> Int? {
        Self.meansNone(text) ? nil : try find(text).id
    }

    static func meansNone(_ text: String) -> Bool {
        ["", "none", noneName.folded, "uncategorized"].contains(text.trimmed.folded)
    }

    static func seed(_ database: Database) throws {
        let spending: [(String, String, Category.Colour)] = [
            ("Groceries", "🛒", .green), ("Food", "🍜", .orange), ("Coffee", "☕", .brown), ("Transport", "🚆", .blue),
            ("Travel", "✈️", .teal), ("Shopping", "🛍️", .pink), ("Entertainment", "🎬", .red), ("Health", "💊", .yellow),
            ("Bills", "🧾", .purple), ("Home", "🏠", .indigo), ("Other", "📦", .grey),
        ]
        let income: [(String, String, Category.Colour)] = [("Salary", "💼", .green), ("Other income", "💰", .lime)]
        for (position, (name, emoji, colour)) in (spending + income).enumerated() {
            try database.execute(
                """
                INSERT INTO category (name, role, emoji, colour, is_income, position)
                VALUES (\(name), \(name), \(emoji), \(colour.rawValue), \(position >= spending.count), \(position))
                """)
        }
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
