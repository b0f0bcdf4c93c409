import Core
import Foundation
import Store

extension Setting {
    package var title: String {
        switch self {
        case .currency: "Main currency"
        case .locale: "Number and date format"
        case .timezone: "Time zone"
        case .weekStart: "Weeks start on"
        case .monthStart: "Months start on day"
        case .url: "Public address"
        case .fetchRates: "Fetch rates"
        case .ratesURL: "currency-api's address"
        case .ratesFallbackURL: "currency-api's fallback address"
        case .frankfurterURL: "Frankfurter's address"
        case .places: "Record places"
        case .name: "Your name"
        case .accent: "Accent colour"
        case .theme: "Theme"
        case .geocoderURL: "Nominatim's address"
        case .model: "Language model"
        case .modelID: "Model id"
        case .modelURL: "Model address"
        case .modelMessages: "Ask it about doubtful messages"
        case .remindBills: "A bill is due"
        case .remindBudgets: "A budget is nearly spent"
        case .remindQuiet: "Capture has gone quiet"
        case .remindInbox: "The Inbox has a question"
        case .relayURL: "The relay's ntfy server"
        case .enableBankingURL: "Enable Banking's address"
        case .ntfyURL: "ntfy topic's address"
        case .backupTo: "Copy backups to"
        case .sheetURL: "The sheet's web app address"
        case .keepMessages: "Days to keep a message's words"
        }
    }
}
