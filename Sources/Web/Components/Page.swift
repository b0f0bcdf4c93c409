import Core
import Entries
import HTML
import HTTP
import Intake
import Store
import Wording

/// The document around every screen.
struct Page {
    enum Tab {
        case home, activity, plan, settings
    }

    var title: String
    /// Nil for a screen without the tab bar.
    var tab: Tab?
    /// Nil for a page that shows nothing of the ledger.
    var visit: Visit?
    var status = 200
    var hasKeypad = false

    func response(@HTMLBuilder _ content: () throws -> HTML) throws -> Response {
        document(try content(), notice: try visit.map(Self.notice) ?? .empty, state: try visit.map(LiveRoutes.state))
    }

    /// A screen that a tab leads to, with a way back and the reason why its form was refused.
    func subpage(back: String, problem: Problem?, _ content: () throws -> HTML) throws -> Response {
        try response {
            heading(title, back: back)
            problemLine(problem)
            try content()
        }
    }

    /// For a page that shows nothing of the ledger.
    static func plain(title: String, status: Int, @HTMLBuilder _ content: () -> HTML) -> Response {
        Page(title: title, status: status).document(div(.class("lone")) { content() }, notice: .empty)
    }

    private func document(_ content: HTML, notice: HTML, state: String? = nil) -> Response {
        let accent = visit?.ledger.settings[.accent] ?? Accent.blue.rawValue
        let theme = visit?.ledger.settings[.theme]
        let language = Language.current
        let page = html(
            .set("lang", language.code), .set("dir", language.isRightToLeft ? "rtl" : nil),
            .set("data-words", language.isEnglish ? nil : language.scriptWords.text), .set("data-accent", accent),
            .set("data-theme", theme)
        ) {
            head {
                meta(.set("charset", "utf-8"))
                meta(.name("viewport"), .set("content", "width=device-width, initial-scale=1, viewport-fit=cover"))
                titleElement { "\(title) · Outlay" }
                for (scheme, colour) in ["light": "#ffffff", "dark": "#0e1013"] as KeyValuePairs
                where theme != (scheme == "dark" ? "light" : "dark") {
                    meta(
                        .name("theme-color"),
                        .set("media", theme == scheme ? nil : "(prefers-color-scheme: \(scheme))"),
                        .set("content", colour))
                }
                link(.set("rel", "icon"), .href("/logos/\(accent)"), .type("image/svg+xml"))
                Self.resources(icon: visit.flatMap { AppIcon(rawValue: $0.ledger.settings[.icon]) } ?? .blue)
                script(.type("module"), .set("src", StaticFiles.address(hasKeypad ? "keypad.js" : "app.js")))
            }
            body(.class(tab == nil ? nil : "tabbed")) {
                mainElement(
                    .set("data-state", state), .set("data-today", visit?.ledger.surroundings.today?.description)
                ) { content }
                if let tab { Self.tabBar(tab, questions: (try? visit?.ledger.inbox.count()) ?? 0) }
                div(.id("notice"), .role("status")) { notice }
            }
        }
        return Response(status: status, type: "text/html; charset=utf-8", body: page.document)
    }

    @HTMLBuilder
    private static func resources(icon: AppIcon) -> HTML {
        link(
            .set("rel", "manifest"),
            .href(icon == .blue ? "/manifest.webmanifest" : "/manifest.webmanifest?icon=\(icon)"),
            .set("crossorigin", "use-credentials"))
        link(.set("rel", "apple-touch-icon"), .href("/icons/\(icon.filePrefix)-apple.png"))
        link(.set("rel", "stylesheet"), .href(StaticFiles.address("app.css")))
        noscript { link(.set("rel", "stylesheet"), .href(StaticFiles.address("no-script.css"))) }
    }

    private static func tabBar(_ current: Tab, questions: Int) -> HTML {
        func item(_ tab: Tab, _ name: String, _ icon: Icon, _ address: String) -> HTML {
            a(.href(address), .current(tab == current)) {
                icon.html
                span { name }
            }
        }
        return nav(.class("tabs"), .label(tr("Main"))) {
            item(.home, tr("Home"), .home, "/")
            item(.activity, tr("Activity"), .chart, "/activity")
            a(.class("add"), .href("/add"), .label(tr("Add"))) {
                Icon.plus.html
                span { tr("Add") }
            }
            item(.plan, tr("Plan"), .calendar, "/plan")
            a(.class("on-desk"), .href(InboxScreen.address)) {
                Icon.tray.html
                span { tr("Inbox") }
                if questions > 0 { small { String(questions) } }
            }
            item(.settings, tr("Settings"), .sliders, "/settings")
        }
    }

    /// What was just done, with Undo.
    private static func notice(_ visit: Visit) throws -> HTML {
        if visit.query["done"] == String(Receipt.spooled) {
            return p(.class("toast")) { tr("Saved. It will show once Outlay has finished its long job") }
        }
        guard let sequence = visit.query["done"].flatMap({ Int($0) }), let device = visit.device,
            let done = try visit.ledger.changes.change(sequence, by: device.id)
        else { return .empty }
        let rule = try done.ruleID.flatMap(visit.ledger.rules.rule(id:))
        let misfiled = try rule.map(visit.ledger.mending.countMisfiled) ?? 0
        return form(.class("toast"), .post(to: "/undo"), .flag("data-in-place")) {
            hidden("back", visit.here)
            if let rule, misfiled > 0, done.canUndo {
                span { tr("\(rule.sentence) from now on") }
                button(.set("formaction", "\(RulesScreen.address)/\(rule.id)/apply")) { tr("Fix \(misfiled) past") }
            } else if let rule, rule.category == nil, done.canUndo {
                span { tr("\(rule.sentence) from now on") }
            } else {
                span { visit.formats.sentence(done.outcome) }
            }
            if done.canUndo { button(.name("change"), .value(String(sequence))) { tr("Undo") } }
        }
    }
}
