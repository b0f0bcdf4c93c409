import Core

/// Why an archive could not be read or written.
package enum ZipProblem: Sendable {
    case damagedMember(String)
    case notWritten(cause: String?)
}

extension Problem {
    init(_ cause: ZipProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
