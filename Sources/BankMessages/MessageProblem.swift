import Core

/// Why a message or a pattern was refused.
package enum MessageProblem: Sendable {
    case tooLarge(bytes: Int)
    case patternLength(limit: Int)
    case brokenPattern(position: Int, cause: String)
    case runawayPattern
    case noSuchGroup(String)
    case noAmountGroup
}

extension Problem {
    init(_ cause: MessageProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
