import Core
import HTML
import HTTP
import Ledger

enum SettingsScreen {
    static let routes = [Route(.get, "/settings", page)]

    /// One of the screens that Settings leads to.
    static func subpage(
        _ title: String, _ visit: Visit, problem: Problem? = nil, back: String = "/settings",
        @HTMLBuilder content: () throws -> HTML
    ) throws -> Response {
        try Page(title: title, tab: .settings, visit: visit, status: problem?.status ?? 200).response {
            heading(title, back: back)
            problemLine(problem)
            try content()
        }
    }

    /// Stores those of the settings that the form has changed.
    static func save(_ settings: [Setting], from visit: Visit, in change: Change) throws {
        for setting in settings {
            guard let value = visit.form[setting.rawValue], value != visit.ledger.settings[setting] else { continue }
            try change.set(setting, to: value)
        }
    }

    @Sendable
    private static func page(_ visit: Visit) throws -> Response {
        let (ledger, settings) = (visit.ledger, visit.ledger.settings)
        let payday = settings.periods.monthStart == 1 ? "" : "Months from day \(settings.periods.monthStart)"
        let categories = ledger.categories.all.count { !$0.isRetired }.counted("category", "categories")
        return try Page(title: "Settings", tab: .settings, visit: visit).response {
            heading("Settings")
            linkRow("Categories", detail: categories, to: CategoriesScreen.address)
            linkRow("Currencies", detail: settings.currency.title, to: CurrenciesScreen.address)
            linkRow(
                "Region and payday", detail: [RegionScreen.name(ofLocale: settings[.locale]), payday].dotted,
                to: RegionScreen.address)
            linkRow("Devices", detail: "\(try ledger.devices().count) with access", to: DevicesScreen.address)
            p(.class("colophon")) { "Outlay \(outlayVersion)" }
        }
    }
}
