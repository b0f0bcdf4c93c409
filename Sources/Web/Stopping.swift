import HTML
import HTTP
import Store
import Synchronization

/// The progress and the Stop button that a long job's form shows.
enum Stopping {
    private struct Work {
        let stop: Stop
        var percent: Int?
    }

    private static let address = "/stop"
    /// By ledger and device: each stops only its own work.
    private static let running = Mutex<[String: Work]>([:])

    static let routes = [
        Route(.post, address, access: .read) { visit in
            running.withLock { $0[key(of: visit)] }?.stop.request()
            return .json([:])
        }
    ]

    /// Runs work that the same device can stop meanwhile.
    static func offered<Value>(to visit: Visit, _ body: (Stop) throws -> Value) rethrows -> Value {
        let stop = Stop()
        running.withLock { $0[key(of: visit)] = Work(stop: stop) }
        defer { running.withLock { $0[key(of: visit)] = nil } }
        return try body(stop)
    }

    static func note(percent: Int, for visit: Visit) { running.withLock { $0[key(of: visit)]?.percent = percent } }
    static func percentDone(for visit: Visit) -> Int? { running.withLock { $0[key(of: visit)]?.percent } }

    /// Marks the form that starts such work.
    static func shown(as doing: String) -> Attribute { .all(.set("data-doing", doing), .set("data-stop", address)) }

    private static func key(of visit: Visit) -> String { "\(visit.deviceID) \(visit.ledger.folder.path)" }
}
