import Foundation
import SQLite

/// Lends connections to the server's threads. Their number is fixed, so memory stays flat under load.
package final class LedgerPool: @unchecked Sendable {
    package let folder: DataFolder
    package let surroundings: Surroundings
    private let vacancies = DispatchSemaphore(value: 4)
    /// SQLite makes a second writer poll; queueing here is fair, and leaves connections free for readers.
    private let writerTurn = NSLock()
    private let idleLock = NSLock()
    private var idle: [Ledger]
    private let open: @Sendable () throws -> Ledger

    /// - Parameter open: Makes one more connection.
    package init(open: @escaping @Sendable () throws -> Ledger) throws {
        let first = try open()
        self.open = open
        folder = first.folder
        surroundings = first.surroundings
        idle = [first]
    }

    package func read<Value>(_ body: (Ledger) throws -> Value) throws -> Value {
        try borrow { ledger in try ledger.read { try body(ledger) } }
    }

    /// Lends a connection for making changes.
    package func write<Value>(_ body: (Ledger) throws -> Value) throws -> Value {
        try writerTurn.withLock {
            try borrow(body)
        }
    }

    /// For a write that has somewhere else to go: it leaves the queue if its turn does not come soon.
    package func writePromptly<Value>(_ body: (Ledger) throws -> Value) throws -> Value {
        let hasTurn = writerTurn.lock(before: Date(timeIntervalSinceNow: 0.25))
        defer { if hasTurn { writerTurn.unlock() } }
        return try borrow(body)
    }

    /// For a write that can be left out. It gives up soon if another is writing, here or in another process.
    package func writeIfFree(_ body: (Ledger) throws -> Void) throws {
        guard writerTurn.lock(before: Date(timeIntervalSinceNow: 0.1)) else { return }
        defer { writerTurn.unlock() }
        try borrow { ledger in try ledger.database.waiting(milliseconds: 100) { try body(ledger) } }
    }

    /// Lends a connection for long work, which takes the lock itself if it comes to write.
    package func borrow<Value>(_ body: (Ledger) throws -> Value) throws -> Value {
        vacancies.wait()
        defer { vacancies.signal() }
        // A restore moves a damaged file aside, and what was written to that would be lost.
        let current = folder.file?.number
        let kept = idleLock.withLock {
            if let current { idle.removeAll { $0.fileNumber != current } }
            return idle.popLast()
        }
        let ledger = try kept ?? open()
        defer { idleLock.withLock { idle.append(ledger) } }
        // What it remembers may be from before another connection wrote.
        ledger.database.tableChanged(nil)
        return try ledger.reportingFailure { try body(ledger) }
    }
}
