import Core
import Foundation
import SQLite

/// The stored settings, read.
package struct Settings: Sendable {
    /// Facts that Outlay keeps for itself beside the user's settings.
    enum Note: String {
        /// Tells this ledger's cookie from another's on the same host.
        case ledgerID = "ledger-id"
        /// Present while the currency and locale are only a fallback.
        case isUnguessed = "unguessed"
        /// Present while the time zone is one that a person set.
        case isZoneChosen = "timezone-chosen"
        /// Where the server last said it could be reached.
        case servedAt = "served-at"
        /// When a message last arrived, whatever it was.
        case lastCapture = "last-capture"
        /// When the geocoder was, or is about to be, last called.
        case geocoderBooked = "geocoder-booked"
        /// The change and the entry up to which the sheet has been sent everything.
        case sheetCursor = "sheet-cursor"
        case sheetSyncedAt = "sheet-synced-at"
        /// What accounts' numbers are hashed with.
        case accountKey = "account-key"
    }

    private var stored: [String: String] = [:]
    package private(set) var currency = Currency.usd
    package private(set) var periods = Periods(weekStart: .monday, monthStart: 1)

    init() {}

    init(in database: Database) throws {
        stored = Dictionary(try database.rows("SELECT key, value FROM setting") { ($0.text(0), $0.text(1)) }) { $1 }
        currency = try Currency(named: self[.currency])
        periods = Periods(
            weekStart: Weekday(rawValue: self[.weekStart]) ?? .monday, monthStart: Int(self[.monthStart]) ?? 1)
    }

    package subscript(setting: Setting) -> String { stored[setting.rawValue] ?? setting.defaultValue }
    subscript(note note: Note) -> String? { stored[note.rawValue] }

    package var locale: Locale { Locale(identifier: self[.locale]) }
    package var ledgerID: String { self[note: .ledgerID] ?? "" }
}

extension Ledger {
    /// Where a browser should go to reach this ledger, as far as is known.
    package var address: String? { settings[note: .servedAt] ?? settings[.url].nonEmpty }

    package func recordServing(at address: String) throws {
        try write { try database.store(address, as: Settings.Note.servedAt) }
    }
}

extension Change {
    /// Sets one setting. A new main currency restates every entry.
    package func set(_ setting: Setting, to written: String) throws {
        let value = try setting.validated(written)
        if setting == .currency || setting == .locale { try database.store(nil, as: Settings.Note.isUnguessed) }
        if setting == .url { try database.store(nil, as: Settings.Note.servedAt) }
        if setting == .timezone { try database.store("yes", as: Settings.Note.isZoneChosen) }
        guard value != ledger.settings[setting] else { return }
        try remember("setting", where: ["key": setting.rawValue])
        try database.store(value, as: setting)
        try ledger.reload()
        if setting == .currency { try restate() }
        try rescheduleJobs(after: setting)
        summary = "\(setting.title): \(value.nonEmpty ?? "none")"
    }

    /// A service that was turned on, turned off or moved starts afresh.
    func rescheduleJobs(after setting: Setting) throws {
        switch setting {
        case .model, .modelID, .modelURL: try ledger.askModelAboutUncategorised()
        case .fetchRates, .ratesURL, .ratesFallbackURL, .frankfurterURL: try ledger.seekRates(atOnce: true)
        case .places, .geocoderURL: try ledger.rescheduleAddresses()
        case .sheetURL: try ledger.forgetSheet()
        case .backupTo: try database.execute("DELETE FROM job WHERE kind = \(Job.Kind.copy.rawValue)")
        case .keepMessages: try ledger.forgetOldWords()
        case .ntfyURL: try ledger.hurryJobs([.remind])
        case .currency, .locale, .timezone, .weekStart, .monthStart, .url, .name, .accent, .theme: break
        case .remindBills, .remindBudgets, .remindQuiet: break
        }
    }
}

extension Database {
    /// Writes a setting or a note; nil removes it.
    func store(_ value: String?, as key: some RawRepresentable<String>) throws {
        if let value {
            try execute("INSERT OR REPLACE INTO setting VALUES (\(key.rawValue), \(value))")
        } else {
            try execute("DELETE FROM setting WHERE key = \(key.rawValue)")
        }
    }
}
