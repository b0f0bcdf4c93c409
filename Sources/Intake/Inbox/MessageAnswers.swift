import BankMessages
import Core
import Entries
import SQLite
import Store

/// What yes and no do to a question about a message.
package struct MessageAnswers: Subject {
    package let transaction: Change

    /// Books a message's guess, with any corrections, and learns to read its like.
    @discardableResult
    package func accept(_ held: HeldMessage, correcting fields: EntryEdit? = nil, teaches: Bool = true) throws -> Entry
    {
        var draft = Draft(held.guess)
        draft.entry.id = Entry.newID()
        try fields?.apply(to: &draft.entry, in: ledger)
        if draft.entry.amount != held.guess.amount, fields?.values[.charged] == nil { draft.entry.charged = nil }
        draft.isKindChosen = true
        try draft.entry.validate()
        let sighting = try sighting(of: held, readAs: draft.entry)
        // Of a possible repeat the user has said that it is another payment, though a statement may have that one too.
        let found = try ledger.candidates.decide(sighting) {
            held.twinID == nil || ($0.entry.id != held.twinID && $0.messages.isEmpty)
        }
        let twin = found?.reason.isSure == true ? found?.candidate.entry : nil
        let booked = try book(held, sighting, as: draft, joining: twin)
        if let found, twin == nil { try change.doubts.ask(.twin, about: booked, and: found.candidate.entry) }
        var entry = booked
        if twin != nil {
            let chosen = fields?.values.filter { [.category, .note, .merchant, .kind].contains($0.key) } ?? [:]
            entry = try change.editing.edit(booked.id, EntryEdit(chosen, notation: fields?.notation ?? .typed))
            change.outcome = Outcome(.joinedHeldMessage, entry: booked)
        }
        if held.twinID != nil {
            try notePhone(of: sighting, as: .otherPhone, beside: held)
        } else if teaches, held.sighting.way != .receipt, !held.wasReadWell || draft.entry.amount != held.guess.amount,
            let shape = ledger.heldMessages.reading(held.message, sent: held.sent).shape(readAs: draft.entry)
        {
            try change.lessons.learn(shape)
        }
        if !held.sender.isEmpty, try !ledger.lessons.isAccepted(sender: held.sender) {
            try acceptMail(from: held.sender)
        }
        return try ledger.entries.survivor(of: entry.id)
    }

    /// Books their other mail too, where only the sender was in doubt.
    private func acceptMail(from sender: String) throws {
        let said = change.outcome
        try change.lessons.accept(sender: sender)
        let taught = change.taughtRuleID
        let others = try ledger.heldMessages.all(where: "status = 'waiting' AND sender = \(sender) ORDER BY sent_at")
        for held in others where held.wasReadWell { try accept(held) }
        change.outcome = said
        change.taughtRuleID = taught
    }

    /// Makes a waiting message a sighting of an entry, and changes nothing of the entry.
    func book(_ held: HeldMessage, as entry: Entry) throws {
        var sighting = held.sighting
        sighting.entry.amount = entry.amount
        sighting.entry.charged = entry.charged
        change.rememberInsertion(into: "sighting", id: try change.sightings.store(sighting, ofEntry: entry.number).id)
        try change.heldMessages.close(held)
    }

    /// A possible repeat joins its entry. Any other message is no payment, and its like is not asked about again.
    func dismiss(_ held: HeldMessage) throws {
        change.outcome = Outcome(.dismissedMessage)
        if let twin = try? held.twinID.map(ledger.entries.entry(_:)) {
            let sighting = try sighting(of: held, readAs: held.sighting.entry)
            if try !ledger.sightings.counted(of: twin).contains(where: { $0.fingerprint == sighting.fingerprint }) {
                try notePhone(of: sighting, as: .phone, beside: held)
                let entry = try book(held, sighting, as: Draft(held.guess), joining: twin)
                change.outcome = Outcome(.joinedHeldMessage, entry: entry)
                return
            }
        }
        try change.heldMessages.markDismissed(held)
        // A forgery must not teach Outlay to pass over the mail that it copies.
        if case .unsure(Uncertainty(.unverifiedSender)) = held.reason { return }
        guard held.twinID == nil, held.isFromBank || !held.sender.isEmpty, !held.guess.amount.isZero else { return }
        try change.lessons.learnNoPayment(wording: held.sighting.wording, like: held.message.whole, isForAll: false)
    }

    /// Undoing it puts the message back in the Inbox.
    private func book(_ held: HeldMessage, _ sighting: Sighting, as draft: Draft, joining twin: Entry?) throws -> Entry
    {
        let booked = try change.captures.book(sighting, as: draft, joining: twin)
        change.rememberInsertion(into: "sighting", id: booked.sightingID)
        try change.heldMessages.close(held)
        return booked.entry
    }

    private func sighting(of held: HeldMessage, readAs entry: Entry) throws -> Sighting {
        let reading = held.isFromBank ? ledger.heldMessages.reading(held.message, sent: held.sent) : nil
        var sighting = Sighting(
            of: entry, app: held.message.app, reading: reading, at: held.sent, onDevice: held.sighting.entry.deviceID)
        sighting.wording = held.sighting.wording
        sighting.fingerprint = held.sighting.fingerprint
        if held.sighting.way == .receipt {
            sighting.way = .receipt
            sighting.reference = held.sighting.reference
            sighting.words = held.sighting.words
        }
        if entry.merchant == held.guess.merchant { sighting.entry.merchant = held.sighting.entry.merchant }
        return try change.captures.withAccount(sighting, reading: reading)
    }

    /// Remembers whether a wallet on one phone pays with an account whose messages reach another.
    private func notePhone(of report: Sighting, as sort: AccountMark, beside held: HeldMessage) throws {
        guard report.way.isMessage, let twin = try? held.twinID.map(ledger.entries.entry(_:)) else { return }
        for other in try ledger.sightings.counted(of: twin) where other.way.isMessage && !other.isOnPhone(of: report) {
            let isReportOfBank = ledger.accounts[report.entry.accountID]?.isWallet == false
            let (bank, wallet) = isReportOfBank ? (report, other) : (other, report)
            guard let account = bank.entry.accountID, let phone = wallet.entry.deviceID else { continue }
            try change.accounts.mark(account: account, as: sort, String(account), onDevice: phone)
            try bookMessagesNoLongerInDoubt(besides: held)
        }
    }

    /// Books the possible second reports that an answer or a statement has since made plain.
    func bookMessagesNoLongerInDoubt(besides answered: HeldMessage? = nil) throws {
        let said = change.outcome
        let waiting: SQL =
            "status = 'waiting' AND twin_id IS NOT NULL AND id IS NOT \(answered?.id) ORDER BY sent_at LIMIT 200"
        for held in try ledger.heldMessages.all(where: waiting) {
            let sighting = try sighting(of: held, readAs: held.sighting.entry)
            let others = try ledger.sightings.counted(of: ledger.entries.survivor(of: held.twinID ?? ""))
            guard !others.contains(where: { $0.fingerprint == sighting.fingerprint && $0.isOnPhone(of: sighting) })
            else { continue }
            let found = try ledger.candidates.decide(sighting)
            guard found?.reason.isSure != false else { continue }
            _ = try book(held, sighting, as: Draft(held.sighting.entry), joining: found?.candidate.entry)
        }
        change.outcome = said
    }
}

extension Change {
    package var messageAnswers: MessageAnswers { MessageAnswers(transaction: self) }
}

extension HeldMessage {
    fileprivate var isFromBank: Bool { sighting.way == .message && message.app != Sighting.dictationApp }

    /// Whether it waits only on account of its sender.
    fileprivate var wasReadWell: Bool {
        if case .unsure(let why) = reason { why.sort == .newSender || why.sort == .unverifiedSender } else { false }
    }
}
