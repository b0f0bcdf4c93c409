import Core

/// Why a mail could not be read at all.
package enum MailProblem: Sendable {
    case tooLarge(bytes: Int)
    case noLibrary
    case notAMail
}

extension Problem {
    init(_ cause: MailProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
