import Core
import Entries
import HTML
import HTTP
import Intake
import Services
import Store
import Wording

enum SettingsScreen {
    static let routes = [
        Route(.get, "/settings", page),
        Route(.post, "/settings/retry") { visit in
            try visit.ledger.jobs.hurry()
            return .redirect(to: visit.back ?? "/settings")
        },
    ]

    /// The last error of background work that is waiting, with a way to try again now.
    static func jobsLine(_ kinds: [Job.Kind], _ visit: Visit, action: String = tr("Retry")) throws -> HTML {
        let errors = try visit.ledger.jobs.errors(of: kinds)
        guard !errors.isEmpty else { return .empty }
        return form(.class("banner"), .post(to: "/settings/retry")) {
            hidden("back", visit.request.path)
            span(.class("problem")) { errors.prefix(3).joined(separator: " ") }
            button(.class("link")) { action }
        }
    }

    /// One of the screens that Settings leads to.
    static func subpage(
        _ title: String, _ visit: Visit, problem: Problem? = nil, back: String = "/settings",
        @HTMLBuilder content: () throws -> HTML
    ) throws -> Response {
        try Page(title: title, tab: .settings, visit: visit, status: problem?.status ?? 200).subpage(
            back: back, problem: problem, content)
    }

    static func toggle(_ setting: Setting, _ visit: Visit) -> HTML {
        Web.toggle(
            setting.title, name: setting.rawValue,
            isOn: visit.form[setting.rawValue] ?? visit.ledger.settings[setting] == "on")
    }

    /// It is always shown empty, and left empty it changes nothing.
    static func secretField(_ title: String, _ name: Secrets.Name, otherwise hint: String, _ visit: Visit) throws
        -> HTML
    {
        let origin = try Secrets(of: visit.ledger).origin(of: name)
        return textField(
            title, name: "key", value: nil, hint: origin.map { tr("One is set, from \($0).") } ?? hint,
            .type("password"))
    }

    static func addressField(_ setting: Setting, _ visit: Visit, hint: String? = nil) -> HTML {
        textField(
            setting.title, name: setting.rawValue,
            value: visit.form[setting.rawValue] ?? visit.ledger.settings[setting], hint: hint,
            .all(.set("autocapitalize", "off"), .set("inputmode", "url")))
    }

    /// Shows a page, and stores the settings that its form posts.
    static func routes(
        at address: String, saving settings: [Setting], secret: Secrets.Name? = nil,
        page: @escaping @Sendable (Visit, Problem?) throws -> Response
    ) -> [Route] {
        [
            Route(.get, address) { try page($0, nil) },
            Route(.post, address) { visit in
                try visit.submit(thenGoTo: address) { change in
                    try save(settings, from: visit, in: change)
                    guard let secret, let key = visit.form["key"]?.oneLine.nonEmpty else { return }
                    try Secrets(of: visit.ledger).set(secret, to: .value(text: key))
                    try visit.ledger.jobs.hurry()
                    if change.outcome == nil { change.outcome = Outcome(tr("Saved the key")) }
                } again: {
                    try page(visit, $0)
                }
            },
        ]
    }

    /// Stores those of the settings that the form has changed.
    static func save(_ settings: [Setting], from visit: Visit, in change: Change) throws {
        for setting in settings {
            guard let value = visit.form[setting.rawValue], value != visit.ledger.settings[setting] else { continue }
            try change.configuring.set(setting, to: value)
        }
    }

    @Sendable
    private static func page(_ visit: Visit) throws -> Response {
        let ledger = visit.ledger
        let settings = visit.ledger.settings
        let payday =
            settings.periods.monthStart == .number(1) ? "" : tr("Months from \(settings.periods.monthStart.phrase)")
        let categories = ledger.categories.all.count { !$0.isRetired }.counted("category", "categories")
        return try Page(title: tr("Settings"), tab: .settings, visit: visit).response {
            heading(tr("Settings"))
            if !visit.gate.isTrustedByBrowsers {
                p(.class("aside")) {
                    tr(
                        """
                        This address is plain HTTP, where browsers allow no offline use, location or speech. The manual \
                        shows the way to HTTPS.
                        """)
                }
            }
            iconRow(
                .brush, settings[.name].nonEmpty ?? tr("Appearance"), detail: tr("Colour, theme, name and pictures"),
                to: AppearanceScreen.address)
            h2(.class("part")) { tr("Recording") }
            iconRow(
                .bell, tr("Record by itself"), detail: tr("From your phone, your mail or your bank"),
                to: CaptureScreen.address)
            if let status = try SourcesScreen.status(visit) {
                iconRow(.tray, tr("Sources"), detail: status, to: SourcesScreen.address)
            }
            if try ledger.accounts.areShown() {
                iconRow(
                    .bank, tr("Accounts"), detail: tr("\(try ledger.accounts.inUse().count) found"),
                    to: AccountsScreen.address)
            }
            if !ledger.people.all.isEmpty {
                iconRow(.person, tr("People"), detail: ledger.people.all.map(\.name).listed(), to: PeopleScreen.address)
            }
            iconRow(.tag, tr("Categories and rules"), detail: categories, to: CategoriesScreen.address)
            iconRow(.coins, tr("Currencies"), detail: settings.currency.title, to: CurrenciesScreen.address)
            iconRow(
                .globe, tr("Region and payday"),
                detail: [RegionScreen.name(ofLocale: settings[.locale]), payday].dotted,
                to: RegionScreen.address)
            iconRow(.pin, tr("Places"), detail: settings.recordsPlaces ? tr("On") : tr("Off"), to: PlacesScreen.address)
            h2(.class("part")) { tr("Your data") }
            iconRow(
                .paper, tr("Import and export"), detail: tr("Statements in, spreadsheets out"), to: ImportScreen.address
            )
            iconRow(.shield, tr("Backups"), detail: ledger.words.lastBackup, to: BackupsScreen.address)
            iconRow(.table, tr("Google Sheet"), detail: try SheetScreen.status(ledger), to: SheetScreen.address)
            h2(.class("part")) { tr("Your phone") }
            iconRow(
                .calendar, tr("Reminders"),
                detail: settings[.ntfyURL].isEmpty && visit.device?.takesPush != true
                    ? tr("In the app") : tr("In the app and on your phone"),
                to: RemindersScreen.address)
            iconRow(.chart, tr("Widget"), detail: tr("Totals on your home screen"), to: WidgetScreen.address)
            iconRow(
                .phone, tr("Devices"), detail: tr("\(try ledger.devices.all().count) with access"),
                to: DevicesScreen.address)
            iconRow(.tick, tr("Check-up"), detail: tr("What works, and what does not"), to: CheckupScreen.address)
            iconRow(.question, tr("Help"), detail: "", to: HelpScreen.address)
            try jobsLine(Job.Kind.allCases, visit)
            p(.class("colophon")) {
                img(.set("src", "/logos/\(settings[.accent])"), .set("alt", ""), .set("width", 22), .set("height", 22))
                "Outlay \(outlayVersion)"
            }
        }
    }
}
