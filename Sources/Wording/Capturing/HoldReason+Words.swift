import BankMessages
import Core
import Intake

extension Formats {
    /// What follows "as".
    package func clause(_ reason: HoldReason) -> String {
        switch reason {
        case .unsure(let why): why.clause
        case .ruledOut(let reason): reason.explanation
        case .twin(_, .repeated): "the same words came a moment before, and were recorded"
        case .twin(let twin, .otherSource): "another app or phone reported \(describe(twin)) at the same moment"
        case .twin(let twin, .typed): "you typed \(describe(twin)) at about that time"
        case .twin(let twin, .listed): "a statement has \(describe(twin)) on \(date(twin.day))"
        case .twin(let twin, .similar): "\(describe(twin)) on \(date(twin.day)) may be the same payment"
        case .dismissed: "you dismissed it"
        case .worded(let text): text
        }
    }
}

extension Uncertainty {
    var clause: String {
        switch sort {
        case .mayBeSummary: "it may be a summary, a reward or a cancellation"
        case .mayBeFee: "it may be only a fee"
        case .noCurrency: "the amount has no currency"
        case .mayBeBalance: "the amount may be a balance or a limit"
        case .noPayee: "it does not say who was paid"
        case .severalAmounts: "it has more than one amount"
        case .noDirection: "it does not say which way the money went"
        case .mayBeAnothers: "it may be someone else who was paid"
        case .titleDisagrees: "its title and its text disagree"
        case .mayBeRepayment: "it may be a card's repayment"
        case .mayBeTransfer: "it may be a move between your accounts"
        case .mayBeNoPayment: "it may not be a payment"
        case .noAmount: "it needs an amount"
        case .unclearPhrase: "it needs a clear amount and day"
        case .twoReadings: "its amount has two readings"
        case .mayBeRefund: "it may be a refund"
        case .looksDeclined: "a pattern matched, but it looks declined"
        case .hiddenText: "Android hid its text"
        case .mayBeRecorded: "it may be a payment that is recorded"
        case .mayBeOtherKind: "it may be plain spending or income"
        case .contradicted: "a statement showed that one like it was misread"
        case .totalUnconfirmed: "the receipt's other figures do not bear out its total"
        case .modelDiffers: "only the language model read it this way"
        case .unverifiedSender: "your mail provider could not verify who sent it"
        case .newSender: "it is the first from \(detail). Once you say yes, their mail records itself"
        case .objection: "it may be \((RuledOut(rawValue: detail) ?? .notice).explanation)"
        case .patternWithoutAmount: "the pattern \(detail.quoted) found no amount"
        }
    }
}

extension RuledOut {
    package var explanation: String {
        switch self {
        case .code: "a one-time code"
        case .declined: "a declined payment"
        case .approval: "a request for approval"
        case .future: "a reminder, or a payment still to come"
        case .request: "a request for money"
        case .offer: "an offer"
        case .notice: "a notice"
        case .shipping: "news of a delivery"
        case .unpaid: "a payment that has not been made"
        case .noPayment: "no payment in it"
        case .pattern: "one of your patterns"
        case .lesson: "you said that its like is not a payment"
        }
    }
}
