import Core
import Intake
import Store

extension IntakeProblem: Worded {
    var words: String {
        switch self {
        case .nothingToLearn:
            tr("No bank reported that entry, so there is nothing to learn. Delete it plainly.")
        case .notATag(let written):
            tr("\(written.quoted) is not a tag. Use letters and digits, as in #rome.")
        case .nothingSelected:
            tr("No entries are selected. Choose some first.")
        case .emptyList:
            tr("The list is empty. Type an amount first.")
        case .partsExceed(let whole, let locale):
            tr("The parts come to more than \(whole.written(in: locale)). Remove one, or make one smaller.")
        case .tooManyItems(let limit):
            tr("A list has at most \(limit) items. Save it in two.")
        case .itemsNotAllIn(let currency):
            tr("All the items must be in \(currency). Change those that are not.")
        case .nothingToUndo:
            tr("There is nothing to undo.")
        case .importTooOld:
            tr("That import cannot be undone any more. Select its entries and delete them.")
        case .nothingToDelete:
            tr("There is no entry to delete.")
        case .questionGone:
            tr("That is no longer in the Inbox. Look for its entry on Home.")
        case .messageGone:
            tr("That message is no longer in the Inbox. Look for its entry on Home.")
        case .reminderGone:
            tr("That reminder is gone already.")
        case .idTaken:
            tr("An entry with that id exists already. Edit it, or use a new id.")
        case .entryIntoItself:
            tr("An entry cannot merge into itself. Choose another.")
        case .notOnePayment:
            tr(
                """
                Those cannot be one payment: they go different ways, or the first is part of another. Delete one \
                instead.
                """)
        case .onlyOneSighting:
            tr("That entry has only one report, so there is nothing to take apart.")
        case .accountIntoItself:
            tr("An account cannot merge into itself. Choose another.")
        case .goalHoldsLess(let name, let saved, let locale):
            tr("\(name) holds only \(saved.written(in: locale)). Take out less.")
        case .clockFarAhead(let today):
            tr(
                """
                The clock says \(today), more than a year after the last change, so no bill was posted. Is that right? \
                If so, add or change any entry. If not, correct the clock.
                """)
        case .severalAccounts(let count):
            tr("The file holds \(count) accounts, so no one account can be chosen. Import it without.")
        case .unnamedAccount:
            tr("The account has no name. Give one, or leave the choice to Outlay.")
        case .alreadyEven:
            tr("Nobody owes anything, so there is nothing to settle.")
        case .notAPaymentOut:
            tr("Only money that you paid to someone else can be owed. Choose another entry.")
        case .notAPaymentIn:
            tr("Only money that came in from outside can repay a debt, and only once. Choose another entry.")
        case .notOwed:
            tr("Nobody owes that entry. Choose the part that is owed.")
        case .partIsOwed:
            tr("A part of this payment is owed or repaid. Take that back before you split it again.")
        case .owedExceeds(let whole, let locale):
            tr("What is owed must be a part of the \(whole.written(in: locale)) that was paid, in that currency.")
        case .debtInOtherCurrency(let currency):
            tr("The debt is in \(currency), and a rate is missing. Set one, then try again.")
        case .questionNotUnderstood:
            tr("Outlay did not understand that question. Ask one like “How much did I spend on food last month?”")
        case .unknownSubject(let subject):
            tr(
                "No category or entry has \(subject.quoted), so Outlay may have misunderstood. Name a category or a shop."
            )
        case .uploadGone:
            tr("That file has been imported, or is no longer here. Choose it again.")
        }
    }
}
