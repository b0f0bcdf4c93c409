import Core
import Entries
import Foundation
import Intake
import Plans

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
        let account = ledger.accounts[entry.accountID]?.name ?? tr("its account")
        switch doubt.sort {
        case .nearMiss:
            let isDearer = other.amount != entry.amount && other.amount.currency == entry.amount.currency
            return Prompt(
                question: tr("Is this the same payment?"), reason: tr("The statement has \(reported.dotted)"),
                yes: isDearer ? tr("Merge as \(formats.money(other.amount))") : tr("Merge"), no: tr("Keep both"))
        case .sheet:
            let rest = [
                ledger.categories[other.categoryID]?.name ?? "", other.merchant.isEmpty ? "" : other.note.oneLine,
            ]
            return Prompt(
                question: tr("Use the sheet's version?"), reason: tr("The sheet had \((reported + rest).dotted)"),
                yes: tr("Use the sheet's"), no: tr("Keep this"))
        case .twin:
            return Prompt(
                question: tr("Is this the same payment?"), reason: tr("Your bank reported \(reported.dotted)"),
                yes: tr("Merge"),
                no: tr("Keep both"))
        case .transfer:
            return Prompt(
                question: tr("Is this a move between your own accounts?"),
                reason: tr(
                    """
                    The same amount left \(account) and reached \(ledger.accounts[other.accountID]?.name ?? tr("another")). If \
                    so, it is neither spending nor income
                    """),
                yes: tr("Yes, and from now on"), no: tr("No"))
        case .unlisted:
            return Prompt(
                question: tr("Was this never charged?"),
                reason: tr(
                    """
                    A message reported it on \(formats.date(entry.day)), but the statement of \(account) does not \
                    list it. It may have been a hold, as hotels and petrol stations make
                    """),
                yes: tr("Remove it"), no: tr("Keep it"))
        case .repayment:
            let owed = (try? ledger.debts.all(of: doubt.debtor).map { formats.money($0.amount) }) ?? []
            return Prompt(
                question: tr("Is this \(doubt.debtor) paying you back?"),
                reason: tr("\(doubt.debtor) owes you \(owed.listed()). A repayment is not income"),
                yes: tr("Yes, it settles that"), no: tr("No"))
        case .jointCard:
            return Prompt(
                question: tr("Are both phones told of one card?"),
                reason: tr(
                    """
                    Two phones keep getting the same messages from \(ledger.accounts[entry.accountID]?.bank ?? tr("one app")). \
                    If it is one joint account, each payment will count once
                    """),
                yes: tr("Yes, one account"), no: tr("No, two"))
        }
    }

    package func prompt(for held: HeldMessage) -> Prompt {
        guard held.twinID == nil else {
            return Prompt(
                question: tr("Is this another payment?"), reason: formats.clause(held.reason).capitalisedFirst,
                yes: tr("Yes, record it"),
                no: tr("No, the same"))
        }
        return Prompt(
            question: tr("Is this a payment?"), reason: tr("Outlay is unsure, as \(formats.clause(held.reason))"),
            yes: tr("Yes, record it"),
            no: tr("No"))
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
