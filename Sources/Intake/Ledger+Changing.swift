import Entries
import Store

/// What became of a change that has an operation id.
package struct Receipt: Sendable {
    package let sequence: Int
    /// Whether it had been made already.
    package let isReplay: Bool
}

extension Ledger {
    /// Makes a change, and brings all that is derived into step with it. When this returns, it is on disk.
    package func change<Value>(by author: Author, _ body: (Change) throws -> Value) throws -> Value {
        try changes.record(by: author) { change in
            let value = try body(change)
            let written = change.written
            try change.entries.finish()
            try subscriptions.find(at: written.merchants.sorted())
            if written.wantsRates { try wantedRates.seek() }
            return value
        }
    }

    /// Makes a change unless its operation id has been seen before.
    @discardableResult
    package func changeOnce(by author: Author, _ body: (Change) throws -> Void) throws -> Receipt {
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
