import Core
import SQLite

/// Lets the user give up long work from another thread.
package struct Stop: Sendable {
    private let interruption = Interruption()

    package init() {}

    package func request() { interruption.raise() }

    /// Fails as soon as a stop is requested. Use it inside a transaction, so that the failure takes everything back.
    package func watching<Value>(_ body: () throws -> Value) throws -> Value {
        let outcome = interruption.watching { Result(catching: body) }
        guard !interruption.isRaised else { throw Problem(.stopped, reason: .conflict) }
        return try outcome.get()
    }
}
