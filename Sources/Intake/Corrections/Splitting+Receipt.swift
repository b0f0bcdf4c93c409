import Core
import Entries
import Receipts

extension Splitting {
    /// Each item gets the category that its name suggests, or else the payment's.
    package func split(_ entry: Entry, into items: [PaperReceipt.Item]) throws {
        let parts = try items.map { item in
            var bought = Entry(.expense, amount: item.amount, day: entry.day, source: entry.source)
            bought.note = item.name
            return Part(
                amount: item.amount,
                categoryID: try ledger.categoriser.likelyCategory(for: bought)?.id ?? entry.categoryID, note: item.name)
        }
        try split(entry.id, into: parts)
    }
}
