import Core
import Matching

/// Making one entry of several reports of a payment.
extension Change {
    /// Adds a report to a payment's entry.
    ///
    /// - Parameter draft: Has what a sighting does not keep: a place, a person's category.
    @discardableResult
    func join(_ report: Sighting, to stored: Entry, from draft: Draft) throws -> (entry: Entry, sighting: Sighting) {
        let before = try storedSightings(of: stored)
        let sighting = try store(report, ofEntry: before[0].entry.number)
        let entry = try recompose(stored, from: before, to: before + [sighting])
        return (try settleBill(by: fill(entry, from: ledger.completed(draft))), sighting)
    }

    /// Makes one entry of two. The other's id leads to the one that stays, which takes its sightings and its links.
    ///
    /// - Parameter keepsFields: Whether the one that stays only gains what it lacked.
    @discardableResult
    func absorb(_ other: Entry, into kept: Entry, keepsFields: Bool = false) throws -> Entry {
        let before = try storedSightings(of: kept)
        let taken = try storedSightings(of: other)
        var entry = try ledger.storedEntry(ledger.whole(of: kept).id)
        try move(taken, to: entry, origin: other)
        try moveLinks(of: other, to: entry)
        try update(other) {
            $0.isDeleted = true
            $0.mergedInto = entry.id
            $0.pairID = nil
        }
        entry = try keepsFields ? ledger.storedEntry(entry.id) : recompose(entry, from: before, to: before + taken)
        // Nobody types or reads a refund or a transfer by mistake, but either is easily missed.
        let isPlain = entry.kind == .expense || entry.kind == .income
        if isPlain, other.kind == .transfer || other.kind == .refund, keepsFields || other.pairID != nil {
            entry = try updateParts(of: entry) {
                $0.kind = other.kind
                $0.categoryID = other.categoryID
            }
        }
        if let side = other.pairID {
            let otherSide = try ledger.storedEntry(side)
            try update(otherSide) { $0.pairID = entry.pairID == nil ? entry.id : nil }
            entry = try update(entry) { $0.pairID = $0.pairID ?? side }
        }
        var report = other
        report.note = keepsFields || other.categoryChooser == .person || other.source == .capture ? other.note : ""
        return try settleBill(by: fill(entry, from: report, takesNote: true))
    }

    /// Gives an entry what its sightings now say, in each field that no person has changed since they last said it.
    @discardableResult
    func recompose(_ stored: Entry, from before: [Sighting], to after: [Sighting], takesMoney: Bool = false) throws
        -> Entry
    {
        let whole = try ledger.whole(of: ledger.storedEntry(stored.id))
        guard let new = try ledger.composed(of: after) else { return try ledger.storedEntry(whole.id) }
        let old = try ledger.composed(of: before) ?? new
        let fields = [EntryField.kind, .day, .time, .merchant, .descriptor].filter { $0.differs(old, new) }
        let entry = try updateParts(of: whole) { part in
            let was = part
            for field in fields where !field.differs(old, part) { try field.copy(from: new, to: &part) }
            if ledger.accounts.current(part.accountID) != new.accountID { part.accountID = new.accountID }
            let isRenamed = part.merchant != was.merchant && (!was.merchant.isEmpty || part.categoryID == nil)
            guard part.categoryChooser == .outlay, part.kind != was.kind || isRenamed else { return }
            let isKeptKind = part.kind == was.kind && !part.merchant.isEmpty
            part.categoryID = try ledger.likelyCategory(for: part)?.id ?? (isKeptKind ? was.categoryID : nil)
        }
        guard takesMoney || whole.amount == old.amount else { return entry }
        let keepsCharge = !takesMoney && whole.charged != old.charged && old.charged == new.charged
        return try setMoney(of: whole, to: new.amount, charged: keepsCharge ? whole.charged : new.charged)
    }

    /// Fills in what the first report of a payment lacked, and changes nothing that it had.
    private func fill(_ stored: Entry, from report: Entry, takesNote: Bool = false) throws -> Entry {
        let whole = try ledger.whole(of: stored)
        if whole.charged == nil, report.cost.currency != whole.amount.currency, takesNote {
            try setMoney(of: whole, to: whole.amount, charged: report.cost)
        }
        return try updateParts(of: stored) { entry in
            entry.placeID = entry.placeID ?? report.placeID
            entry.accountID = entry.accountID ?? report.accountID
            if entry.merchant.isEmpty { entry.merchant = report.merchant }
            if entry.descriptor.isEmpty { entry.descriptor = report.descriptor }
            guard entry.groupID == nil else { return }
            if entry.note.isEmpty, takesNote || report.categoryChooser == .person { entry.note = report.note }
            let isUnfiled = entry.categoryID == nil || (takesNote && report.categoryChooser == .person)
            if isUnfiled, entry.categoryChooser == .outlay, entry.kind == report.kind {
                entry.categoryID = report.categoryID
                entry.categoryChooser = report.categoryChooser
            }
        }
    }

    /// - Returns: The first part.
    private func updateParts(of entry: Entry, _ alter: (inout Entry) throws -> Void) throws -> Entry {
        try ledger.parts(of: ledger.storedEntry(entry.id)).map { try update($0, alter) }.first ?? entry
    }

    /// The largest part takes up any difference, such as a tip.
    @discardableResult
    private func setMoney(of whole: Entry, to amount: Money, charged: Money?) throws -> Entry {
        let parts = try ledger.parts(of: ledger.storedEntry(whole.id))
        guard parts.count > 1, let largest = parts.max(by: { $0.amount.minorUnits < $1.amount.minorUnits }) else {
            return try update(ledger.storedEntry(whole.id)) {
                $0.amount = amount
                $0.charged = charged
            }
        }
        guard amount.currency == whole.amount.currency else { return parts[0] }
        let units = largest.amount.minorUnits + amount.minorUnits - whole.amount.minorUnits
        if units > 0 {
            try update(largest) { $0.amount = Money(units, amount.currency) }
        } else {
            let shares = amount.shared(by: parts.map(\.amount.minorUnits))
            for (part, share) in zip(parts, shares) where !share.isZero { try update(part) { $0.amount = share } }
        }
        try share(charged: charged, amongPartsOf: largest)
        return try ledger.storedEntry(whole.id)
    }

    /// A goal's transfer, a bill's payment and a waiting row go on being that.
    func moveLinks(of old: Entry, to new: Entry) throws {
        for table in ["goal_entry", "bill_date", "offer"] {
            guard try database.exists("SELECT 1 FROM \(name: table) WHERE entry_id = \(old.id)") else { continue }
            try remember(table, where: ["entry_id": old.id])
            try remember(table, where: ["entry_id": new.id])
            try database.execute("UPDATE OR REPLACE \(name: table) SET entry_id = \(new.id) WHERE entry_id = \(old.id)")
        }
        ledger.knownBills = nil
    }
}

extension Ledger {
    /// What some sightings say together, with their merchant named and every lesson heeded.
    func composed(of sightings: [Sighting]) throws -> Entry? {
        let taught = try sightings.map { sighting in
            var sighting = sighting
            if sighting.way.isMessage || sighting.way == .statement { try heedKindLesson(&sighting.entry) }
            return sighting
        }
        guard var entry = Entry(composedOf: taught, accounts: accounts) else { return nil }
        _ = try name(&entry)
        return entry
    }
}
