import Core

extension Ledger {
    /// The category that an entry's words and merchant point to, or nil sooner than a guess.
    package func likelyCategory(for entry: Entry) throws -> Category? {
        guard entry.kind != .transfer else { return nil }
        let offered = categories.offered(forIncome: entry.kind == .income)
        return try namedCategory(in: entry.note, among: offered) ?? usualCategory(at: entry.merchant, among: offered)
    }

    /// "2 coffees" names Coffee.
    private func namedCategory(in note: String, among offered: [Category]) -> Category? {
        guard !note.isEmpty else { return nil }
        let words = " " + note.folded.split { !$0.isLetter && !$0.isNumber }.joined(separator: " ") + " "
        return offered.filter { $0.name != "Other" && $0.name != "Home" || words == " \($0.name.folded) " }
            .first { words.contains(" \($0.name.folded) ") || words.contains(" \($0.name.folded)s ") }
    }

    /// What a person last chose for this merchant.
    private func usualCategory(at merchant: String, among offered: [Category]) throws -> Category? {
        guard !merchant.isEmpty else { return nil }
        let chosen = try database.rows(
            """
            SELECT category_id FROM entry
            WHERE is_deleted = 0 AND merchant_key = \(merchant.oneLine.folded) AND category_chooser = 'person'
            ORDER BY day DESC, number DESC LIMIT 5
            """
        ) { $0.int(0) }
        return chosen.lazy.compactMap { id in offered.first { $0.id == id } }.first
    }
}
