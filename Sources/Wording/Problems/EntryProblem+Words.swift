import Core
import Entries
import Store

extension EntryProblem: Worded {
    var words: String {
        switch self {
        case .accountExists(let name):
            tr("There is an account \(name.quoted) already. Merge the two, or choose another name.")
        case .longAccountName(let limit):
            tr("The name is longer than \(limit) characters. Shorten it.")
        case .noSuchAccount(let written):
            tr("There is no account \(written.quoted). List the accounts to find it.")
        case .vagueAccount(let written, let rivals):
            tr("\(written.quoted) could be \(rivals.listed(with: "or")). Give more of the name.")
        case .noSuchCategory(let text, let among):
            tr("There is no category \(text.quoted). ")
                + (among.closest(to: text).map { tr("Did you mean \($0)?") }
                    ?? tr("Add it first, or use \(among.listed(with: "or"))."))
        case .tooManyCategories(let limit):
            tr("A ledger has at most \(limit) categories. Merge some first.")
        case .categoryIntoItself(let name):
            tr("\(name) cannot merge into itself. Choose another.")
        case .incomeWithSpending(let name, let target):
            tr("One of \(name) and \(target) is for income. Choose two of the same sort.")
        case .badCategoryName(let name):
            tr("\(name.quoted) cannot name a category. Use a word or two, up to 40 characters.")
        case .notOneEmoji(let emoji):
            tr("\(emoji.quoted) is not one emoji. Pick a single one.")
        case .categoryExists(let name):
            tr("There is a category \(name) already. Choose another name, or merge them.")
        case .noAmount:
            tr("There is no amount. Type one, such as 4.50.")
        case .fixedDirection(let of, let only):
            tr("The direction of \(of.rawValue) is always “\(only)”. Change the kind instead.")
        case .notAnObject:
            tr("The body must be a JSON object, such as {\"note\": \"lunch\"}.")
        case .noSuchField(let name):
            tr("An entry has no \(name.quoted). It has \(EntryField.allCases.map(\.rawValue).listed()).")
        case .badCharge:
            tr("“charged” must be null, or an object with an amount and a currency.")
        case .notAString(let field):
            tr("“\(field)” must be a string. Put it in quotation marks.")
        case .noSuchEntry(let id):
            tr("There is no entry \(id.quoted). List the entries to find its id.")
        case .noSuchAttachment:
            tr("There is no such attachment. It may have been removed.")
        case .tooManyAttachments(let limit):
            tr("An entry holds at most \(limit) attachments. Remove one first.")
        case .deletedEntry:
            tr("That entry was deleted. Add it again if you need it.")
        case .shortID(let prefix):
            tr("\(prefix.quoted) is too short for an id. Give four characters or more.")
        case .vagueID(let prefix, let rivals):
            tr("\(prefix.quoted) starts \(rivals.listed()). Give more of the id.")
        case .zeroAmount:
            tr("The amount must be more than zero. Type what was paid.")
        case .dayOutOfRange(let day):
            tr("\(day) is not between \(Day.earliest) and \(Day.latest). Choose another day.")
        case .longText(let field, let limit):
            tr("The \(field) is longer than \(limit) characters. Shorten it.")
        case .splitInTwoCurrencies:
            tr("A split's parts share one currency. Remove the other parts, then change it.")
        case .splitExceedsWhole:
            tr("A split's parts must add up to the whole. Split it again to give this one more.")
        case .noSuchPattern(let name):
            tr("There is no pattern \(name.quoted). List the patterns to find it.")
        case .unnamedPattern:
            tr("A pattern needs a name, such as your bank's.")
        case .tooManyPatterns(let limit):
            tr("A ledger has at most \(limit) patterns. Remove some first.")
        case .noSuchRule(let name):
            tr("There is no rule \(name.quoted). List the rules to find it.")
        case .badKeyword(let limit):
            tr("A rule needs a keyword of 1 to \(limit) characters, such as a shop's name.")
        case .rateForMainCurrency(let main):
            tr("\(main) is the main currency. Set a rate for another one.")
        case .noManualRate(let currency, let day):
            tr("\(currency) has no manual rate\(day.map { tr(" from \($0)") } ?? "") to remove.")
        case .noSuchPerson(let name):
            tr("There is nobody called \(name.quoted). Add them to the people first.")
        case .badPersonName:
            tr("A person needs a name of 1 to 60 characters, such as Ada.")
        case .notAShare(let limit):
            tr("A share is a whole number from 1 to \(limit), such as 60 beside another's 40.")
        case .noSuchImport(let id):
            tr("There is no import \(id.quoted). Import a file first.")
        }
    }
}
