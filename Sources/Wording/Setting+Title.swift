import Core
import Foundation
import Store

extension Setting {
    package var title: String {
        switch self {
        case .currency: tr("Main currency")
        case .locale: tr("Number and date format")
        case .timezone: tr("Time zone")
        case .weekStart: tr("Weeks start on")
        case .monthStart: tr("Months start on")
        case .url: tr("Public address")
        case .fetchRates: tr("Fetch rates")
        case .ratesURL: tr("currency-api's address")
        case .ratesFallbackURL: tr("currency-api's fallback address")
        case .frankfurterURL: tr("Frankfurter's address")
        case .places: tr("Record places")
        case .name: tr("Your name")
        case .accent: tr("Accent colour")
        case .theme: tr("Theme")
        case .icon: tr("App icon")
        case .splitFrom: tr("Split costs from")
        case .geocoderURL: tr("Nominatim's address")
        case .model: tr("Language model")
        case .modelID: tr("Model id")
        case .modelURL: tr("Model address")
        case .modelMessages: tr("Ask it about doubtful messages")
        case .remindBills: tr("A bill is due")
        case .remindBudgets: tr("A budget is nearly spent")
        case .remindQuiet: tr("Capture has gone quiet")
        case .remindInbox: tr("The Inbox has a question")
        case .relayURL: tr("The relay's ntfy server")
        case .enableBankingURL: tr("Enable Banking's address")
        case .ntfyURL: tr("ntfy topic's address")
        case .backupTo: tr("Copy backups to")
        case .sheetURL: tr("The sheet's web app address")
        case .keepMessages: tr("Days to keep a message's words")
        }
    }
}
