import Core
import Entries
import Store

/// Acknowledges a capture or a typed entry at once: as a change if it can, and else from the spool.
package struct Reception: Subject {
    package let transaction: Ledger

    package func capture(_ given: Arrival, by author: Author) throws -> Capture {
        let taken = try ledger.spool.unlessBlocked { try ledger.change(by: author) { try $0.captures.take(given) } }
        if let taken { return taken }
        var arrival = given
        arrival.received = now
        let capture = try ledger.read { try ledger.captures.rehearse(arrival, onDevice: author.deviceID) }
        if case .ruledOut(let reason) = capture.remark, reason == .code || arrival.isMail { return capture }
        let id = capture.status == .added ? capture.entry?.id : nil
        try ledger.spool.keep(SpooledPayment(.arrival(arrival), by: author, entryID: id ?? Entry.newID()))
        return capture
    }

    /// - Parameter draft: Makes the draft from some of the fields. It may be called more than once.
    /// - Returns: The entry too, unless the operation was a replay.
    package func add(_ fields: EntryEdit, by author: Author, draft: (EntryEdit) throws -> Draft) throws -> Receipt {
        var added: Entry?
        let made = try ledger.spool.unlessBlocked {
            try ledger.changeOnce(by: author) { added = try $0.intake.add(draft(fields)) }
        }
        guard var receipt = made else { return try spool(fields, by: author, draft: draft) }
        receipt.entry = added
        return receipt
    }

    private func spool(_ fields: EntryEdit, by author: Author, draft make: (EntryEdit) throws -> Draft) throws
        -> Receipt
    {
        if let earlier = try ledger.read({ try ledger.changes.earlierSending(by: author) }) {
            return Receipt(sequence: earlier, isReplay: true)
        }
        var unplaced = fields
        let place = unplaced.values.removeValue(forKey: .place)?.shortened(to: Entry.maximumNameLength)
        let draft = try ledger.read { try make(unplaced) }
        let entry = try ledger.read {
            try ledger.entries.refuseIfTaken(draft.entry.id)
            var entry = try ledger.categoriser.completed(draft)
            try entry.validate()
            try ledger.converter.convert(&entry)
            return entry
        }
        try ledger.spool.keep(SpooledPayment(.draft(draft, place: place), by: author, entryID: entry.id))
        return Receipt(sequence: Receipt.spooled, isReplay: false, entry: entry)
    }
}

extension Ledger {
    package var reception: Reception { Reception(transaction: self) }
}

extension Entries {
    func refuseIfTaken(_ id: String) throws {
        guard try has(id) else { return }
        _ = try entry(id)
        throw Problem(.idTaken, reason: .conflict)
    }
}
