import Core
import Foundation
import SQLite
import Store

/// Payments that arrived while long work had the ledger, each safe in a file of its own until the lock is free.
package struct Spool: Subject {
    package let transaction: Ledger

    private var path: String { "\(ledger.folder.path)/spool" }

    /// The files of those that the ledger would not take after all.
    package var refused: [String] { files(ending: ".refused") }

    package var isEmpty: Bool { files(ending: ".json").isEmpty }

    /// Takes them all in, in the order they came, unless another writer has the ledger.
    package func emptyIfFree() throws {
        guard !database.isInTransaction else { return }
        do { try database.waiting(milliseconds: 0, empty) } catch let problem as Problem where problem.isOfLock {}
    }

    /// Within a transaction it does nothing, since a file may go only once its change is on disk.
    func empty() throws {
        guard !database.isInTransaction else { return }
        for file in files(ending: ".json") {
            // Another process may have taken it in since it was listed.
            guard let bytes = FileManager.default.contents(atPath: file) else { continue }
            do {
                try takeIn(SpooledPayment(stored: JSON(parsing: bytes)))
                unlink(file)
            } catch let problem as Problem where !problem.isOfStorage {
                rename(file, file + ".refused")
            }
        }
    }

    /// Makes a write, unless one and the same piece of work keeps the lock for longer than anyone should wait.
    func unlessBlocked<Value>(_ write: () throws -> Value) throws -> Value? {
        while true {
            let latest = try ledger.read(ledger.changes.latest)
            do {
                return try database.waiting(milliseconds: isEmpty ? 250 : 0, write)
            } catch let problem as Problem where problem.isOfLock {
                if try ledger.read(ledger.changes.latest) == latest { return nil }
            }
        }
    }

    /// When this returns, it is on disk.
    func keep(_ payment: SpooledPayment) throws {
        let moment = Int(now.timeIntervalSince1970 * 1_000_000)
        let file = "\(try ledger.folder.subfolder("spool"))/\(moment)-\(payment.entryID).json"
        try SafeFile.write(to: file) { try $0(Data(payment.stored.text.utf8)) }
        // The long work may have ended, and looked here, a moment ago.
        try? emptyIfFree()
    }

    private func takeIn(_ payment: SpooledPayment) throws {
        _ = try ledger.write { try ledger.changeOnce(by: payment.author, payment.record) }
    }

    private func files(ending: String) -> [String] {
        guard access(path, F_OK) == 0 else { return [] }
        let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        return names.filter { $0.hasSuffix(ending) }.sorted().map { "\(path)/\($0)" }
    }
}

extension Ledger {
    package var spool: Spool { Spool(transaction: self) }
}
