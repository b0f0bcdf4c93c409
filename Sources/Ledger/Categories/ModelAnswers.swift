import Core

/// Which language model names the categories that nothing else can.
package enum ModelProvider: String, CaseIterable, Sendable {
    case off, anthropic, openai

    package var usualAddress: String {
        self == .anthropic ? "https://api.anthropic.com/v1" : "http://localhost:11434/v1"
    }
    package var usualModel: String { self == .anthropic ? "claude-haiku-5-5" : "llama3.2" }
}

extension Settings {
    package var model: ModelProvider { ModelProvider(rawValue: self[.model]) ?? .off }
}

extension Ledger {
    /// Queues the one question that the model is ever asked about a merchant.
    func askModel(about entry: Entry) throws {
        guard settings.model != .off, !entry.merchant.isEmpty, Filter.spendingKinds.contains(entry.kind),
            try !database.exists("SELECT 1 FROM model_answer WHERE merchant_key = \(entry.merchant.folded)")
        else { return }
        try schedule(.categorise, subject: entry.merchant.folded)
    }

    /// After the model's settings change: catches up with recent entries, or drops the questions if it is now off.
    func askModelAboutUncategorised() throws {
        try database.execute("DELETE FROM job WHERE kind = \(Job.Kind.categorise.rawValue)")
        let recent = try entries(
            where: "is_deleted = 0 AND category_id IS NULL AND category_chooser = 'outlay' ORDER BY day DESC LIMIT 200")
        for entry in recent { try askModel(about: entry) }
    }

    /// The entries at a merchant that still wait for a category.
    package func uncategorisedEntries(atMerchant key: String) throws -> [Entry] {
        try entries(
            where: """
                is_deleted = 0 AND merchant_key = \(key) AND +category_id IS NULL AND category_chooser = 'outlay'
                AND kind IN ('expense', 'refund')
                """)
    }
}

extension Change {
    /// Keeps the model's answer, and gives it to the entries that nobody has categorised meanwhile.
    package func recordModelAnswer(_ category: Category?, forMerchant key: String) throws {
        try database.execute("INSERT OR REPLACE INTO model_answer VALUES (\(key), \(category?.id))")
        for entry in try ledger.uncategorisedEntries(atMerchant: key) {
            try update(entry) { $0.categoryID = try ledger.likelyCategory(for: entry)?.id }
        }
    }
}
