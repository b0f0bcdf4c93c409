import Core
import Foundation

/// Something that the user can set, by the name that `outlay config` gives it.
package enum Setting: String, CaseIterable, Sendable {
    case currency, locale, timezone
    case weekStart = "week-start"
    case monthStart = "month-start"
    case url
    case fetchRates = "fetch-rates"
    case ratesURL = "rates-url"
    case ratesFallbackURL = "rates-fallback-url"
    case frankfurterURL = "frankfurter-url"
    case places
    case name, accent, theme
    case geocoderURL = "geocoder-url"
    case model
    case modelID = "model-id"
    case modelURL = "model-url"
    case remindBills = "remind-bills"
    case remindBudgets = "remind-budgets"
    case remindQuiet = "remind-quiet"
    case ntfyURL = "ntfy-url"
    case backupTo = "backup-to"
    case sheetURL = "sheet-url"
    case keepMessages = "keep-messages"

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
        case .remindBills: "A bill is due"
        case .remindBudgets: "A budget is nearly spent"
        case .remindQuiet: "Capture has gone quiet"
        case .ntfyURL: "ntfy topic's address"
        case .backupTo: "Copy backups to"
        case .sheetURL: "The sheet's web app address"
        case .keepMessages: "Days to keep a message's words"
        }
    }

    var defaultValue: String {
        switch self {
        case .currency: "USD"
        case .locale: "en_US"
        case .timezone: "UTC"
        case .weekStart: "monday"
        case .monthStart: "1"
        case .keepMessages: "90"
        case .url, .modelID, .modelURL, .name, .ntfyURL, .backupTo, .sheetURL: ""
        case .accent: Accent.blue.rawValue
        case .theme: Theme.automatic.rawValue
        case .model, .places: "off"
        case .fetchRates, .remindBills, .remindBudgets, .remindQuiet: "on"
        case .ratesURL: "https://cdn.jsdelivr.net/npm/@fawazahmed0/currency-api@{date}"
        case .ratesFallbackURL: "https://{date}.currency-api.pages.dev"
        case .frankfurterURL: "https://api.frankfurter.dev"
        case .geocoderURL: "https://nominatim.openstreetmap.org"
        }
    }

    /// Checks a value, and returns it in the form that is stored.
    package func validated(_ written: String) throws -> String {
        let text = written.trimmed
        switch self {
        case .currency:
            return try Currency(named: text).code
        case .locale:
            guard let identifier = Locale.identifier(from: text) else {
                throw Problem("\(text.quoted) is not a locale. Use a language and a country, such as en_GB or de_DE.")
            }
            return identifier
        case .timezone:
            let known = TimeZone.knownTimeZoneIdentifiers.first { $0.lowercased() == text.lowercased() }
            guard let name = known ?? (TimeZone.named(text) == nil ? nil : text) else {
                throw Problem("\(text.quoted) is not a time zone. Use a name such as Europe/London.")
            }
            return name
        case .weekStart:
            let name = Weekday.allCases.first { text.count >= 3 && $0.rawValue.hasPrefix(text.lowercased()) }
            return try (name ?? Weekday(named: text, as: "a day of the week")).rawValue
        case .monthStart:
            guard let day = Int(text), (1...31).contains(day) else {
                throw Problem("\(text.quoted) is not a day of the month. Use a number from 1 to 31.")
            }
            return String(day)
        case .keepMessages:
            guard let days = ["none", "off"].contains(text.lowercased()) ? 0 : Int(text), (0...90).contains(days) else {
                throw Problem("\(text.quoted) is not a number of days. Use one from 0 to 90.")
            }
            return String(days)
        case .model:
            return try ModelProvider(named: text, as: "a kind of model").rawValue
        case .accent:
            return try Accent(named: text, as: "an accent colour").rawValue
        case .theme:
            return try Theme(named: text, as: "a theme").rawValue
        case .modelID, .name:
            return text.oneLine.shortened(to: 200)
        case .backupTo:
            guard text.isEmpty || (text == text.oneLine && (text.hasPrefix("/") || text.isRcloneRemote)) else {
                throw Problem(
                    "\(text.quoted) is neither a folder's whole path nor an rclone remote, such as dropbox:Outlay.")
            }
            return text
        case .modelURL, .frankfurterURL, .geocoderURL, .sheetURL:
            return try Self.webAddress(text).nonEmpty ?? defaultValue
        case .ratesURL, .ratesFallbackURL:
            guard !text.isEmpty else { return defaultValue }
            guard text.contains("{date}") else {
                throw Problem("The address needs {date} in it, as in \(defaultValue).")
            }
            return try Self.webAddress(text.replacing("{date}", with: "0000-00-00")).replacing(
                "0000-00-00", with: "{date}")
        case .ntfyURL:
            let address = try Self.webAddress(text)
            let topic = URL(string: address)?.path().split(separator: "/").last ?? ""
            let isTopic =
                (1...64).contains(topic.count) && topic.allSatisfy { $0.isLetter || $0.isNumber || "-_".contains($0) }
            guard address.isEmpty || isTopic else {
                throw Problem("\(text.quoted) names no topic. Write it like https://ntfy.sh/a-name-nobody-can-guess.")
            }
            return address
        case .fetchRates, .places, .remindBills, .remindBudgets, .remindQuiet:
            let words = ["on": "on", "true": "on", "yes": "on", "off": "off", "false": "off", "no": "off"]
            guard let state = words[text.lowercased()] else {
                throw Problem("\(text.quoted) is neither on nor off. Use one of those.")
            }
            return state
        case .url:
            let address = try Self.webAddress(text)
            guard URL(string: address)?.path().isEmpty ?? true else {
                throw Problem("Outlay must be at the root of its address. Leave out the path in \(text.quoted).")
            }
            return address
        }
    }

    /// An http or https address with no slash at its end, or nothing.
    private static func webAddress(_ text: String) throws -> String {
        if text.isEmpty { return "" }
        guard let url = URL(string: text, encodingInvalidCharacters: false), ["http", "https"].contains(url.scheme),
            url.host()?.isEmpty == false, url.user() == nil, url.query() == nil, url.fragment() == nil
        else { throw Problem("\(text.quoted) is not a web address. Write it like https://money.example.com.") }
        return text.hasSuffix("/") ? String(text.dropLast()) : text
    }
}

extension String {
    /// `name:path`. rclone's inline remotes do not count, since their options can run programs.
    package var isRcloneRemote: Bool {
        let name = prefix { $0 != ":" }
        return name.count < count && name.first.map { $0.isLetter || $0.isNumber } == true
            && name.allSatisfy { $0.isLetter || $0.isNumber || "_-. +@".contains($0) }
    }
}

extension Locale {
    /// `en_GB` from `en-gb` or `en_GB.UTF-8`; nil unless the language and the country both exist.
    package static func identifier(from text: String) -> String? {
        let parts = text.prefix { $0 != "." && $0 != "@" }.split { $0 == "_" || $0 == "-" }
        guard (1...3).contains(parts.count), LanguageCode(parts[0].lowercased()).isISOLanguage else { return nil }
        var tidy = [parts[0].lowercased()]
        for part in parts.dropFirst() {
            let isScript = part.count == 4 && part.allSatisfy(\.isLetter)
            guard isScript || Region(part.uppercased()).isISORegion else { return nil }
            tidy.append(isScript ? part.lowercased().capitalisedFirst : part.uppercased())
        }
        return tidy.joined(separator: "_")
    }
}

extension TimeZone {
    /// A zone by its IANA name. Text that could be a path is never looked up.
    package static func named(_ name: String) -> TimeZone? {
        let isName =
            name.count <= 40 && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/_+-".contains($0)) }
        return isName && name.first?.isLetter == true ? TimeZone(identifier: name) : nil
    }
}
