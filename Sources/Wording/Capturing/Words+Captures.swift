import BankMessages
import Core
import Entries
import Intake

extension Words {
    /// One line, fit for a phone's banner.
    package func message(for capture: Capture) -> String {
        switch capture.remark {
        case .booked(let plan): [booking(capture), plan.map(allowance) ?? ""].dotted
        case .held(let guess, let reason):
            tr("In the Inbox: \(guess.map(describeGuess) ?? tr("a message")), as \(formats.clause(reason))")
        case .ruledOut(let reason): tr("Ignored: \(reason.explanation)")
        case .test: tr("Outlay heard you. There was no text, so nothing was recorded")
        case .waitingAlready: tr("Already in the Inbox")
        case .dismissedBefore: tr("Ignored: you dismissed it before")
        case .worded(let line): line
        }
    }

    package func json(_ capture: Capture) -> JSON {
        [
            "status": JSON(capture.status.rawValue), "entry": capture.entry.map(ledger.entries.json) ?? .null,
            "message": JSON(message(for: capture)),
        ]
    }

    /// Like `Formats.describe`, for an entry that may lack its amount.
    package func describeGuess(_ entry: Entry) -> String {
        entry.amount.isZero
            ? entry.merchant.nonEmpty.map { tr("a payment at \($0)") } ?? tr("a message") : formats.describe(entry)
    }

    /// Says in a line what a pattern makes of a sample.
    package func trial(of pattern: Pattern, on sample: String) throws -> String {
        guard let capture = try ledger.captures.trial(of: pattern, on: sample) else { return tr("It does not match.") }
        return switch capture.remark {
        case .ruledOut: tr("It matches, so the message is ignored.")
        case .held(_, let reason): tr("It matches, but \(formats.clause(reason)).")
        default: tr("It reads \(message(for: capture)).")
        }
    }

    private func booking(_ capture: Capture) -> String {
        guard let entry = capture.entry else { return tr("Already recorded") }
        let line = [formats.describe(entry), ledger.categories[entry.categoryID]?.title ?? ""].dotted
        guard capture.status != .added else { return line }
        return (entry.isDeleted ? tr("Deleted before: ") : tr("Already recorded: ")) + line
    }
}
