import Core
import Intake
import Store

extension IntakeProblem: Worded {
    var words: String {
        switch self {
        case .nothingToLearn:
            "No bank reported that entry, so there is nothing to learn. Delete it plainly."
        case .notATag(let written):
            "\(written.quoted) is not a tag. Use letters and digits, as in #rome."
        case .nothingSelected:
            "No entries are selected. Choose some first."
        case .emptyList:
            "The list is empty. Type an amount first."
        case .partsExceed(let whole, let locale):
            "The parts come to more than \(whole.written(in: locale)). Remove one, or make one smaller."
        case .tooManyItems(let limit):
            "A list has at most \(limit) items. Save it in two."
        case .itemsNotAllIn(let currency):
            "All the items must be in \(currency). Change those that are not."
        case .nothingToUndo:
            "There is nothing to undo."
        case .importTooOld:
            "That import cannot be undone any more. Select its entries and delete them."
        case .nothingToDelete:
            "There is no entry to delete."
        case .questionGone:
            "That is no longer in the Inbox. Look for its entry on Home."
        case .messageGone:
            "That message is no longer in the Inbox. Look for its entry on Home."
        case .reminderGone:
            "That reminder is gone already."
        case .idTaken:
            "An entry with that id exists already. Edit it, or use a new id."
        case .entryIntoItself:
            "An entry cannot merge into itself. Choose another."
        case .notOnePayment:
            """
            Those cannot be one payment: they go different ways, or the first is part of another. Delete one \
            instead.
            """
        case .onlyOneSighting:
            "That entry has only one report, so there is nothing to take apart."
        case .accountIntoItself:
            "An account cannot merge into itself. Choose another."
        case .goalHoldsLess(let name, let saved, let locale):
            "\(name) holds only \(saved.written(in: locale)). Take out less."
        case .clockFarAhead(let today):
            """
            The clock says \(today), more than a year after the last change, so no bill was posted. Is that right? \
            If so, add or change any entry. If not, correct the clock.
            """
        case .severalAccounts(let count):
            "The file holds \(count) accounts, so no one account can be chosen. Import it without."
        case .unnamedAccount:
            "The account has no name. Give one, or leave the choice to Outlay."
        case .uploadGone:
            "That file has been imported, or is no longer here. Choose it again."
        }
    }
}
