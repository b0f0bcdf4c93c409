import BankMessages
import Core
import Entries
import Foundation
import Plans
import SQLite
import Store

/// Takes in what banks, wallets and dictation send.
package struct Captures<Access: Transaction>: Subject {
    package let transaction: Access

    /// What `take` would do, with nothing stored.
    package func rehearse(_ arrival: Arrival, onDevice device: Int = 0) throws -> Capture {
        try rehearse(ReadArrival(arrival, in: ledger), onDevice: device)
    }

    package func rehearse(receipt: Document) throws -> Capture {
        try rehearse(ReadArrival(receipt, in: ledger), onDevice: 0)
    }

    private func rehearse(_ read: ReadArrival, onDevice device: Int) throws -> Capture {
        switch try ledger.repeats.repetition(of: read, onDevice: device) {
        case .retry(let answer): return answer
        case .unsure(let twin): return try unbooked(read, because: .twin(twin, .repeated))
        case nil: break
        }
        guard read.isSure, let draft = read.draft else { return try unbooked(read) }
        var sighting = read.sighting(onDevice: device)
        sighting.entry.accountID = try sighting.noteAccounts(in: read.reading).flatMap {
            try ledger.cards.accountID(of: $0, onDevice: device)
        }
        if let found = try ledger.candidates.decide(sighting) {
            let twin = found.candidate
            return try found.reason.isSure
                ? Capture(.duplicate, entry: twin.entry)
                : unbooked(read, because: HoldReason(twin: twin.entry, because: found.reason))
        }
        var entry = try ledger.categoriser.completed(draft)
        entry.accountID = sighting.entry.accountID
        try ledger.converter.convert(&entry)
        return Capture(.added, entry: entry)
    }

    /// The outcome for a sender that may not read the ledger: it shows only what that sender sent.
    package func outcome(_ capture: Capture, asSentIn arrival: Arrival) throws -> Capture {
        guard capture.status == .duplicate || capture.status == .review else { return capture }
        let read = try ReadArrival(arrival, in: ledger)
        guard let stored = capture.entry else {
            return try read.isSure ? unbooked(read, because: .unsure(Uncertainty(.mayBeRecorded))) : capture
        }
        guard var sent = try read.draft.map(ledger.categoriser.completed) else {
            return Capture(.duplicate)
        }
        sent.id = stored.id
        sent.isDeleted = stored.isDeleted
        try ledger.converter.convert(&sent)
        return Capture(.duplicate, entry: sent)
    }

    /// Nil for what the reader of messages does not read: a tap, a phrase or a shop's receipt.
    package func reading(of arrival: Arrival) throws -> Reading? { try ReadArrival(arrival, in: ledger).reading }

    /// The pattern that overrules the reader for this message, if any does.
    package func pattern(for reading: Reading) throws -> Pattern? {
        try ledger.patterns.compiled().first { (try? $0.verdict(on: reading)) != nil }?.pattern
    }

    /// When a message last arrived.
    package var last: Date? { settings[note: .lastCapture].flatMap { Int($0) }.map(Date.init(milliseconds:)) }

    /// - Parameter doubt: Why a message that was read well still waits.
    func unbooked(_ read: ReadArrival, because doubt: HoldReason? = nil) throws -> Capture {
        if case .ruledOut(let reason) = read.verdict { return Capture(.ignored, .ruledOut(reason)) }
        let guess = try read.draft.map(ledger.categoriser.completed)
        return Capture(.review, .held(guess: guess, doubt ?? HoldReason(read.verdict)))
    }

    /// What a pattern makes of a sample, from whichever app; nil if it does not match.
    package func trial(of pattern: Pattern, on sample: String) throws -> Capture? {
        var anyApp = pattern
        anyApp.apps = ""
        let reading = try ledger.heldMessages.reading(BankMessage(text: sample), sent: now)
        switch try CompiledPattern(anyApp).verdict(on: reading) {
        case nil: return nil
        case .ruledOut(let reason): return Capture(.ignored, .ruledOut(reason))
        case .doubtful(_, let why): return Capture(.review, .held(guess: nil, .unsure(why)))
        case .payment(let payment):
            let draft = Draft(payment, on: today, in: settings.currency, context: sample)
            return Capture(.added, entry: try ledger.categoriser.completed(draft))
        }
    }
}

extension Captures<Change> {
    /// Records a payment once, however often and by whomever it is reported; holds a doubtful one for the Inbox.
    package func take(_ arrival: Arrival, newID: String? = nil) throws -> Capture {
        try ledger.heldMessages.forgetOld()
        let read = try ReadArrival(arrival, in: ledger)
        let isFirstCall = try ledger.devices.noteDelivery(by: change.author.deviceID)
        if arrival.isTest(isFirstCall: isFirstCall) { return Capture(.ignored, .test) }
        if read.mail == nil || read.verdict.payment != nil {
            try ledger.config.store(String(now.milliseconds), as: Settings.Note.lastCapture)
        }
        return try take(read, newID: newID)
    }

    /// A photo or a PDF of a receipt joins its payment, becomes one or waits, and is kept with it.
    package func take(receipt: Document) throws -> Capture {
        if let known = try ledger.attachments.attachment(withFingerprint: receipt.fingerprint),
            let entry = try ledger.attachments.entry(of: known)
        {
            return Capture(.duplicate, entry: entry)
        }
        try change.attachments.keep(receipt: receipt)
        return try take(ReadArrival(receipt, in: ledger), newID: nil)
    }

    private func take(_ given: ReadArrival, newID: String?) throws -> Capture {
        var read = given
        let again = try ledger.repeats.repetition(of: read, onDevice: change.author.deviceID)
        if case .retry(let answer) = again { return answer }
        read.draft = try read.draft.map(change.intake.placed)
        if let newID { read.draft?.entry.id = newID }
        if case .unsure(let twin) = again { return try hold(read, because: .twin(twin, .repeated)) }
        guard read.isSure, let draft = read.draft else { return try hold(read) }

        let sighting = try withAccount(read.sighting(onDevice: change.author.deviceID), reading: read.reading)
        let found = try ledger.candidates.decide(sighting)
        if let found, !found.reason.isSure {
            return try hold(read, because: HoldReason(twin: found.candidate.entry, because: found.reason))
        }
        let entry = try book(sighting, as: draft, joining: found?.candidate.entry).entry
        if sighting.way == .message, let tap = try ledger.heldMessages.tapAwaitingAmount(for: entry, at: sighting.at) {
            try change.messageAnswers.book(tap, as: entry)
        }
        if change.outcome == nil, !change.steps.isEmpty {
            change.outcome = Outcome(.joinedMessage, entry: entry)
        }
        let isSpending = entry.kind == .expense && !entry.isDeleted
        return Capture(
            found == nil ? .added : .duplicate, entry: entry, .booked(isSpending ? try planAfterwards() : nil))
    }

    func withAccount(_ report: Sighting, reading: Reading?) throws -> Sighting {
        var sighting = report
        guard let account = sighting.noteAccounts(in: reading) else { return sighting }
        sighting.entry.accountID = try change.cards.findOrAddAccount(
            of: account, onDevice: sighting.entry.deviceID ?? 0)
        return sighting
    }

    /// Joins a message to its payment, or adds a new one, and draws what follows for accounts and transfers.
    func book(_ message: Sighting, as given: Draft, joining twin: Entry?) throws -> Booking {
        var draft = given
        draft.entry.accountID = message.entry.accountID
        let booked: Booking
        if let twin {
            booked = try change.joining.join(message, to: twin, from: draft)
            try change.cards.adopt(of: message, joinedTo: booked.entry)
        } else {
            let entry = try change.intake.add(draft)
            booked = Booking(entry: entry, sightingID: try change.sightings.store(message, ofEntry: entry.number).id)
            try change.cards.askAboutJointCard(after: message, of: entry)
        }
        if try ledger.imports.hasAny(after: message.at) { try change.rejoining.reconsider(around: booked.entry) }
        let entry = try ledger.entries.survivor(of: booked.entry.id)
        try change.transfers.pair(with: [entry])
        return Booking(
            entry: try ledger.parts.whole(of: ledger.entries.stored(entry.id)), sightingID: booked.sightingID)
    }

    /// Nil unless the month has a budget.
    private func planAfterwards() throws -> Plan? {
        guard try database.exists("SELECT 1 FROM budget") else { return nil }
        try change.entries.storeTotals()
        return try ledger.plans.budgeted()
    }

    /// Keeps a message that is not booked, unless it holds a code or is mail that is no payment.
    private func hold(_ read: ReadArrival, because reason: HoldReason? = nil) throws -> Capture {

        let outcome = try unbooked(read, because: reason)
        guard read.verdict != .ruledOut(.code), read.mail == nil || outcome.status == .review else { return outcome }
        let status: HeldMessage.Status = outcome.status == .review ? .waiting : .ignored
        try change.heldMessages.keep(read, as: status, because: reason ?? HoldReason(read.verdict))
        if status == .waiting, ledger.settings.asksModelAboutMessages {
            try ledger.jobs.schedule(.secondOpinion, subject: String(database.lastRowID))
        }
        // Numbering the change is what tells open screens of it.
        if status == .waiting { change.outcome = Outcome(.heldMessage) }
        return outcome
    }
}

extension Transaction {
    package var captures: Captures<Self> { Captures(transaction: self) }
}
