import Core
import Entries
import SQLite
import Store

/// Gives rows the categories that their file names. A person's is kept, and made if need be. A bank's counts only
/// where the intake finds none.
struct RowFiling {
    private let isPersonal: Bool
    private let change: Change
    private var categories: [String: Int?] = [:]
    /// A person's categories that could not be made, and went into the rows' notes.
    var leftOut: [String] { isPersonal ? categories.filter { $0.value == nil }.keys.sorted() : [] }
    private var ledger: Ledger { change.ledger }

    init(isPersonal: Bool, change: Change) {
        self.isPersonal = isPersonal
        self.change = change
    }

    mutating func file(_ draft: inout Draft, under name: String, isOwn: Bool) throws {
        guard !name.isEmpty else { return }
        let isIncome = draft.entry.kind == .income
        if categories[name] == nil {
            categories[name] = .some(try category(named: name, isIncome: isIncome, isOwn: isOwn)?.id)
        }
        guard let category = ledger.categories[categories[name] ?? nil] else {
            if isPersonal {
                draft.entry.note = [draft.entry.note, name].dotted.shortened(to: Entry.maximumNoteLength)
            }
            return
        }
        guard isPersonal else {
            draft.entry.categoryID = category.isIncome == isIncome ? category.id : nil
            return
        }
        draft.entry.categoryID = category.id
        draft.entry.categoryChooser = .person
    }

    private func category(named written: String, isIncome: Bool, isOwn: Bool) throws -> Core.Category? {
        if let found = ledger.categories.named(written) { return found }
        let emoji = written.first.flatMap {
            !isOwn && $0.unicodeScalars.contains(where: \.properties.isEmojiPresentation) ? String($0) : nil
        }
        let name = String(written.dropFirst(emoji == nil ? 0 : 1).oneLine.unicodeScalars.prefix(40)).trimmed
        if let found = ledger.categories.named(name) { return found }
        // A bank's word for it may be in any language.
        guard isPersonal else {
            return ledger.categories[role: name]
                ?? ledger.merchants[name].category.flatMap { ledger.categories[role: $0] }
        }
        do {
            return try change.categories.add(name, emoji: emoji, colour: nil, isIncome: isIncome)
        } catch is Problem {
            return nil
        }
    }
}
