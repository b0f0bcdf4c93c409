import Core
import Entries
import Plans
import Store

/// Makes one entry of several reports of a payment.
struct Joining<Access: Transaction>: Subject {
    let transaction: Access

    /// What some sightings say together, with their merchant named and every lesson heeded.
    func composed(of sightings: [Sighting]) throws -> Entry? {
        let taught = try sightings.map { sighting in
            var sighting = sighting
            if sighting.way.isMessage || sighting.way == .statement { try ledger.lessons.heedKind(&sighting.entry) }
            return sighting
        }
        guard var entry = Entry(composedOf: taught, accounts: ledger.accounts.list) else { return nil }
        _ = try ledger.categoriser.name(&entry)
        return entry
    }
}

extension Joining<Change> {
    /// Adds a report to a payment's entry.
    ///
    /// - Parameter draft: Has what a sighting does not keep: a place, a person's category.
    @discardableResult
    func join(_ report: Sighting, to stored: Entry, from draft: Draft) throws -> Booking {
        let before = try change.sightings.stored(of: stored)
        let sighting = try change.sightings.store(report, ofEntry: before[0].entry.number)
        let entry = try recompose(stored, from: before, to: before + [sighting])
        let filled = try fill(entry, from: ledger.categoriser.completed(draft), takesNote: report.way == .receipt)
        return Booking(entry: try change.bills.settle(by: filled), sightingID: sighting.id)
    }

    /// Makes one entry of two. The other's id leads to the one that stays, which takes its sightings and its links.
    ///
    /// - Parameter keepsFields: Whether the one that stays only gains what it lacked.
    @discardableResult
    func absorb(_ other: Entry, into kept: Entry, keepsFields: Bool = false) throws -> Entry {
        let before = try change.sightings.stored(of: kept)
        let taken = try change.sightings.stored(of: other)
        var entry = try ledger.entries.stored(ledger.parts.whole(of: kept).id)
        try change.sightings.move(taken, to: entry, origin: other)
        try moveLinks(of: other, to: entry)
        try change.entries.update(other) {
            $0.isDeleted = true
            $0.mergedInto = entry.id
            $0.pairID = nil
        }
        entry = try keepsFields ? ledger.entries.stored(entry.id) : recompose(entry, from: before, to: before + taken)
        // Nobody types or reads a refund or a transfer by mistake, but either is easily missed.
        let isPlain = entry.kind == .expense || entry.kind == .income
        let isOtherSpecial = other.kind == .transfer || other.kind == .refund
        if isPlain, isOtherSpecial, keepsFields || other.pairID != nil {
            entry = try change.parts.update(of: entry) {
                $0.kind = other.kind
                $0.categoryID = other.categoryID
            }
        }
        if let side = other.pairID {
            let otherSide = try ledger.entries.stored(side)
            try change.entries.update(otherSide) { $0.pairID = entry.pairID == nil ? entry.id : nil }
            entry = try change.entries.update(entry) { $0.pairID = $0.pairID ?? side }
        }
        var report = other
        report.note = keepsFields || other.categoryChooser == .person || other.source == .capture ? other.note : ""
        return try change.bills.settle(by: fill(entry, from: report, takesNote: true, isMerge: true))
    }

    /// Gives an entry what its sightings now say, in each field that no person has changed since they last said it.
    @discardableResult
    func recompose(_ stored: Entry, from before: [Sighting], to after: [Sighting], takesMoney: Bool = false) throws
        -> Entry
    {
        let whole = try ledger.parts.whole(of: ledger.entries.stored(stored.id))
        guard let new = try composed(of: after) else { return try ledger.entries.stored(whole.id) }
        let old = try composed(of: before) ?? new
        let fields = [EntryField.kind, .day, .time, .merchant, .descriptor].filter { $0.differs(old, new) }
        let entry = try change.parts.update(of: whole) { part in
            let was = part
            for field in fields where !field.differs(old, part) { try field.copy(from: new, to: &part) }
            if ledger.accounts.current(part.accountID) != new.accountID { part.accountID = new.accountID }
            let isRenamed = part.merchant != was.merchant && (!was.merchant.isEmpty || part.categoryID == nil)
            guard part.categoryChooser == .outlay, part.kind != was.kind || isRenamed else { return }
            let isKeptKind = part.kind == was.kind && !part.merchant.isEmpty
            part.categoryID =
                try ledger.categoriser.likelyCategory(for: part)?.id ?? (isKeptKind ? was.categoryID : nil)
        }
        guard takesMoney || whole.amount == old.amount else { return entry }
        let keepsCharge = !takesMoney && whole.charged != old.charged && old.charged == new.charged
        return try change.parts.setMoney(of: whole, to: new.amount, charged: keepsCharge ? whole.charged : new.charged)
    }

    /// Fills in what the first report of a payment lacked, and changes nothing that it had.
    private func fill(_ stored: Entry, from report: Entry, takesNote: Bool, isMerge: Bool = false) throws -> Entry {
        let whole = try ledger.parts.whole(of: stored)
        if whole.charged == nil, report.cost.currency != whole.amount.currency, isMerge {
            try change.parts.setMoney(of: whole, to: whole.amount, charged: report.cost)
        }
        return try change.parts.update(of: stored) { entry in
            entry.placeID = entry.placeID ?? report.placeID
            entry.accountID = entry.accountID ?? report.accountID
            if entry.merchant.isEmpty { entry.merchant = report.merchant }
            if entry.descriptor.isEmpty { entry.descriptor = report.descriptor }
            guard entry.groupID == nil else { return }
            if entry.note.isEmpty, takesNote || report.categoryChooser == .person { entry.note = report.note }
            let isUnfiled = entry.categoryID == nil || (isMerge && report.categoryChooser == .person)
            if isUnfiled, entry.categoryChooser == .outlay, entry.kind == report.kind {
                entry.categoryID = report.categoryID
                entry.categoryChooser = report.categoryChooser
            }
        }
    }

    /// A goal's transfer, a bill's payment and a waiting row go on being that.
    func moveLinks(of old: Entry, to new: Entry) throws {
        try change.goals.moveTransfer(from: old, to: new)
        try change.bills.movePayment(from: old, to: new)
        try change.doubts.move(from: old, to: new)
        try change.attachments.move(from: old, to: new)
        try change.debtors.move(from: old, to: new)
        try change.sharing.moveSettlement(from: old, to: new)
    }
}

extension Transaction {
    var joining: Joining<Self> { Joining(transaction: self) }
}

/// An entry, and the stored sighting that has just become one of its own.
struct Booking {
    let entry: Entry
    let sightingID: Int
}
