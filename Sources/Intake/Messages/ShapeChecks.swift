import Core
import Matching
import Store

/// Holds the reader to what statements say: a shape that one confirms is trusted, and one that it contradicts is asked about.
struct ShapeChecks: Subject {
    let transaction: Change

    /// Books each doubtful message whose best guess a row now bears out, as if the user had said yes.
    func confirmWaitingMessages() throws {
        let said = change.outcome
        for held in try ledger.heldMessages.waiting(limit: 200)
        where held.isDoubtedByReader && !held.guess.amount.isZero {
            // A reminder or a request has its payment's amount too.
            guard ledger.heldMessages.reading(held.message, sent: held.sent).chanceOfNoPayment < 0.5,
                let found = try ledger.candidates.decide(held.sighting), found.reason <= .sameName
            else { continue }
            let row = found.candidate
            guard row.isListed, row.messages.isEmpty, row.entry.kind == held.guess.kind else { continue }
            try change.messageAnswers.accept(held)
        }
        change.outcome = said
        change.taughtRuleID = nil
    }

    /// For a captured payment that its statement lacks. A hold that was never charged is no fault of the reader's, so
    /// there must be a row that the message was really of: its money the other way, or another of its figures.
    func doubtShape(ifContradicting entry: Entry, on account: Account) throws {
        guard let message = try ledger.sightings.counted(of: entry).first(where: { $0.way == .message }),
            let reading = try ledger.lessons.reading(of: message)
        else { return }
        let rows = try ledger.candidates.all(
            where: """
                is_deleted = 0 AND day BETWEEN \(entry.day) AND \(entry.day + Matcher.daysToBook)
                AND +account_id IN \(list: account.ids) AND amount IN \(list: reading.sums.map(\.minorUnits))
                """)
        let isContradicted = rows.contains { row in
            let isOtherReading = row.entry.amount != entry.amount || row.entry.direction != entry.direction
            return row.isListed && row.messages.isEmpty && isOtherReading
        }
        guard isContradicted else { return }
        try change.lessons.doubtMessages(like: reading)
        change.taughtRuleID = nil
    }
}

extension Change {
    var shapeChecks: ShapeChecks { ShapeChecks(transaction: self) }
}
