import BankMessages
import Core
import Foundation
import Merchants
import Phrases
import SQLite

/// One connection to the stored ledger, for one thread at a time.
///
/// Look things up inside `read`, and alter them inside `change`. Several connections, in any processes, may be open.
package final class Ledger {
    package let folder: DataFolder
    package let surroundings: Surroundings
    /// These are as of the start of the current read or change.
    package private(set) var settings = Settings()
    package private(set) var categories = Categories()
    package private(set) var accounts = Accounts([])
    let database: Database
    let fileNumber: UInt64?
    /// Read when first needed, and kept until the next read or change.
    var knownRules: [Rule]?
    var knownBills: [Bill]?
    var knownLessons: [Rule.Sort: [String: String]] = [:]
    var knownPatterns: [CompiledPattern]?
    var knownPlaces: [Int: Place] = [:]
    let merchants = MerchantCache()
    private var knownZone: (name: String, zone: TimeZone)?

    package convenience init(folder: DataFolder, surroundings: Surroundings) throws {
        try self.init(folder: folder, surroundings: surroundings, isScratchCopy: false)
    }

    /// - Parameter isScratchCopy: Whether it can be migrated with no backup made first.
    init(folder: DataFolder, surroundings: Surroundings, isScratchCopy: Bool) throws {
        self.folder = folder
        self.surroundings = surroundings
        try folder.prepare()
        fileNumber = folder.file?.number
        database = try Self.explainingFailures(in: folder) { try Database(path: folder.ledgerFile) }
        try Self.explainingFailures(in: folder) {
            try database.migrate(applicationID: Schema.applicationID, through: Schema.migrations) {
                try FirstRun(surroundings: surroundings).seed(database)
            } safeguard: {
                if !isScratchCopy { try backUp(before: "update") }
            }
            try reload()
        }
    }

    package var now: Date { surroundings.now() }
    package var today: Day { surroundings.today ?? Day(now, in: timeZone) }

    package var timeZone: TimeZone {
        if let knownZone, knownZone.name == settings[.timezone] { return knownZone.zone }
        let zone = TimeZone.named(settings[.timezone]) ?? .gmt
        knownZone = (settings[.timezone], zone)
        return zone
    }

    package var formats: Formats { Formats(locale: settings.locale, today: today) }

    /// What settles a bare `kr`, `1.200` or `3/4` for this user.
    package func habits() throws -> Habits {
        Habits(
            today: today, currency: settings.currency, others: try recentCurrencies(),
            decimalMark: formats.decimalMark, putsMonthFirst: formats.putsMonthFirst)
    }

    /// Runs the body against one snapshot, so that its figures agree with each other.
    package func read<Value>(_ body: () throws -> Value) throws -> Value {
        try Self.explainingFailures(in: folder) {
            try database.read {
                try reload()
                return try body()
            }
        }
    }

    /// Runs the body as if it were a change, and stores nothing of it.
    func rehearse<Value>(_ body: (Change) throws -> Value) throws -> Value {
        defer { try? reload() }
        return try Self.explainingFailures(in: folder) {
            try database.rehearse {
                try reload()
                return try body(Change(ledger: self, author: .outlay))
            }
        }
    }

    /// For bookkeeping that is no change to the user's data, and so is not numbered or undone.
    func write<Value>(_ body: () throws -> Value) throws -> Value {
        try Self.explainingFailures(in: folder) {
            do {
                return try database.write {
                    try reload()
                    return try body()
                }
            } catch {
                try? reload()
                throw error
            }
        }
    }

    func reload() throws {
        settings = try Settings(in: database)
        categories = try Categories(in: database)
        knownRules = nil
        knownBills = nil
        knownPatterns = nil
        knownPlaces = [:]
        knownLessons = [:]
        try reloadAccounts()
    }

    func reloadAccounts() throws { accounts = try Accounts(in: database) }

    static func explainingFailures<Value>(in folder: DataFolder, _ body: () throws -> Value) throws -> Value {
        let file = folder.ledgerFile
        func unavailable(_ message: String) -> Problem { Problem(message, reason: .unavailable) }
        do {
            return try body()
        } catch MigrationError.newerFile(let version) {
            throw unavailable(
                "\(file) was written by a newer Outlay (format \(version); this one reads up to "
                    + "\(Schema.migrations.count)). Update Outlay to open it. Nothing was changed.")
        } catch MigrationError.foreignFile {
            throw unavailable("\(file) is not an Outlay ledger. Choose another folder with --data.")
        } catch let error as DatabaseError {
            switch error.cause {
            case .cannotWrite: throw folder.cannotWrite(error.description)
            case .diskFull: throw folder.fullDisk
            case .busy: throw unavailable("Another program is keeping \(file) locked. Try again in a moment.")
            case .damaged:
                throw Problem(
                    "\(file) is damaged or is no ledger (\(error)). Bring back a backup with `outlay restore`.",
                    reason: .damaged)
            case .constraint, .other: throw error
            }
        }
    }
}
