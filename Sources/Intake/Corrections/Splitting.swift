import Core
import Entries
import Foundation
import Store

/// Makes several entries of one payment.
package struct Splitting: Subject {
    package let transaction: Change

    /// Adds items as entries of one payment, each with the draft's day, merchant and place.
    package func add(_ items: [Part], sharing draft: Draft) throws {
        try check(items, in: draft.entry.amount.currency)
        guard !items.isEmpty else { throw Problem(.emptyList) }
        var shared = draft
        shared.entry.groupID = draft.entry.id
        try change.parts.startGroup(draft.entry.id, isSplit: false)
        let added = try items.enumerated().map {
            try add($1, like: shared, id: $0 == 0 ? draft.entry.id : Entry.newID())
        }
        let total = try ledger.parts.whole(of: added[0]).amount
        change.outcome = Outcome(.addedItems, count: items.count, money: total)
    }

    /// Takes parts out of a payment, in place of any taken before. What is left stays with the first.
    package func split(_ id: String, into taken: [Part]) throws {
        let before = try ledger.parts.all(of: ledger.entries.entry(id))
        guard try before.allSatisfy({ try ledger.debtors.name(of: $0) == nil }) else {
            throw Problem(.partIsOwed, reason: .conflict)
        }
        let whole = try ledger.parts.whole(of: before[0])
        for parts in [taken, before.map { Part(amount: $0.amount, categoryID: nil, note: "") }] {
            try check(parts, in: whole.amount.currency)
        }
        let left = try taken.reduce(whole.amount.minorUnits) { try $0.plus(-$1.amount.minorUnits) }
        guard left >= 0 else {
            throw Problem(.partsExceed(whole.amount, locale: settings.locale))
        }
        let group = whole.groupID ?? whole.id
        try change.parts.markAsSplit(group, of: whole.amount)
        for old in before.dropFirst() {
            try change.entries.update(old) {
                $0.isDeleted = true
                $0.groupID = nil
            }
        }
        let first = try change.entries.update(before[0]) { entry in
            entry.groupID = group
            entry.amount = left > 0 ? Money(left, whole.amount.currency) : taken[0].amount
            if left == 0 {
                entry.categoryID = taken[0].categoryID
                entry.note = taken[0].note.nonEmpty ?? entry.note
            }
        }
        for part in taken.dropFirst(left == 0 ? 1 : 0) { try add(part, like: Draft(first), id: Entry.newID()) }
        try change.parts.share(charged: whole.charged, amongPartsOf: first)
        change.outcome = Outcome(.split, entry: whole, count: try ledger.parts.all(of: first).count)
    }

    /// Makes a part of some of an entry's amount, like it in all else, and leaves the payment's other parts as they are.
    func takeOut(_ units: Int, of entry: Entry) throws -> Entry {
        guard units < entry.amount.minorUnits else { return entry }
        let whole = try ledger.parts.whole(of: entry)
        if entry.groupID == nil { try change.parts.markAsSplit(entry.id, of: entry.amount) }
        var part = try change.entries.update(entry) {
            $0.groupID = entry.groupID ?? entry.id
            $0.amount = Money(entry.amount.minorUnits - units, entry.amount.currency)
        }
        part.id = Entry.newID()
        part.amount = Money(units, entry.amount.currency)
        part.charged = nil
        try change.parts.share(charged: whole.charged, amongPartsOf: change.entries.insert(part))
        return try ledger.entries.stored(part.id)
    }

    private func check(_ parts: [Part], in currency: Currency) throws {
        guard parts.count <= Part.maximumCount else {
            throw Problem(.tooManyItems(limit: Part.maximumCount))
        }
        guard parts.allSatisfy({ $0.amount.currency == currency }) else {
            throw Problem(.itemsNotAllIn(currency))
        }
    }

    @discardableResult
    private func add(_ part: Part, like shared: Draft, id: String) throws -> Entry {
        var draft = shared
        draft.entry.id = id
        draft.entry.amount = part.amount
        draft.entry.note = part.note
        draft.entry.charged = nil
        draft.entry.categoryID = part.categoryID
        draft.entry.categoryChooser = .person
        draft.entry.pairID = nil
        return try change.intake.add(draft)
    }
}

extension Change {
    package var splitting: Splitting { Splitting(transaction: self) }
}
