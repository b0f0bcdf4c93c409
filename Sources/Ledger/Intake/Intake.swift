import Core
import Matching
import Merchants

extension Change {
    /// The one intake: names the merchant, picks the category, settles a bill, converts and writes.
    ///
    /// A typed entry takes in what a bank reported of it before. Banks' reports are matched before they come here.
    @discardableResult
    package func add(_ draft: Draft) throws -> Entry {
        if draft.origin != .listed, try ledger.hasEntry(draft.entry.id) {
            _ = try ledger.entry(draft.entry.id)
            throw Problem("An entry with that id exists already. Edit it, or use a new id.", reason: .conflict)
        }
        var new = try ledger.completed(placed(draft))
        let isTyped = draft.origin == .live && new.groupID == nil && [.app, .cli, .api, .sheet].contains(new.source)
        let reported = isTyped ? try ledger.decide(Sighting(of: new)) { $0.entry.groupID == nil } : nil
        let due = reported?.reason.isSure == true ? nil : try due(settledBy: new)
        if let due, new.categoryChooser == .outlay, new.kind != .transfer {
            new.kind = due.bill.entry.kind
            new.categoryID = due.bill.entry.categoryID ?? new.categoryID
        }
        let entry = try insert(new)
        if let due { try settle(due, by: entry) }
        // Choosing against what Outlay would have picked is a correction too.
        if entry.categoryChooser == .person, entry.source != .demo, draft.origin == .live,
            let expected = try ledger.likelyCategory(for: entry),
            expected.id != entry.categoryID
        {
            try learn(from: entry)
        }
        if entry.categoryChooser == .outlay, entry.categoryID == nil { try ledger.askModel(about: entry) }
        if summary.isEmpty { summary = "Added \(ledger.formats.describe(entry))" }
        guard let (twin, reason) = reported else { return entry }
        guard !reason.isSure else { return try absorb(twin.entry, into: entry) }
        try ask(.twin, about: entry, and: twin.entry)
        return entry
    }

    /// Turns a draft's position into its place, unless it has one.
    func placed(_ draft: Draft) throws -> Draft {
        guard draft.entry.placeID == nil, let (position, day) = draft.whereabouts, day == draft.entry.day else {
            return draft
        }
        var draft = draft
        draft.entry.placeID = try ledger.placeID(at: position)
        return draft
    }
}

extension Ledger {
    /// The draft's entry with its merchant named and its category picked. A merchant that was typed is never rewritten.
    func completed(_ draft: Draft) throws -> Entry {
        var entry = draft.entry
        guard draft.origin != .export else { return entry }
        let isBanksWord = entry.merchant.isEmpty && (entry.source == .capture || entry.source == .import)
        if isBanksWord, !draft.isKindChosen { try heedKindLesson(&entry) }
        let known = try name(&entry)
        if entry.categoryChooser == .outlay {
            entry.categoryID =
                try likelyCategory(for: entry, known: known, context: draft.context)?.id ?? entry.categoryID
        }
        return entry
    }

    /// Names a merchant that has only the bank's words.
    ///
    /// - Returns: What Outlay knows of it, unless it is a payer.
    func name(_ entry: inout Entry) throws -> Merchant? {
        guard entry.merchant.isEmpty, !entry.descriptor.isEmpty else { return nil }
        let known = entry.kind == .income ? nil : merchants[entry.descriptor]
        entry.merchant = try nameLesson(for: entry.descriptor) ?? known?.name ?? Merchant.tidyName(of: entry.descriptor)
        return known
    }
}
