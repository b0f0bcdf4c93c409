import Core
import SQLite
import Store

/// What the language model has said of merchants, and is still to be asked.
package struct ModelAnswers<Access: Transaction>: Subject {
    package let transaction: Access

    /// Queues the one question that the model is ever asked about a merchant.
    package func ask(about entry: Entry) throws {
        guard settings.model != .off, !entry.merchant.isEmpty, Entry.Kind.spending.contains(entry.kind),
            try !database.exists("SELECT 1 FROM model_answer WHERE merchant_key = \(entry.merchant.folded)")
        else { return }
        try ledger.jobs.schedule(.categorise, subject: entry.merchant.folded)
    }

    /// After the model's settings change: catches up with recent entries, or drops the questions if it is now off.
    package func askAboutUncategorised() throws {
        try ledger.jobs.cancel(.categorise)
        let recent = try ledger.entries.all(
            where: "is_deleted = 0 AND category_id IS NULL AND category_chooser = 'outlay' ORDER BY day DESC LIMIT 200")
        for entry in recent { try ask(about: entry) }
    }

    /// The entries at a merchant that still wait for a category.
    package func uncategorisedEntries(atMerchant key: String) throws -> [Entry] {
        try ledger.entries.all(
            where: """
                is_deleted = 0 AND merchant_key = \(key) AND +category_id IS NULL AND category_chooser = 'outlay'
                AND kind IN ('expense', 'refund')
                """)
    }
}

extension ModelAnswers<Change> {
    /// Keeps the model's answer, and gives it to the entries that nobody has categorised meanwhile.
    package func record(_ category: Category?, forMerchant key: String) throws {
        try database.execute("INSERT OR REPLACE INTO model_answer VALUES (\(key), \(category?.id))")
        for entry in try uncategorisedEntries(atMerchant: key) {
            try change.entries.update(entry) { $0.categoryID = try ledger.categoriser.likelyCategory(for: entry)?.id }
        }
    }
}

extension Transaction {
    package var modelAnswers: ModelAnswers<Self> { ModelAnswers(transaction: self) }
}
