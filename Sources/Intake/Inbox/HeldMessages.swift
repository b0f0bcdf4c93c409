import BankMessages
import Core
import Entries
import Foundation
import Matching
import SQLite
import Store

/// A message that waits for a look, or was ignored.
package struct HeldMessage: Sendable {
    package enum Status: String, Sendable {
        case waiting, ignored, dismissed, booked
    }

    package static let daysKept = 30

    package let id: Int
    package let status: Status
    package let message: BankMessage
    package let sent: Date
    package let reason: HoldReason
    /// The best guess, with a zero amount if it has none.
    package let guess: Entry
    /// The entry that it may be a second report of.
    package let twinID: String?
    /// The address that a yes accepts mail from, or nothing.
    let sender: String
    /// As it would be stored, before any correction and without its account.
    let sighting: Sighting

    package var fingerprint: String { sighting.fingerprint }

    /// Whether it is a bank's message that waits only because the reader was unsure of it.
    package var isDoubtedByReader: Bool {
        guard case .unsure(let why) = reason, status == .waiting, sighting.way == .message, sender.isEmpty else {
            return false
        }
        return ![.unverifiedSender, .looksDeclined, .hiddenText].contains(why.sort)
            && message.app != Sighting.dictationApp
    }
}

/// The messages that are not booked: waiting, ignored or dismissed.
package struct HeldMessages<Access: Transaction>: Subject {
    package let transaction: Access

    package func countWaiting() throws -> Int {
        try database.int("SELECT count(*) FROM message WHERE status = 'waiting'") ?? 0
    }

    package func waiting(limit: Int) throws -> [HeldMessage] {
        try all(where: "status = 'waiting' ORDER BY received_at DESC, id DESC LIMIT \(limit)")
    }

    package func ignored(limit: Int) throws -> [HeldMessage] {
        try all(
            where: "status IN ('ignored', 'dismissed') AND received_at > \(oldestKept) ORDER BY id DESC LIMIT \(limit)")
    }

    package func message(_ id: String) throws -> HeldMessage {
        guard let held = try all(where: "id = \(Int(id)) AND status != 'booked'").first else {
            throw Problem(.messageGone, reason: .notFound)
        }
        return held
    }

    package func waiting(withFingerprint fingerprint: String) throws -> HeldMessage? {
        try all(where: "fingerprint = \(fingerprint) AND +status = 'waiting'").first
    }

    package func forgetOld() throws {
        try database.execute(
            "DELETE FROM message WHERE status IN ('ignored', 'dismissed') AND received_at <= \(oldestKept)")
        try ledger.sightings.forgetOldWords()
    }

    package func reading(_ message: BankMessage, sent: Date) -> Reading {
        Reading(message, context: ReadingContext(mainCurrency: settings.currency, received: Day(sent, in: timeZone)))
    }

    private var oldestKept: Int { now.milliseconds - HeldMessage.daysKept * Milliseconds.day }

    func all(where condition: SQL) throws -> [HeldMessage] {
        try database.rows(
            """
            SELECT id, status, text, title, app, sent_at, reason, guess, twin_id, device_id, wording, fingerprint,
                is_receipt, sender, reference
            FROM message WHERE \(condition)
            """
        ) { row in
            let message = try BankMessage(text: row.text(2), title: row.text(3), app: row.text(4))
            let sent = Date(milliseconds: row.int(5))
            let draft =
                try row.optionalText(7).map { Draft(try Entry(stored: $0)) }
                ?? Draft(
                    reading(message, sent: sent).bestGuess, on: Day(sent, in: timeZone), in: settings.currency,
                    context: "")
            var sighting = Sighting(
                of: draft.entry, app: message.app, reading: nil, at: sent, onDevice: row.optionalInt(9))
            sighting.wording = row.text(10)
            sighting.fingerprint = row.text(11)
            if row.bool(12) {
                sighting.way = .receipt
                sighting.reference = row.int(14)
                sighting.words = message.text
            }
            return HeldMessage(
                id: row.int(0), status: try row.choice(1), message: message, sent: sent,
                reason: try HoldReason(stored: row.text(6)),
                guess: try ledger.categoriser.completed(draft), twinID: row.optionalText(8), sender: row.text(13),
                sighting: sighting)
        }
    }

    /// The tap that Wallet reported with no amount, now that the bank has given one.
    func tapAwaitingAmount(for entry: Entry, at moment: Int) throws -> HeldMessage? {
        guard try database.exists("SELECT 1 FROM message WHERE status = 'waiting'") else { return nil }
        let reach = Matcher.minutesApart * Milliseconds.minute
        let taps = try all(
            where: """
                id IN (SELECT id FROM message WHERE status = 'waiting' ORDER BY received_at DESC LIMIT 10)
                AND app = \(Sighting.walletApp) AND abs(sent_at - \(moment)) <= \(reach)
                """)
        return taps.first { $0.guess.amount.isZero && $0.guess.merchant.nonEmpty?.folded == entry.merchant.folded }
    }
}

extension HeldMessages<Change> {
    func close(_ held: HeldMessage) throws {
        try change.remember("message", where: ["id": held.id])
        try database.execute("DELETE FROM message WHERE id = \(held.id)")
    }

    func keep(_ read: ReadArrival, as status: HeldMessage.Status, because reason: HoldReason) throws {
        let (title, text) = read.kept
        try database.execute(
            """
            INSERT INTO message (status, fingerprint, wording, app, sent_at, received_at, title, text, reason, guess,
                device_id, twin_id, is_receipt, sender, reference)
            VALUES (\(status.rawValue), \(read.fingerprint), \(read.wording), \(read.app.shortened(to: 200)),
                \(read.at.milliseconds), \(now.milliseconds), \(title), \(text), \(reason.stored),
                \(read.draft?.entry.stored.text), \(change.author.deviceID), \(reason.twin?.id), \(read.receiptNumber != nil), \(read.sender),
                \(Secret.number(hashing: read.receiptNumber ?? "")))
            """)
    }

    func replaceGuess(of held: HeldMessage, with guess: Entry) throws {
        try database.execute(
            """
            UPDATE message SET guess = \(guess.stored.text), reason = \(HoldReason.unsure(Uncertainty(.modelDiffers)).stored)
            WHERE id = \(held.id)
            """)
    }

    func markDismissed(_ held: HeldMessage) throws {
        try change.remember("message", where: ["id": held.id])
        try database.execute(
            """
            UPDATE message SET status = 'dismissed', reason = \(HoldReason.dismissed.stored),
                 received_at = \(now.milliseconds)
            WHERE id = \(held.id)
            """)
    }
}

extension Transaction {
    package var heldMessages: HeldMessages<Self> { HeldMessages(transaction: self) }
}
