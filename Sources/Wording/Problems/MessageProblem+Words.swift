import BankMessages
import Core

extension MessageProblem: Worded {
    var words: String {
        switch self {
        case .tooLarge(let bytes):
            tr("The message is larger than \(bytes >> 10) KB. Send only its text.")
        case .patternLength(let limit):
            tr("A pattern needs 1 to \(limit) characters.")
        case .brokenPattern(let position, let cause):
            tr("The pattern is broken at position \(position): \(cause).")
        case .runawayPattern:
            tr("The pattern ran past the match limit and was stopped. Avoid a repeat inside a repeat, such as (a+)+.")
        case .noSuchGroup(let pair):
            tr("\(pair.quoted) does not name one of the pattern's groups. Write it like amount=sum, merchant=shop.")
        case .noAmountGroup:
            tr("The pattern has no group for the amount. Mark it like (?<amount>[\\d.,]+).")
        }
    }
}
