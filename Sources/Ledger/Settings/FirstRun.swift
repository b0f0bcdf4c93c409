import Core
import Foundation
import SQLite

/// Fills a new ledger with guesses, so that the first run asks for nothing.
struct FirstRun {
    let surroundings: Surroundings

    func seed(_ database: Database) throws {
        try database.store(Secret.code(length: 6).lowercased(), as: Settings.Note.ledgerID)
        let zone = surroundings.timeZone().identifier
        try database.store(zone == "GMT" ? "UTC" : zone, as: Setting.timezone)
        let named = ["LC_ALL", "LC_MONETARY", "LANG"].lazy.compactMap { surroundings.variables[$0]?.nonEmpty }.first
        #if os(macOS)
            let locale = String(surroundings.locale().identifier.prefix { $0 != "@" }).nonEmpty ?? named
        #else
            let locale = named
        #endif
        let isGuessed = try Self.guess(locale: locale ?? "", zone: zone, in: database)
        if !isGuessed { try database.store("yes", as: Settings.Note.isUnguessed) }
        try Categories.seed(database)
    }

    /// Stores the locale, currency and first weekday that a language setting and a time zone point to.
    ///
    /// - Returns: False if they tell nothing, as on a server left at `C` or `en_US` and UTC.
    static func guess(locale written: String, zone: String, in database: Database) throws -> Bool {
        let stated = Locale.identifier(from: written).map(Locale.init(identifier:))
        // American English is what machines everywhere come with, so then the zone says more.
        let statedRegion = stated?.identifier == "en_US" ? nil : stated?.region?.identifier
        let zoneRegion = ZoneCountries.byZone[zone]
        guard let region = statedRegion ?? zoneRegion ?? stated?.region?.identifier else { return false }
        let locale = Locale(identifier: "\(stated?.language.languageCode?.identifier ?? "en")_\(region)")
        try database.store(locale.identifier, as: Setting.locale)
        try database.store(Country.currency(of: region)?.code, as: Setting.currency)
        let weekStart = Weekday.allCases.first { $0.rawValue.hasPrefix(locale.firstDayOfWeek.rawValue) }
        try database.store(weekStart?.rawValue, as: Setting.weekStart)
        return statedRegion != nil || zoneRegion != nil
    }
}

extension Ledger {
    /// Lets the first browser improve on a guess that the machine could not make, while nothing rests on it yet.
    func guessAgain(language: String, zone: String) throws {
        guard settings[note: .isUnguessed] != nil, try !database.exists("SELECT 1 FROM change") else { return }
        if try FirstRun.guess(locale: language, zone: zone, in: database) {
            try database.store(nil, as: Settings.Note.isUnguessed)
        }
    }
}
