import Core
import Foundation
import SQLite

/// One connection to the stored ledger, for one thread at a time.
///
/// Look things up inside `read`, and alter them inside `change`. Several connections, in any processes, may be open.
package final class Ledger: Transaction {
    package let folder: DataFolder
    package let surroundings: Surroundings
    package let database: Database
    let fileNumber: UInt64?
    /// The code of the language of whoever is using this connection, where that is known.
    package var language: String?
    private let cache = Cache()
    /// Why a value that cannot throw could not be read.
    private var unreportedFailure: (any Error)?

    /// - Parameter safeguard: Runs before a ledger that holds something is migrated.
    package init(folder: DataFolder, surroundings: Surroundings, safeguard: (Ledger) throws -> Void) throws {
        self.folder = folder
        self.surroundings = surroundings
        try folder.prepare()
        fileNumber = folder.file?.number
        database = try Self.explainingFailures(in: folder) { try Database(path: folder.ledgerFile) }
        database.tableChanged = { [weak cache] in cache?.forget(valuesFrom: $0) }
        try Self.explainingFailures(in: folder) {
            try database.define("searchable", as: \.searchable)
            try database.migrate(applicationID: Schema.applicationID, through: Schema.migrations) {
                try FirstRun(ledger: self).seed()
            } safeguard: {
                try safeguard(self)
            }
            _ = try value(of: Settings.cached)
        }
    }

    /// Opens a copy that is thrown away afterwards, and so needs no backup before it is migrated.
    package convenience init(scratchCopyIn folder: DataFolder, surroundings: Surroundings) throws {
        try self.init(folder: folder, surroundings: surroundings) { _ in }
    }

    package var ledger: Ledger { self }
    package var settings: Settings { value(of: Settings.cached, otherwise: Settings()) }
    package var now: Date { surroundings.now() }
    package var today: Day { surroundings.today ?? Day(now, in: timeZone) }
    package var timeZone: TimeZone { value(of: Settings.cachedZone, otherwise: .gmt) }

    /// An amount in the main currency.
    package func money(_ minorUnits: Int) -> Money { Money(minorUnits, settings.currency) }

    package func value<Value>(of cached: Cached<Value>) throws -> Value { try cache.value(of: cached, in: self) }

    /// For a lookup that cannot throw. If the value cannot be read, the transaction fails at its end.
    package func value<Value>(of cached: Cached<Value>, otherwise standIn: @autoclosure () -> Value) -> Value {
        do {
            return try value(of: cached)
        } catch {
            unreportedFailure = error
            return standIn()
        }
    }

    /// Runs the body against one snapshot, so that its figures agree with each other.
    package func read<Value>(_ body: () throws -> Value) throws -> Value {
        try Self.explainingFailures(in: folder) { try database.read { try reportingFailure(body) } }
    }

    /// For bookkeeping that is no change to the user's data, and so is not numbered or undone.
    package func write<Value>(_ body: () throws -> Value) throws -> Value {
        try Self.explainingFailures(in: folder) { try database.write { try reportingFailure(body) } }
    }

    /// Runs the body as if it were a change, and stores nothing of it.
    package func rehearse<Value>(_ body: (Change) throws -> Value) throws -> Value {
        try Self.explainingFailures(in: folder) {
            try database.rehearse { try reportingFailure { try body(Change(ledger: self, author: .outlay)) } }
        }
    }

    /// A value that could not be read outranks whatever the body made of its stand-in.
    func reportingFailure<Value>(_ body: () throws -> Value) throws -> Value {
        let outcome = Result(catching: body)
        if let failure = unreportedFailure.take() { throw failure }
        return try outcome.get()
    }

    package static func explainingFailures<Value>(in folder: DataFolder, _ body: () throws -> Value) throws -> Value {
        let file = folder.ledgerFile
        do {
            return try body()
        } catch MigrationError.newerFile(let version) {
            throw Problem(.newerLedger(file: file, format: version), reason: .unavailable)
        } catch MigrationError.foreignFile {
            throw Problem(.notALedger(file: file), reason: .unavailable)
        } catch let error as DatabaseError {
            switch error.cause {
            case .cannotWrite: throw folder.cannotWrite(error.description)
            case .diskFull: throw folder.fullDisk
            case .busy: throw Problem(.locked(file: file), reason: .unavailable)
            case .damaged:
                throw Problem(.damaged(file: file, cause: error.description), reason: .damaged)
            case .interrupted: throw Problem(.stopped, reason: .conflict)
            case .constraint, .other: throw error
            }
        }
    }
}
