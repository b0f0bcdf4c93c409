import Core
import Foundation
import HTML
import HTTP
import Store
import Wording

/// How figures and dates are written, and where days, weeks and months begin.
enum RegionScreen {
    static let address = "/settings/region"

    static let routes = SettingsScreen.routes(
        at: address, saving: [.locale, .timezone, .weekStart, .monthStart], page: page)

    static func name(ofLocale identifier: String) -> String {
        Language.current.locale.localizedString(forIdentifier: identifier) ?? identifier
    }

    private static let locales = PerLanguage {
        Options(
            Locale.availableIdentifiers.filter { $0.contains("_") && Locale.identifier(from: $0) == $0 }
                .map { ($0, name(ofLocale: $0)) }.sorted { $0.1 < $1.1 })
    }
    private static let zones = Options(
        TimeZone.knownTimeZoneIdentifiers.sorted().map { ($0, $0.replacing("_", with: " ")) })
    private static var weekdays: Options { Options(Weekday.allCases.map { ($0.rawValue, $0.title) }) }
    private static var monthDays: Options {
        Options(
            (1...30).map { (String($0), String($0)) }
                + ([.number(31)] + MonthDay.rules).map { ($0.description, $0.phrase.capitalisedFirst) })
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        func field(_ setting: Setting, _ options: Options, hint: String? = nil) -> HTML {
            let chosen = visit.form[setting.rawValue] ?? visit.ledger.settings[setting]
            return options.field(setting.title, name: setting.rawValue, chosen: chosen, hint: hint)
        }
        let month = visit.ledger.settings.periods.period(.month, containing: visit.ledger.today)
        return try SettingsScreen.subpage(tr("Region and payday"), visit, problem: problem) {
            form(.class("stack calm"), .post(to: address)) {
                field(
                    .locale, locales.value,
                    hint: tr("\(visit.money(123_456)) on \(visit.formats.date(visit.ledger.today))"))
                field(.timezone, zones, hint: tr("It follows your devices when they move."))
                field(.weekStart, weekdays)
                field(.monthStart, monthDays, hint: tr("Choose payday. This month is \(visit.formats.dates(month))."))
                button(.class("button")) { tr("Save") }
            }
        }
    }
}
