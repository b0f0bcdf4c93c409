/// A failure that a person can act on. Its cause carries the facts, which `Wording` makes a message of.
///
/// The faces turn the reason into an exit status or an HTTP status.
package struct Problem: Error {
    package enum Reason: Sendable {
        case invalid, ambiguous, notFound, deleted, conflict, tooLarge, tooMany, unavailable
        /// The ledger's file is.
        case damaged
    }

    package let reason: Reason
    /// A case of the enum that each module has for this, such as `ValueProblem`.
    package let cause: any Sendable

    package init(cause: some Sendable, reason: Reason) {
        self.reason = reason
        self.cause = cause
    }

    /// Whether the fault lies with the ledger or its disk, and not with what was given to it.
    package var isOfStorage: Bool { reason == .unavailable || reason == .damaged }
}
