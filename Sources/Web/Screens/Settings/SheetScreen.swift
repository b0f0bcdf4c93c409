import Core
import HTML
import HTTP
import Intake
import Services
import Store
import Wording

/// Connects a Google Sheet, and shows what has not reached it.
enum SheetScreen {
    static let address = "/settings/sheet"
    static let routes =
        SettingsScreen.routes(at: address, saving: [.sheetURL]) { try page($0, problem: $1) } + [
            Route(.post, "\(address)/test", access: .read) { visit in
                try visit.callService { network in
                    let address = try Setting.sheetURL.validated(
                        visit.form[Setting.sheetURL.rawValue] ?? visit.ledger.settings[.sheetURL])
                    let sheet = try SheetSync(address: address, secrets: Secrets(of: visit.ledger), network: network)
                    return try page(visit, problem: nil, answered: sheet.test())
                } again: {
                    try page(visit, problem: $0)
                }
            }
        ]

    static func status(_ ledger: Ledger) throws -> String {
        guard ledger.sheet.isConnected else { return tr("Not connected") }
        let waiting = try ledger.sheet.countUnsent()
        return waiting == 0 ? tr("Up to date") : tr("\(waiting.counted("entry", "entries")) to send")
    }

    private static func page(_ visit: Visit, problem: Problem?, answered name: String? = nil) throws -> Response {
        let ledger = visit.ledger
        let failed = try ledger.sheet.entriesThatFailedToSend(limit: 10)
        let row = try EntryRow(visit: visit)
        let script = try SheetSync.script(secrets: Secrets(of: ledger))
        return try SettingsScreen.subpage(tr("Google Sheet"), visit, problem: problem) {
            try p(.class("aside")) {
                tr(
                    "Every entry appears in a sheet of your own, and what you type there comes back. \(try status(ledger))."
                )
            }
            try SettingsScreen.jobsLine([.sheet], visit, action: tr("Retry all"))
            for entry in failed { a(.href("/entries/\(entry.id)")) { row.preview(entry) } }
            details(.class("more-options"), .flag("open", !ledger.sheet.isConnected)) {
                summary(.class("link")) { tr("How to set it up") }
                steps {
                    li {
                        tr("In a Google Sheet, open Extensions → Apps Script, and put this in place of what is there.")
                        copyable(script, label: tr("the script"))
                    }
                    li {
                        tr(
                            """
                            Choose Deploy → New deployment → Web app. Execute as Me, give access to Anyone, and authorise \
                            it.
                            """)
                    }
                    li { tr("Paste the address that ends in /exec below.") }
                }
            }
            form(.class("stack"), .post(to: address), .flag("data-once", visit.request.method == .post)) {
                SettingsScreen.addressField(
                    .sheetURL, visit, hint: ledger.sheet.isConnected ? tr("Clear it to disconnect.") : nil)
                if let name { p(.role("status")) { tr("\(name.quoted) answered.") } }
                div(.class("pair")) {
                    button(.class("button")) { tr("Save") }
                    button(.class("button quiet"), .set("formaction", "\(address)/test")) { tr("Test") }
                }
            }
        }
    }
}
