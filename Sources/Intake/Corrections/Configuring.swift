import Core
import Entries
import Foundation
import Plans
import SQLite
import Store

/// Changes a setting, with all that follows from it.
package struct Configuring: Subject {
    package let transaction: Change

    /// Sets one setting. A new main currency restates every entry.
    package func set(_ setting: Setting, to written: String) throws {
        let value = try setting.validated(written)
        if setting == .currency || setting == .locale { try ledger.config.store(nil, as: Settings.Note.isUnguessed) }
        if setting == .url { try ledger.config.store(nil, as: Settings.Note.servedAt) }
        if setting == .timezone { try ledger.config.store("yes", as: Settings.Note.isZoneChosen) }
        guard value != settings[setting] else { return }
        try change.remember("setting", where: ["key": setting.rawValue])
        try ledger.config.store(value, as: setting)
        if setting == .currency { try change.entries.restate() }
        try rescheduleJobs(after: setting)
        change.outcome = Outcome(.configured, name: setting.rawValue, detail: value)
    }

    /// A service that was turned on, turned off or moved starts afresh.
    func rescheduleJobs(after setting: Setting) throws {
        switch setting {
        case .model, .modelID, .modelURL: try ledger.modelAnswers.askAboutUncategorised()
        case .fetchRates, .ratesURL, .ratesFallbackURL, .frankfurterURL: try ledger.wantedRates.seek(atOnce: true)
        case .places, .geocoderURL: try ledger.places.rescheduleAddresses()
        case .sheetURL: try ledger.sheet.forget()
        case .backupTo: try ledger.jobs.cancel(.copy)
        case .keepMessages: try ledger.sightings.forgetOldWords()
        case .ntfyURL: try ledger.jobs.hurry([.remind])
        case .currency, .locale, .timezone, .weekStart, .monthStart, .url, .name, .accent, .theme, .icon, .splitFrom:
            break
        case .remindBills, .remindBudgets, .remindQuiet, .remindInbox, .modelMessages, .relayURL, .enableBankingURL:
            break
        }
    }
}

extension Change {
    package var configuring: Configuring { Configuring(transaction: self) }
}
