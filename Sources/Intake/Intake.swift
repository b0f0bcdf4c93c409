import Core
import Entries
import Plans
import Store

/// The one way in for entries.
package struct Intake: Subject {
    package let transaction: Change

    /// The one intake: names the merchant, picks the category, settles a bill, converts and writes.
    ///
    /// A typed entry takes in what a bank reported of it before. Banks' reports are matched before they come here.
    @discardableResult
    package func add(_ draft: Draft) throws -> Entry {
        if draft.origin != .listed { try ledger.entries.refuseIfTaken(draft.entry.id) }
        var new = try ledger.categoriser.completed(placed(draft))
        let isTyped = draft.origin == .live && new.groupID == nil && [.app, .cli, .api, .sheet].contains(new.source)
        let reported = isTyped ? try ledger.candidates.decide(Sighting(of: new)) { $0.entry.groupID == nil } : nil
        let due = reported?.reason.isSure == true ? nil : try change.bills.due(settledBy: new)
        if let due, new.categoryChooser == .outlay, new.kind != .transfer {
            new.kind = due.bill.entry.kind
            new.categoryID = due.bill.entry.categoryID ?? new.categoryID
        }
        let entry = try change.entries.insert(new)
        if let due { try change.bills.settle(due, by: entry) }
        // Choosing against what Outlay would have picked is a correction too.
        if entry.categoryChooser == .person, entry.source != .demo, draft.origin == .live,
            let expected = try ledger.categoriser.likelyCategory(for: entry),
            expected.id != entry.categoryID
        {
            try change.lessons.learnCategory(from: entry)
        }
        if entry.categoryChooser == .outlay, entry.categoryID == nil { try ledger.modelAnswers.ask(about: entry) }
        if change.outcome == nil { change.outcome = Outcome(.addedEntry, entry: entry) }
        guard let reported else { return entry }
        let twin = reported.candidate
        guard !reported.reason.isSure else { return try change.joining.absorb(twin.entry, into: entry) }
        try change.doubts.ask(.twin, about: entry, and: twin.entry)
        return entry
    }

    /// Turns a draft's position into its place, unless it has one.
    func placed(_ draft: Draft) throws -> Draft {
        guard draft.entry.placeID == nil, let whereabouts = draft.whereabouts, whereabouts.day == draft.entry.day else {
            return draft
        }
        var draft = draft
        draft.entry.placeID = try ledger.places.id(at: whereabouts.position)
        return draft
    }
}

extension Change {
    package var intake: Intake { Intake(transaction: self) }
}
