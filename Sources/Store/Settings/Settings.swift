import Core
import Foundation
import SQLite

/// The stored settings, read.
package struct Settings: Sendable {
    /// Facts that Outlay keeps for itself beside the user's settings.
    package enum Note: String {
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
        /// How many questions the Inbox had when it was last looked at for news.
        case inboxTold = "inbox-told"
    }

    private var stored: [String: String] = [:]
    package private(set) var currency = Currency.usd
    package private(set) var periods = Periods(weekStart: .monday, monthStart: .number(1))

    static let cached = Cached(from: ["setting"]) { try Settings(in: $0.database) }
    static let cachedZone = Cached(from: ["setting"]) { TimeZone.named($0.settings[.timezone]) ?? .gmt }

    init() {}

    private init(in database: Database) throws {
        stored = Dictionary(try database.rows("SELECT key, value FROM setting") { ($0.text(0), $0.text(1)) }) { $1 }
        currency = try Currency(named: self[.currency])
        periods = Periods(
            weekStart: Weekday(rawValue: self[.weekStart]) ?? .monday,
            monthStart: MonthDay(self[.monthStart]) ?? .number(1))
    }

    package subscript(setting: Setting) -> String { stored[setting.rawValue] ?? setting.defaultValue }
    package subscript(note note: Note) -> String? { stored[note.rawValue] }

    package var locale: Locale { Locale(identifier: self[.locale]) }
    package var ledgerID: String { self[note: .ledgerID] ?? "" }
}
