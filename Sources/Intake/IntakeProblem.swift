import Core
import Foundation
import Matching

/// Why a change could not be made.
package enum IntakeProblem: Sendable {
    case nothingToLearn
    case notATag(String)
    case nothingSelected
    case emptyList
    case partsExceed(Money, locale: Locale)
    case tooManyItems(limit: Int)
    case itemsNotAllIn(Currency)
    case nothingToUndo
    case importTooOld
    case nothingToDelete
    case questionGone
    case messageGone
    case reminderGone
    case idTaken
    case entryIntoItself
    case notOnePayment
    case onlyOneSighting
    case accountIntoItself
    case goalHoldsLess(String, saved: Money, locale: Locale)
    case clockFarAhead(today: Day)
    case severalAccounts(count: Int)
    case unnamedAccount
    case uploadGone
    case alreadyEven, notAPaymentOut, notAPaymentIn, notOwed, partIsOwed, questionNotUnderstood
    case owedExceeds(Money, locale: Locale)
    case debtInOtherCurrency(Currency)
    case unknownSubject(String)
}

extension Problem {
    init(_ cause: IntakeProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
