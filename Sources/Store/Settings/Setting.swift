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
    case modelMessages = "model-messages"
    case remindBills = "remind-bills"
    case remindBudgets = "remind-budgets"
    case remindQuiet = "remind-quiet"
    case ntfyURL = "ntfy-url"
    case backupTo = "backup-to"
    case sheetURL = "sheet-url"
    case keepMessages = "keep-messages"
    case remindInbox = "remind-inbox"
    case relayURL = "relay-url"
    case enableBankingURL = "enable-banking-url"
    case splitFrom = "split-from"
    case icon

    var defaultValue: String {
        switch self {
        case .currency: "USD"
        case .locale: "en_US"
        case .timezone: "UTC"
        case .weekStart: "monday"
        case .monthStart: "1"
        case .keepMessages: "90"
        case .url, .modelID, .modelURL, .name, .ntfyURL, .backupTo, .sheetURL, .splitFrom: ""
        case .icon: AppIcon.blue.rawValue
        case .accent: Accent.blue.rawValue
        case .theme: Theme.automatic.rawValue
        case .model, .places, .remindInbox, .modelMessages: "off"
        case .relayURL: "https://ntfy.sh"
        case .enableBankingURL: "https://api.enablebanking.com"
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
                throw Problem(.notALocale(text))
            }
            return identifier
        case .timezone:
            let known = TimeZone.knownTimeZoneIdentifiers.first { $0.lowercased() == text.lowercased() }
            guard let name = known ?? (TimeZone.named(text) == nil ? nil : text) else {
                throw Problem(.notATimeZone(text))
            }
            return name
        case .weekStart:
            let name = Weekday.allCases.first { text.count >= 3 && $0.rawValue.hasPrefix(text.lowercased()) }
            return try (name ?? Weekday(named: text)).rawValue
        case .monthStart:
            guard let day = MonthDay(text) else {
                throw Problem(.notADayOfTheMonth(text))
            }
            return day.description
        case .splitFrom:
            return text.isEmpty ? "" : try Day(iso: text).description
        case .icon:
            return try AppIcon(named: text).rawValue
        case .keepMessages:
            guard let days = ["none", "off"].contains(text.lowercased()) ? 0 : Int(text), (0...90).contains(days) else {
                throw Problem(.notANumberOfDays(text))
            }
            return String(days)
        case .model:
            return try ModelProvider(named: text).rawValue
        case .accent:
            return try Accent(named: text).rawValue
        case .theme:
            return try Theme(named: text).rawValue
        case .modelID, .name:
            return text.oneLine.shortened(to: 200)
        case .backupTo:
            guard text.isEmpty || (text == text.oneLine && (text.hasPrefix("/") || text.isRcloneRemote)) else {
                throw Problem(.notABackupPlace(text))
            }
            return text
        case .modelURL, .frankfurterURL, .geocoderURL, .sheetURL, .relayURL, .enableBankingURL:
            return try Self.webAddress(text).nonEmpty ?? defaultValue
        case .ratesURL, .ratesFallbackURL:
            guard !text.isEmpty else { return defaultValue }
            guard text.contains("{date}") else {
                throw Problem(.addressLacksDate(example: defaultValue))
            }
            return try Self.webAddress(text.replacing("{date}", with: "0000-00-00")).replacing(
                "0000-00-00", with: "{date}")
        case .ntfyURL:
            let address = try Self.webAddress(text)
            let topic = URL(string: address)?.path().split(separator: "/").last ?? ""
            let isTopic =
                (1...64).contains(topic.count) && topic.isASCIIWord(allowing: "-_")
            guard address.isEmpty || isTopic else {
                throw Problem(.noTopic(text))
            }
            return address
        case .fetchRates, .places, .remindBills, .remindBudgets, .remindQuiet, .remindInbox, .modelMessages:
            let words = ["on": "on", "true": "on", "yes": "on", "off": "off", "false": "off", "no": "off"]
            guard let state = words[text.lowercased()] else {
                throw Problem(.neitherOnNorOff(text))
            }
            return state
        case .url:
            let address = try Self.webAddress(text)
            guard URL(string: address)?.path().isEmpty ?? true else {
                throw Problem(.addressHasPath(text))
            }
            return address
        }
    }

    /// An http or https address with no slash at its end, or nothing.
    private static func webAddress(_ text: String) throws -> String {
        if text.isEmpty { return "" }
        let url = URL(string: text, encodingInvalidCharacters: false)
        let isOnTheWeb = ["http", "https"].contains(url?.scheme) && url?.host()?.isEmpty == false
        let isBare = url?.user() == nil && url?.query() == nil && url?.fragment() == nil
        guard isOnTheWeb, isBare else { throw Problem(.notAWebAddress(text)) }
        return text.hasSuffix("/") ? String(text.dropLast()) : text
    }
}

extension String {
    /// `name:path`. rclone's inline remotes do not count, since their options can run programs.
    package var isRcloneRemote: Bool {
        let name = prefix { $0 != ":" }
        return name.count < count && !name.isEmpty && name.prefix(1).isWord() && name.isWord(allowing: "_-. +@")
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
            name.count <= 40 && name.isASCIIWord(allowing: "/_+-")
        return isName && name.first?.isLetter == true ? TimeZone(identifier: name) : nil
    }
}
