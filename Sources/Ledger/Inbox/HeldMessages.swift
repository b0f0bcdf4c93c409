import BankMessages
import Core
import Foundation
import SQLite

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
    package let reason: String
    /// The best guess, with a zero amount if it has none.
    package let guess: Entry
    /// The entry that it may be a second report of.
    package let twinID: String?
    /// As it would be stored, before any correction and without its account.
    let sighting: Sighting
}

extension Ledger {
    package func countWaitingMessages() throws -> Int {
        try database.int("SELECT count(*) FROM message WHERE status = 'waiting'") ?? 0
    }

    package func waitingMessages(limit: Int) throws -> [HeldMessage] {
        try messages(where: "status = 'waiting' ORDER BY received_at DESC, id DESC LIMIT \(limit)")
    }

    package func ignoredMessages(limit: Int) throws -> [HeldMessage] {
        try messages(
            where: "status IN ('ignored', 'dismissed') AND received_at > \(oldestKept) ORDER BY id DESC LIMIT \(limit)")
    }

    package func heldMessage(_ id: String) throws -> HeldMessage {
        guard let held = try messages(where: "id = \(Int(id)) AND status != 'booked'").first else {
            throw Problem("That message is no longer in the Inbox. Look for its entry on Home.", reason: .notFound)
        }
        return held
    }

    package func json(_ held: HeldMessage) -> JSON {
        [
            "id": JSON(held.id), "status": JSON(held.status.rawValue), "app": JSON(held.message.app),
            "title": JSON(held.message.title), "text": JSON(held.message.text),
            "at": JSON(held.sent.formatted(.iso8601)),
            "sort": JSON(held.twinID == nil ? "message" : "repeat"), "question": JSON(prompt(for: held).question),
            "reason": JSON(held.reason), "guess": held.guess.amount.isZero ? .null : json(held.guess),
        ]
    }

    package func forgetOldMessages() throws {
        try database.execute(
            "DELETE FROM message WHERE status IN ('ignored', 'dismissed') AND received_at <= \(oldestKept)")
        try forgetOldWords()
    }

    func reading(_ message: BankMessage, sent: Date) -> Reading {
        Reading(message, context: ReadingContext(mainCurrency: settings.currency, received: Day(sent, in: timeZone)))
    }

    private var oldestKept: Int { now.milliseconds - HeldMessage.daysKept * Milliseconds.day }

    func messages(where condition: SQL) throws -> [HeldMessage] {
        try database.rows(
            """
            SELECT id, status, text, title, app, sent_at, reason, guess, twin_id, device_id, wording, fingerprint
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
            return HeldMessage(
                id: row.int(0), status: try row.choice(1), message: message, sent: sent, reason: row.text(6),
                guess: try completed(draft), twinID: row.optionalText(8), sighting: sighting)
        }
    }
}
