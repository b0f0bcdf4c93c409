import Synchronization

/// Once raised, from any thread, it fails every statement of the work that it watches.
package final class Interruption: Sendable {
    @TaskLocal private static var current: Interruption?
    private let flag = Atomic(false)

    package init() {}

    static var isWanted: Bool { current?.isRaised == true }

    package var isRaised: Bool { flag.load(ordering: .relaxed) }

    package func raise() { flag.store(true, ordering: .relaxed) }

    package func watching<Value>(_ body: () throws -> Value) rethrows -> Value {
        try Self.$current.withValue(self, operation: body)
    }
}
