import BankMessages
import Core
import Foundation
import Matching

/// What became of an arrival.
package struct Capture: Sendable {
    package enum Status: String, CaseIterable, Sendable {
        case added, duplicate, review, ignored
    }

    package let status: Status
    /// Set when it was added or is a duplicate.
    package var entry: Entry?
    /// One line, fit for a phone's banner.
    package let message: String

    package init(_ status: Status, entry: Entry? = nil, message: String) {
        self.status = status
        self.entry = entry
        self.message = message
    }
}

extension Ledger {
    /// What `Change.capture` would do, with nothing stored.
    package func rehearseCapture(_ arrival: Arrival) throws -> Capture {
        let read = try ReadArrival(arrival, in: self)
        switch try repetition(of: read, onDevice: 0) {
        case .retry(let answer): return answer
        case .unsure(let twin): return try unbooked(read, because: doubt(.repeated, twin))
        case nil: break
        }
        guard read.isSure, let draft = read.draft else { return try unbooked(read) }
        var sighting = read.sighting(onDevice: 0)
        sighting.entry.accountID = try sighting.noteAccounts(in: read.reading).flatMap {
            try accountID(of: $0, onDevice: 0)
        }
        if let (twin, reason) = try decide(sighting) {
            return try reason.isSure
                ? booked(.duplicate, twin.entry) : unbooked(read, because: doubt(reason, twin.entry))
        }
        var entry = try completed(draft)
        entry.accountID = sighting.entry.accountID
        try Converter(ledger: self).convert(&entry)
        return booked(.added, entry)
    }

    package func json(_ capture: Capture) -> JSON {
        [
            "status": JSON(capture.status.rawValue), "entry": capture.entry.map(json) ?? .null,
            "message": JSON(capture.message),
        ]
    }

    /// The outcome for a sender that may not read the ledger: it shows only what that sender sent.
    package func outcome(_ capture: Capture, asSentIn arrival: Arrival) throws -> Capture {
        guard capture.status == .duplicate || capture.status == .review else { return capture }
        let read = try ReadArrival(arrival, in: self)
        guard let stored = capture.entry else {
            return try read.isSure ? unbooked(read, because: "it may be a payment that is recorded") : capture
        }
        guard var sent = try read.draft.map(completed) else { return Capture(.duplicate, message: "Already recorded") }
        sent.id = stored.id
        sent.isDeleted = stored.isDeleted
        try Converter(ledger: self).convert(&sent)
        return booked(.duplicate, sent)
    }

    /// When a message last arrived.
    package var lastCapture: Date? { settings[note: .lastCapture].flatMap { Int($0) }.map(Date.init(milliseconds:)) }

    func booked(_ status: Capture.Status, _ entry: Entry) -> Capture {
        let line = [formats.describe(entry), categories[entry.categoryID]?.name ?? ""].dotted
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
        let guess = try read.draft.map(completed).map(describeGuess) ?? "a message"
        return Capture(.review, message: "In the Inbox: \(guess), as \(doubt ?? read.verdict.reason)")
    }

    /// Why a message that was read well still waits.
    fileprivate func doubt(_ reason: Reason, _ twin: Entry) -> String {
        let recorded = formats.describe(twin)
        return switch reason {
        case .repeated: "the same words came a moment before, and were recorded"
        case .otherSource: "another app or phone reported \(recorded) at the same moment"
        case .typedOtherwise: "you typed \(recorded) at about that time"
        default: "a statement has \(recorded) on \(formats.date(twin.day))"
        }
    }

    /// Like `Formats.describe`, for an entry that may lack its amount.
    package func describeGuess(_ entry: Entry) -> String {
        entry.amount.isZero
            ? entry.merchant.nonEmpty.map { "a payment at \($0)" } ?? "a message" : formats.describe(entry)
    }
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

extension Change {
    /// Records a payment once, however often and by whomever it is reported; holds a doubtful one for the Inbox.
    package func capture(_ arrival: Arrival) throws -> Capture {
        try database.store(String(ledger.now.milliseconds), as: Settings.Note.lastCapture)
        try ledger.forgetOldMessages()
        var read = try ReadArrival(arrival, in: ledger)
        let again = try ledger.repetition(of: read, onDevice: author.deviceID)
        if case .retry(let answer) = again { return answer }
        read.draft = try read.draft.map(placed)
        if case .unsure(let twin) = again { return try hold(read, as: (twin, .repeated)) }
        guard read.isSure, let draft = read.draft else { return try hold(read) }

        let sighting = try withAccount(read.sighting(onDevice: author.deviceID), reading: read.reading)
        let found = try ledger.decide(sighting)
        if let found, !found.reason.isSure { return try hold(read, as: (found.candidate.entry, found.reason)) }
        let entry = try book(sighting, as: draft, joining: found?.candidate.entry).entry
        if sighting.way != .tap, let tap = try ledger.tapAwaitingAmount(for: entry, at: sighting.at) {
            try book(tap, as: entry)
        }
        if summary.isEmpty, !steps.isEmpty { summary = "Joined a message to \(ledger.formats.describe(entry))" }
        let outcome = ledger.booked(found == nil ? .added : .duplicate, entry)
        guard entry.kind == .expense, !entry.isDeleted else { return outcome }
        return Capture(outcome.status, entry: entry, message: [outcome.message, try allowance()].dotted)
    }

    func withAccount(_ report: Sighting, reading: Reading?) throws -> Sighting {
        var sighting = report
        guard let account = sighting.noteAccounts(in: reading) else { return sighting }
        sighting.entry.accountID = try accountID(of: account, onDevice: sighting.entry.deviceID ?? 0)
        return sighting
    }

    /// Joins a message to its payment, or adds a new one, and draws what follows for accounts and transfers.
    func book(_ message: Sighting, as given: Draft, joining twin: Entry?) throws -> (entry: Entry, sightingID: Int) {
        var draft = given
        draft.entry.accountID = message.entry.accountID
        let booked: (entry: Entry, sighting: Sighting)
        if let twin {
            booked = try join(message, to: twin, from: draft)
            try adoptCard(of: message, joinedTo: booked.entry)
        } else {
            let entry = try add(draft)
            booked = (entry, try store(message, ofEntry: entry.number))
            try askAboutJointCard(after: message, of: entry)
        }
        if try ledger.hasImport(after: message.at) { try reconsider(around: booked.entry) }
        let entry = try ledger.survivor(of: booked.entry.id)
        try pairTransfers(with: [entry])
        return (try ledger.whole(of: ledger.storedEntry(entry.id)), booked.sighting.id)
    }

    /// What is left of the budget, if there is one.
    private func allowance() throws -> String {
        guard try database.exists("SELECT 1 FROM budget") else { return "" }
        try storeTotals()
        return try ledger.budgetedPlan().map(ledger.allowance) ?? ""
    }

    /// Keeps a message that is not booked, unless it holds a code.
    private func hold(_ read: ReadArrival, as doubt: (twin: Entry, reason: Reason)? = nil) throws -> Capture {
        let reason = doubt.map { ledger.doubt($0.reason, $0.twin) }
        let outcome = try ledger.unbooked(read, because: reason)
        guard read.verdict != .ruledOut(.code) else { return outcome }
        let status: HeldMessage.Status = outcome.status == .review ? .waiting : .ignored
        let (title, text) = read.kept
        try database.execute(
            """
            INSERT INTO message (status, fingerprint, wording, app, sent_at, received_at, title, text, reason, guess,
                device_id, twin_id)
            VALUES (\(status.rawValue), \(read.fingerprint), \(read.wording), \(read.app.shortened(to: 200)),
                \(read.at.milliseconds), \(ledger.now.milliseconds), \(title), \(text), \(reason ?? read.verdict.reason),
                \(read.draft?.entry.stored.text), \(author.deviceID), \(doubt?.twin.id))
            """)
        // Numbering the change is what tells open screens of it.
        if status == .waiting { summary = outcome.message }
        return outcome
    }
}
