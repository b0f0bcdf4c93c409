import BankMessages
import Core
import Entries
import Foundation
import Matching
import Plans
import SQLite
import Store

/// Takes in what banks, wallets and dictation send.
package struct Captures<Access: Transaction>: Subject {
    package let transaction: Access

    /// What `Change.capture` would do, with nothing stored.
    package func rehearse(_ arrival: Arrival) throws -> Capture {
        let read = try ReadArrival(arrival, in: ledger)
        switch try ledger.repeats.repetition(of: read, onDevice: 0) {
        case .retry(let answer): return answer
        case .unsure(let twin): return try unbooked(read, because: doubt(.repeated, twin))
        case nil: break
        }
        guard read.isSure, let draft = read.draft else { return try unbooked(read) }
        var sighting = read.sighting(onDevice: 0)
        sighting.entry.accountID = try sighting.noteAccounts(in: read.reading).flatMap {
            try ledger.cards.accountID(of: $0, onDevice: 0)
        }
        if let (twin, reason) = try ledger.candidates.decide(sighting) {
            return try reason.isSure
                ? booked(.duplicate, twin.entry) : unbooked(read, because: doubt(reason, twin.entry))
        }
        var entry = try ledger.categoriser.completed(draft)
        entry.accountID = sighting.entry.accountID
        try ledger.converter.convert(&entry)
        return booked(.added, entry)
    }

    package func captureJSON(_ capture: Capture) -> JSON {
        [
            "status": JSON(capture.status.rawValue), "entry": capture.entry.map(ledger.entries.json) ?? .null,
            "message": JSON(capture.message),
        ]
    }

    /// The outcome for a sender that may not read the ledger: it shows only what that sender sent.
    package func outcome(_ capture: Capture, asSentIn arrival: Arrival) throws -> Capture {
        guard capture.status == .duplicate || capture.status == .review else { return capture }
        let read = try ReadArrival(arrival, in: ledger)
        guard let stored = capture.entry else {
            return try read.isSure ? unbooked(read, because: "it may be a payment that is recorded") : capture
        }
        guard var sent = try read.draft.map(ledger.categoriser.completed) else {
            return Capture(.duplicate, message: "Already recorded")
        }
        sent.id = stored.id
        sent.isDeleted = stored.isDeleted
        try ledger.converter.convert(&sent)
        return booked(.duplicate, sent)
    }

    /// When a message last arrived.
    package var last: Date? { settings[note: .lastCapture].flatMap { Int($0) }.map(Date.init(milliseconds:)) }

    func booked(_ status: Capture.Status, _ entry: Entry) -> Capture {
        let line = [ledger.formats.describe(entry), ledger.categories[entry.categoryID]?.name ?? ""].dotted
        let opening =
            if status == .added {
                ""
            } else if entry.isDeleted {
                "Deleted before: "
            } else {
                "Already recorded: "
            }
        return Capture(status, entry: entry, message: opening + line)
    }

    func unbooked(_ read: ReadArrival, because doubt: String? = nil) throws -> Capture {
        if case .ruledOut(let reason) = read.verdict {
            return Capture(.ignored, message: "Ignored: \(reason.explanation)")
        }
        let guess = try read.draft.map(ledger.categoriser.completed).map(describeGuess) ?? "a message"
        return Capture(.review, message: "In the Inbox: \(guess), as \(doubt ?? read.verdict.reason)")
    }

    /// Why a message that was read well still waits.
    fileprivate func doubt(_ reason: Reason, _ twin: Entry) -> String {
        let recorded = ledger.formats.describe(twin)
        return switch reason {
        case .repeated: "the same words came a moment before, and were recorded"
        case .otherSource: "another app or phone reported \(recorded) at the same moment"
        case .typedOtherwise: "you typed \(recorded) at about that time"
        default: "a statement has \(recorded) on \(ledger.formats.date(twin.day))"
        }
    }

    /// Like `Formats.describe`, for an entry that may lack its amount.
    package func describeGuess(_ entry: Entry) -> String {
        entry.amount.isZero
            ? entry.merchant.nonEmpty.map { "a payment at \($0)" } ?? "a message" : ledger.formats.describe(entry)
    }

    /// Says in a line what a pattern makes of a sample, from whichever app.
    package func trial(of pattern: Pattern, on sample: String) throws -> String {
        var anyApp = pattern
        anyApp.apps = ""
        switch try CompiledPattern(anyApp).verdict(
            on: ledger.heldMessages.reading(BankMessage(text: sample), sent: now))
        {
        case nil: return "It does not match."
        case .ruledOut: return "It matches, so the message is ignored."
        case .doubtful(_, let why): return "It matches, but \(why)."
        case .payment(let payment):
            let entry = try ledger.categoriser.completed(
                Draft(payment, on: today, in: settings.currency, context: sample))
            return "It reads \(booked(.added, entry).message)."
        }
    }
}

extension Captures<Change> {
    /// Records a payment once, however often and by whomever it is reported; holds a doubtful one for the Inbox.
    package func take(_ arrival: Arrival) throws -> Capture {
        try ledger.config.store(String(now.milliseconds), as: Settings.Note.lastCapture)
        try ledger.heldMessages.forgetOld()
        var read = try ReadArrival(arrival, in: ledger)
        let again = try ledger.repeats.repetition(of: read, onDevice: change.author.deviceID)
        if case .retry(let answer) = again { return answer }
        read.draft = try read.draft.map(change.intake.placed)
        if case .unsure(let twin) = again { return try hold(read, as: (twin, .repeated)) }
        guard read.isSure, let draft = read.draft else { return try hold(read) }

        let sighting = try withAccount(read.sighting(onDevice: change.author.deviceID), reading: read.reading)
        let found = try ledger.candidates.decide(sighting)
        if let found, !found.reason.isSure { return try hold(read, as: (found.candidate.entry, found.reason)) }
        let entry = try book(sighting, as: draft, joining: found?.candidate.entry).entry
        if sighting.way != .tap, let tap = try ledger.heldMessages.tapAwaitingAmount(for: entry, at: sighting.at) {
            try change.messageAnswers.book(tap, as: entry)
        }
        if change.summary.isEmpty, !change.steps.isEmpty {
            change.summary = "Joined a message to \(ledger.formats.describe(entry))"
        }
        let outcome = booked(found == nil ? .added : .duplicate, entry)
        guard entry.kind == .expense, !entry.isDeleted else { return outcome }
        return Capture(outcome.status, entry: entry, message: [outcome.message, try allowance()].dotted)
    }

    func withAccount(_ report: Sighting, reading: Reading?) throws -> Sighting {
        var sighting = report
        guard let account = sighting.noteAccounts(in: reading) else { return sighting }
        sighting.entry.accountID = try change.cards.findOrAddAccount(
            of: account, onDevice: sighting.entry.deviceID ?? 0)
        return sighting
    }

    /// Joins a message to its payment, or adds a new one, and draws what follows for accounts and transfers.
    func book(_ message: Sighting, as given: Draft, joining twin: Entry?) throws -> (entry: Entry, sightingID: Int) {
        var draft = given
        draft.entry.accountID = message.entry.accountID
        let booked: (entry: Entry, sighting: Sighting)
        if let twin {
            booked = try change.joining.join(message, to: twin, from: draft)
            try change.cards.adopt(of: message, joinedTo: booked.entry)
        } else {
            let entry = try change.intake.add(draft)
            booked = (entry, try change.sightings.store(message, ofEntry: entry.number))
            try change.cards.askAboutJointCard(after: message, of: entry)
        }
        if try ledger.imports.hasAny(after: message.at) { try change.rejoining.reconsider(around: booked.entry) }
        let entry = try ledger.entries.survivor(of: booked.entry.id)
        try change.transfers.pair(with: [entry])
        return (try ledger.parts.whole(of: ledger.entries.stored(entry.id)), booked.sighting.id)
    }

    /// What is left of the budget, if there is one.
    private func allowance() throws -> String {
        guard try database.exists("SELECT 1 FROM budget") else { return "" }
        try change.entries.storeTotals()
        return try ledger.plans.budgeted().map(ledger.plans.allowance) ?? ""
    }

    /// Keeps a message that is not booked, unless it holds a code.
    private func hold(_ read: ReadArrival, as doubt: (twin: Entry, reason: Reason)? = nil) throws -> Capture {
        let reason = doubt.map { self.doubt($0.reason, $0.twin) }
        let outcome = try unbooked(read, because: reason)
        guard read.verdict != .ruledOut(.code) else { return outcome }
        let status: HeldMessage.Status = outcome.status == .review ? .waiting : .ignored
        try change.heldMessages.keep(read, as: status, reason: reason ?? read.verdict.reason, twin: doubt?.twin)
        // Numbering the change is what tells open screens of it.
        if status == .waiting { change.summary = outcome.message }
        return outcome
    }
}

extension Transaction {
    package var captures: Captures<Self> { Captures(transaction: self) }
}

extension Verdict {
    var reason: String {
        switch self {
        case .payment: ""
        case .doubtful(_, let why): why
        case .ruledOut(let reason): reason.explanation
        }
    }
}
