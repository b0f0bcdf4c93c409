import Core
import SQLite

extension Database {
    /// A new ledger starts with these. Each one's role is its name.
    func addFirstCategories() throws {
        let spending: [(String, String, Category.Colour)] = [
            ("Groceries", "🛒", .green), ("Food", "🍜", .orange), ("Coffee", "☕", .brown), ("Transport", "🚆", .blue),
            ("Travel", "✈️", .teal), ("Shopping", "🛍️", .pink), ("Entertainment", "🎬", .red), ("Health", "💊", .yellow),
            ("Bills", "🧾", .purple), ("Home", "🏠", .indigo), ("Other", "📦", .grey),
        ]
        let income: [(String, String, Category.Colour)] = [("Salary", "💼", .green), ("Other income", "💰", .lime)]
        for (position, (name, emoji, colour)) in (spending + income).enumerated() {
            try execute(
                """
                INSERT INTO category (name, role, emoji, colour, is_income, position)
                VALUES (\(name), \(name), \(emoji), \(colour.rawValue), \(position >= spending.count), \(position))
                """)
        }
    }
}
