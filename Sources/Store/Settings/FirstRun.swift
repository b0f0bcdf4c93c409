import Core
import Foundation
import SQLite

/// Fills a new ledger with guesses, so that the first run asks for nothing.
struct FirstRun {
    let ledger: Ledger
    private var surroundings: Surroundings { ledger.surroundings }

    func seed() throws {
        try ledger.config.store(Secret.code(length: 6).lowercased(), as: Settings.Note.ledgerID)
        let zone = surroundings.timeZone().identifier
        try ledger.config.store(zone == "GMT" ? "UTC" : zone, as: Setting.timezone)
        let named = ["LC_ALL", "LC_MONETARY", "LANG"].lazy.compactMap { surroundings.variables[$0]?.nonEmpty }.first
        #if os(macOS)
            let locale = String(surroundings.locale().identifier.prefix { $0 != "@" }).nonEmpty ?? named
        #else
            let locale = named
        #endif
        let isGuessed = try guess(locale: locale ?? "", zone: zone)
        if !isGuessed { try ledger.config.store("yes", as: Settings.Note.isUnguessed) }
        try ledger.database.addFirstCategories()
    }

    /// Stores the locale, currency and first weekday that a language setting and a time zone point to.
    ///
    /// - Returns: False if they tell nothing, as on a server left at `C` or `en_US` and UTC.
    func guess(locale written: String, zone: String) throws -> Bool {
        let stated = Locale.identifier(from: written).map(Locale.init(identifier:))
        // American English is what machines everywhere come with, so then the zone says more.
        let statedRegion = stated?.identifier == "en_US" ? nil : stated?.region?.identifier
        let zoneRegion = ZoneCountries.byZone[zone]
        guard let region = statedRegion ?? zoneRegion ?? stated?.region?.identifier else { return false }
        let locale = Locale(identifier: "\(stated?.language.languageCode?.identifier ?? "en")_\(region)")
        try ledger.config.store(locale.identifier, as: Setting.locale)
        try ledger.config.store(Country.currency(of: region)?.code, as: Setting.currency)
        let weekStart = Weekday.allCases.first { $0.rawValue.hasPrefix(locale.firstDayOfWeek.rawValue) }
        try ledger.config.store(weekStart?.rawValue, as: Setting.weekStart)
        return statedRegion != nil || zoneRegion != nil
    }
}
