import Core
import Entries
import Store

extension EntryProblem: Worded {
    var words: String {
        switch self {
        case .accountExists(let name):
            "There is an account \(name.quoted) already. Merge the two, or choose another name."
        case .longAccountName(let limit):
            "The name is longer than \(limit) characters. Shorten it."
        case .noSuchAccount(let written):
            "There is no account \(written.quoted). List the accounts to find it."
        case .vagueAccount(let written, let rivals):
            "\(written.quoted) could be \(rivals.listed(with: "or")). Give more of the name."
        case .noSuchCategory(let text, let among):
            "There is no category \(text.quoted). "
                + (among.closest(to: text).map { "Did you mean \($0)?" }
                    ?? "Add it first, or use \(among.listed(with: "or")).")
        case .tooManyCategories(let limit):
            "A ledger has at most \(limit) categories. Merge some first."
        case .categoryIntoItself(let name):
            "\(name) cannot merge into itself. Choose another."
        case .incomeWithSpending(let name, let target):
            "One of \(name) and \(target) is for income. Choose two of the same sort."
        case .badCategoryName(let name):
            "\(name.quoted) cannot name a category. Use a word or two, up to 40 characters."
        case .notOneEmoji(let emoji):
            "\(emoji.quoted) is not one emoji. Pick a single one."
        case .categoryExists(let name):
            "There is a category \(name) already. Choose another name, or merge them."
        case .noAmount:
            "There is no amount. Type one, such as 4.50."
        case .fixedDirection(let of, let only):
            "The direction of \(of.rawValue) is always “\(only)”. Change the kind instead."
        case .notAnObject:
            "The body must be a JSON object, such as {\"note\": \"lunch\"}."
        case .noSuchField(let name):
            "An entry has no \(name.quoted). It has \(EntryField.allCases.map(\.rawValue).listed())."
        case .badCharge:
            "“charged” must be null, or an object with an amount and a currency."
        case .notAString(let field):
            "“\(field)” must be a string. Put it in quotation marks."
        case .noSuchEntry(let id):
            "There is no entry \(id.quoted). List the entries to find its id."
        case .noSuchAttachment:
            "There is no such attachment. It may have been removed."
        case .tooManyAttachments(let limit):
            "An entry holds at most \(limit) attachments. Remove one first."
        case .deletedEntry:
            "That entry was deleted. Add it again if you need it."
        case .shortID(let prefix):
            "\(prefix.quoted) is too short for an id. Give four characters or more."
        case .vagueID(let prefix, let rivals):
            "\(prefix.quoted) starts \(rivals.listed()). Give more of the id."
        case .zeroAmount:
            "The amount must be more than zero. Type what was paid."
        case .dayOutOfRange(let day):
            "\(day) is not between \(Day.earliest) and \(Day.latest). Choose another day."
        case .longText(let field, let limit):
            "The \(field) is longer than \(limit) characters. Shorten it."
        case .splitInTwoCurrencies:
            "A split's parts share one currency. Remove the other parts, then change it."
        case .splitExceedsWhole:
            "A split's parts must add up to the whole. Split it again to give this one more."
        case .noSuchPattern(let name):
            "There is no pattern \(name.quoted). List the patterns to find it."
        case .unnamedPattern:
            "A pattern needs a name, such as your bank's."
        case .tooManyPatterns(let limit):
            "A ledger has at most \(limit) patterns. Remove some first."
        case .noSuchRule(let name):
            "There is no rule \(name.quoted). List the rules to find it."
        case .badKeyword(let limit):
            "A rule needs a keyword of 1 to \(limit) characters, such as a shop's name."
        case .rateForMainCurrency(let main):
            "\(main) is the main currency. Set a rate for another one."
        case .noManualRate(let currency, let day):
            "\(currency) has no manual rate\(day.map { " from \($0)" } ?? "") to remove."
        case .noSuchImport(let id):
            "There is no import \(id.quoted). Import a file first."
        }
    }
}
