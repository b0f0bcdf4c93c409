import Core
import Matching

/// Why an entry, or something that it refers to, was refused.
package enum EntryProblem: Sendable {
    case accountExists(String)
    case longAccountName(limit: Int)
    case noSuchAccount(String)
    case vagueAccount(String, rivals: [String])
    case noSuchCategory(String, among: [String])
    case tooManyCategories(limit: Int)
    case categoryIntoItself(String)
    case incomeWithSpending(String, target: String)
    case badCategoryName(String)
    case notOneEmoji(String)
    case categoryExists(String)
    case noAmount
    case fixedDirection(of: Entry.Kind, only: Entry.Direction)
    case notAnObject
    case noSuchField(String)
    case badCharge
    case notAString(EntryField)
    case noSuchEntry(String)
    case deletedEntry
    case noSuchAttachment
    case tooManyAttachments(limit: Int)
    case shortID(String)
    case vagueID(String, rivals: [String])
    case zeroAmount
    case dayOutOfRange(Day)
    case longText(EntryField, limit: Int)
    case splitInTwoCurrencies
    case splitExceedsWhole
    case noSuchPattern(String)
    case unnamedPattern
    case tooManyPatterns(limit: Int)
    case noSuchRule(String)
    case badKeyword(limit: Int)
    case rateForMainCurrency(Currency)
    case noManualRate(Currency, day: Day?)
    case noSuchImport(String)
    case noSuchPerson(String)
    case badPersonName
    case notAShare(limit: Int)
}

extension Problem {
    init(_ cause: EntryProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
