import BankMessages
import Core
import Intake

extension Formats {
    /// What follows "as".
    package func clause(_ reason: HoldReason) -> String {
        switch reason {
        case .unsure(let why): why.clause
        case .ruledOut(let reason): reason.explanation
        case .twin(_, .repeated): tr("the same words came a moment before, and were recorded")
        case .twin(let twin, .otherSource): tr("another app or phone reported \(describe(twin)) at the same moment")
        case .twin(let twin, .typed): tr("you typed \(describe(twin)) for that day")
        case .twin(let twin, .listed): tr("a statement has \(describe(twin)) on \(date(twin.day))")
        case .twin(let twin, .similar): tr("\(describe(twin)) on \(date(twin.day)) may be the same payment")
        case .dismissed: tr("you dismissed it")
        case .worded(let text): text
        }
    }
}

extension Uncertainty {
    var clause: String {
        switch sort {
        case .mayBeSummary: tr("it may be a summary, a reward or a cancellation")
        case .mayBeFee: tr("it may be only a fee")
        case .noCurrency: tr("the amount has no currency")
        case .mayBeBalance: tr("the amount may be a balance or a limit")
        case .noPayee: tr("it does not say who was paid")
        case .severalAmounts: tr("it has more than one amount")
        case .noDirection: tr("it does not say which way the money went")
        case .mayBeAnothers: tr("it may be someone else who was paid")
        case .titleDisagrees: tr("its title and its text disagree")
        case .mayBeRepayment: tr("it may be a card's repayment")
        case .mayBeTransfer: tr("it may be a move between your accounts")
        case .mayBeNoPayment: tr("it may not be a payment")
        case .noAmount: tr("it needs an amount")
        case .unclearPhrase: tr("it needs a clear amount and day")
        case .twoReadings: tr("its amount has two readings")
        case .mayBeRefund: tr("it may be a refund")
        case .looksDeclined: tr("a pattern matched, but it looks declined")
        case .hiddenText: tr("Android hid its text")
        case .mayBeRecorded: tr("it may be a payment that is recorded")
        case .mayBeOtherKind: tr("it may be plain spending or income")
        case .contradicted: tr("a statement showed that one like it was misread")
        case .totalUnconfirmed: tr("the receipt's other figures do not bear out its total")
        case .modelDiffers: tr("only the language model read it this way")
        case .unverifiedSender: tr("your mail provider could not verify who sent it")
        case .newSender: tr("it is the first from \(detail). Once you say yes, their mail records itself")
        case .objection: tr("it may be \((RuledOut(rawValue: detail) ?? .notice).explanation)")
        case .patternWithoutAmount: tr("the pattern \(detail.quoted) found no amount")
        }
    }
}

extension RuledOut {
    package var explanation: String {
        switch self {
        case .code: tr("a one-time code")
        case .declined: tr("a declined payment")
        case .approval: tr("a request for approval")
        case .future: tr("a reminder, or a payment still to come")
        case .request: tr("a request for money")
        case .offer: tr("an offer")
        case .notice: tr("a notice")
        case .shipping: tr("news of a delivery")
        case .unpaid: tr("a payment that has not been made")
        case .noPayment: tr("no payment in it")
        case .pattern: tr("one of your patterns")
        case .lesson: tr("you said that its like is not a payment")
        }
    }
}
