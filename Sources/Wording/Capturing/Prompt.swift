import Core
import Entries
import Foundation
import Intake

/// One of the Inbox's questions, in plain words.
package struct Prompt: Sendable {
    package let question: String
    package let reason: String
    /// What accepting and dismissing are called.
    package let yes: String
    package let no: String
}

extension Words {
    package func prompt(for doubt: Doubt) -> Prompt {
        let entry = doubt.entry
        let other = doubt.other
        let reported = [formats.describe(other), formats.date(other.day)]
        let account = ledger.accounts[entry.accountID]?.name ?? "its account"
        switch doubt.sort {
        case .nearMiss:
            let isDearer = other.amount != entry.amount && other.amount.currency == entry.amount.currency
            return Prompt(
                question: "Is this the same payment?", reason: "The statement has \(reported.dotted)",
                yes: isDearer ? "Merge as \(formats.money(other.amount))" : "Merge", no: "Keep both")
        case .sheet:
            let rest = [
                ledger.categories[other.categoryID]?.name ?? "", other.merchant.isEmpty ? "" : other.note.oneLine,
            ]
            return Prompt(
                question: "Use the sheet's version?", reason: "The sheet had \((reported + rest).dotted)",
                yes: "Use the sheet's", no: "Keep this")
        case .twin:
            return Prompt(
                question: "Is this the same payment?", reason: "Your bank reported \(reported.dotted)", yes: "Merge",
                no: "Keep both")
        case .transfer:
            return Prompt(
                question: "Is this a move between your own accounts?",
                reason: """
                    The same amount left \(account) and reached \(ledger.accounts[other.accountID]?.name ?? "another"). If \
                    so, it is neither spending nor income
                    """,
                yes: "Yes, and from now on", no: "No")
        case .unlisted:
            return Prompt(
                question: "Was this never charged?",
                reason: """
                    A message reported it on \(formats.date(entry.day)), but the statement of \(account) does not \
                    list it. It may have been a hold, as hotels and petrol stations make
                    """,
                yes: "Remove it", no: "Keep it")
        case .jointCard:
            return Prompt(
                question: "Are both phones told of one card?",
                reason: """
                    Two phones keep getting the same messages from \(ledger.accounts[entry.accountID]?.bank ?? "one app"). \
                    If it is one joint account, each payment will count once
                    """,
                yes: "Yes, one account", no: "No, two")
        }
    }

    package func prompt(for held: HeldMessage) -> Prompt {
        guard held.twinID == nil else {
            return Prompt(
                question: "Is this another payment?", reason: formats.clause(held.reason).capitalisedFirst,
                yes: "Yes, record it",
                no: "No, the same")
        }
        return Prompt(
            question: "Is this a payment?", reason: "Outlay is unsure, as \(formats.clause(held.reason))",
            yes: "Yes, record it",
            no: "No")
    }

    package func json(_ doubt: Doubt) -> JSON {
        let prompt = prompt(for: doubt)
        return [
            "id": JSON(doubt.id), "status": "offered", "sort": JSON(doubt.sort.rawValue),
            "question": JSON(prompt.question), "reason": JSON(prompt.reason), "entry": ledger.entries.json(doubt.entry),
            "guess": ledger.entries.json(doubt.other),
        ]
    }

    package func json(_ held: HeldMessage) -> JSON {
        [
            "id": JSON(held.id), "status": JSON(held.status.rawValue), "app": JSON(held.message.app),
            "title": JSON(held.message.title), "text": JSON(held.message.text),
            "at": JSON(held.sent.formatted(.iso8601)),
            "sort": JSON(held.twinID == nil ? "message" : "repeat"),
            "question": JSON(prompt(for: held).question),
            "reason": JSON(formats.clause(held.reason)),
            "guess": held.guess.amount.isZero ? .null : ledger.entries.json(held.guess),
        ]
    }
}
