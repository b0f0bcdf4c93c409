import Core

extension Change {
    /// The one intake: picks the category, converts and writes.
    @discardableResult
    package func add(_ draft: Draft) throws -> Entry {
        var entry = draft.entry
        if try ledger.hasEntry(entry.id) {
            _ = try ledger.entry(entry.id)
            throw Problem("An entry with that id exists already. Edit it, or use a new id.", reason: .conflict)
        }
        if !draft.hasCategory {
            entry.categoryID = try ledger.likelyCategory(for: entry)?.id
            entry.categoryChooser = .outlay
        }
        entry = try insert(entry)
        if summary.isEmpty { summary = "Added \(ledger.formats.describe(entry))" }
        return entry
    }
}
