import Core

/// One item of a basket, or one part of a split.
package struct Part: Sendable {
    package let amount: Money
    package let categoryID: Int?
    package let note: String

    package static let maximumCount = 200

    package init(amount: Money, categoryID: Int?, note: String) {
        self.amount = amount
        self.categoryID = categoryID
        self.note = note
    }
}

extension Ledger {
    /// The entry and any others of the same payment, the first part first.
    package func parts(of entry: Entry) throws -> [Entry] {
        guard let group = entry.groupID else { return [entry] }
        return try entries(where: "group_id = \(group) AND +is_deleted = 0 ORDER BY number")
    }

    /// The payment as the bank sees it: the first part, with the amounts of them all.
    package func whole(of entry: Entry) throws -> Entry {
        let parts = try parts(of: entry).filter { $0.amount.currency == entry.amount.currency }
        guard var whole = parts.first, parts.count > 1 else { return entry }
        func sum(_ amounts: [Money]) throws -> Money? {
            try amounts.first.map { Money(try amounts.reduce(0) { try $0.plus($1.minorUnits) }, $0.currency) }
        }
        whole.amount = try sum(parts.map(\.amount)) ?? entry.amount
        whole.charged = try sum(parts.compactMap(\.charged))
        return whole
    }

    /// The other parts of a split, the largest first; none for any other entry.
    func otherParts(ofSplit entry: Entry) throws -> [Entry] {
        guard try database.exists("SELECT 1 FROM entry_group WHERE id = \(entry.groupID) AND is_split") else {
            return []
        }
        return try parts(of: entry).filter { $0.id != entry.id }.sorted { $0.amount.minorUnits > $1.amount.minorUnits }
    }
}

extension Change {
    /// Adds items as entries of one payment, each with the draft's day, merchant and place.
    package func add(_ items: [Part], sharing draft: Draft) throws {
        try check(items, in: draft.entry.amount.currency)
        guard !items.isEmpty else { throw Problem("The list is empty. Type an amount first.") }
        var shared = draft
        shared.entry.groupID = draft.entry.id
        try database.execute("INSERT OR IGNORE INTO entry_group VALUES (\(draft.entry.id), 0)")
        let added = try items.enumerated().map {
            try add($1, like: shared, id: $0 == 0 ? draft.entry.id : Entry.newID())
        }
        let total = try ledger.whole(of: added[0]).amount
        summary = "Added \(items.count.counted("item")), \(ledger.formats.money(total)) in all"
    }

    /// Takes parts out of a payment, in place of any taken before. What is left stays with the first.
    package func split(_ id: String, into taken: [Part]) throws {
        let before = try ledger.parts(of: ledger.entry(id))
        let whole = try ledger.whole(of: before[0])
        for parts in [taken, before.map { Part(amount: $0.amount, categoryID: nil, note: "") }] {
            try check(parts, in: whole.amount.currency)
        }
        let left = try taken.reduce(whole.amount.minorUnits) { try $0.plus(-$1.amount.minorUnits) }
        guard left >= 0 else {
            throw Problem(
                "The parts come to more than \(ledger.formats.money(whole.amount)). Remove one, or make one smaller.")
        }
        let group = whole.groupID ?? whole.id
        try remember("entry_group", where: ["id": group])
        try database.execute("INSERT OR REPLACE INTO entry_group VALUES (\(group), 1)")
        for old in before.dropFirst() {
            try update(old) {
                $0.isDeleted = true
                $0.groupID = nil
            }
        }
        let first = try update(before[0]) { entry in
            entry.groupID = group
            entry.amount = left > 0 ? Money(left, whole.amount.currency) : taken[0].amount
            if left == 0 {
                entry.categoryID = taken[0].categoryID
                entry.note = taken[0].note.nonEmpty ?? entry.note
            }
        }
        for part in taken.dropFirst(left == 0 ? 1 : 0) { try add(part, like: Draft(first), id: Entry.newID()) }
        try share(charged: whole.charged, amongPartsOf: first)
        summary = "Split \(ledger.formats.describe(whole)) into \(try ledger.parts(of: first).count.counted("part"))"
    }

    /// After one part of a split is changed or deleted: the largest other part takes up the difference, and all keep
    /// the same day, direction and merchant.
    func keepSplitWhole(after old: Entry, became new: Entry, charged: Money?) throws {
        let others = try ledger.otherParts(ofSplit: old)
        guard let largest = others.first else { return }
        guard new.amount.currency == old.amount.currency else {
            throw Problem("A split's parts share one currency. Remove the other parts, then change it.")
        }
        let amount = largest.amount.minorUnits + old.amount.minorUnits - (new.isDeleted ? 0 : new.amount.minorUnits)
        guard amount > 0 else {
            throw Problem("A split's parts must add up to the whole. Split it again to give this one more.")
        }
        for other in others {
            try update(other) { part in
                if part.id == largest.id { part.amount = Money(amount, part.amount.currency) }
                let turned: [EntryField] = new.direction == old.direction ? [] : [.kind, .direction]
                for field in [.day, .time, .merchant, .place] + turned { try field.copy(from: new, to: &part) }
            }
        }
        if amount != largest.amount.minorUnits { try share(charged: charged, amongPartsOf: largest) }
        if new.isDeleted {
            try update(new) { $0.groupID = nil }
            summary = "Put \(ledger.formats.money(old.amount)) back into the rest of the split"
        }
    }

    /// Divides what the bank charged in proportion, so that the parts' figures add up to it.
    func share(charged: Money?, amongPartsOf entry: Entry) throws {
        guard let charged else { return }
        let parts = try ledger.parts(of: entry)
        for (part, share) in zip(parts, charged.shared(by: parts.map(\.amount.minorUnits))) {
            try update(part) { $0.charged = share.isZero ? nil : share }
        }
    }

    private func check(_ parts: [Part], in currency: Currency) throws {
        guard parts.count <= Part.maximumCount else {
            throw Problem("A list has at most \(Part.maximumCount) items. Save it in two.")
        }
        guard parts.allSatisfy({ $0.amount.currency == currency }) else {
            throw Problem("All the items must be in \(currency). Change those that are not.")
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
        return try add(draft)
    }
}
