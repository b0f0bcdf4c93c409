import Core
import Entries
import Store

/// What became of a change that has an operation id.
package struct Receipt: Sendable {
    /// The `sequence` of one that waits in the spool, and so has no number yet.
    package static let spooled = 0

    package let sequence: Int
    /// Whether it had been made already.
    package let isReplay: Bool
    /// What `Reception.add` added.
    package var entry: Entry?
}

extension Ledger {
    /// Makes a change, and brings all that is derived into step with it. When this returns, it is on disk.
    package func change<Value>(by author: Author, _ body: (Change) throws -> Value) throws -> Value {
        try emptyingSpool {
            try changes.record(by: author) { change in
                let value = try body(change)
                try change.owing.offerRepaymentsAmongAdded()
                let written = change.written
                try change.entries.finish()
                try subscriptions.find(at: written.merchants.sorted())
                if written.wantsRates { try wantedRates.seek() }
                return value
            }
        }
    }

    /// Makes a change unless its operation id has been seen before.
    @discardableResult
    package func changeOnce(by author: Author, _ body: (Change) throws -> Void) throws -> Receipt {
        try emptyingSpool {
            try write {
                if let earlier = try changes.earlierSending(by: author) {
                    return Receipt(sequence: earlier, isReplay: true)
                }
                return try change(by: author) { change in
                    try body(change)
                    return Receipt(sequence: change.sequence, isReplay: false)
                }
            }
        }
    }

    /// What was acknowledged earlier comes first, and what arrived meanwhile follows at once.
    private func emptyingSpool<Value>(around write: () throws -> Value) throws -> Value {
        try spool.empty()
        defer { try? spool.emptyIfFree() }
        return try write()
    }
}
