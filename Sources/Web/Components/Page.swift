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
        let page = html(.set("lang", "en"), .set("data-accent", accent), .set("data-theme", theme)) {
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
                if hasKeypad { script(.type("module"), .set("src", StaticFiles.address("keypad.js"))) }
                Self.resources
            }
            body(.class(tab == nil ? nil : "tabbed")) {
                mainElement(
                    .set("data-state", state), .set("data-today", visit?.ledger.surroundings.today?.description)
                ) { content }
                if let tab { Self.tabBar(tab) }
                div(.id("notice"), .role("status")) { notice }
            }
        }
        return Response(status: status, type: "text/html; charset=utf-8", body: ("<!doctype html>" + page.text).utf8)
    }

    private static let resources = HTML {
        link(.set("rel", "manifest"), .href("/manifest.webmanifest"), .set("crossorigin", "use-credentials"))
        link(.set("rel", "apple-touch-icon"), .href("/icons/icon-apple.png"))
        link(.set("rel", "stylesheet"), .href(StaticFiles.address("app.css")))
        noscript { link(.set("rel", "stylesheet"), .href(StaticFiles.address("no-script.css"))) }
        script(.type("module"), .set("src", StaticFiles.address("app.js")))
    }

    private static func tabBar(_ current: Tab) -> HTML {
        func item(_ tab: Tab, _ name: String, _ icon: Icon, _ address: String) -> HTML {
            a(.href(address), .current(tab == current)) {
                icon.html
                span { name }
            }
        }
        return nav(.class("tabs"), .label("Main")) {
            item(.home, "Home", .home, "/")
            item(.activity, "Activity", .chart, "/activity")
            a(.class("add"), .href("/add"), .label("Add")) {
                Icon.plus.html
                span { "Add" }
            }
            item(.plan, "Plan", .calendar, "/plan")
            item(.settings, "Settings", .sliders, "/settings")
        }
    }

    /// What was just done, with Undo.
    private static func notice(_ visit: Visit) throws -> HTML {
        if visit.query["done"] == String(Receipt.spooled) {
            return p(.class("toast")) { "Saved. It will show once Outlay has finished its long job" }
        }
        guard let sequence = visit.query["done"].flatMap({ Int($0) }), let device = visit.device,
            let done = try visit.ledger.changes.change(sequence, by: device.id)
        else { return .empty }
        let rule = try done.ruleID.flatMap(visit.ledger.rules.rule(id:))
        let misfiled = try rule.map(visit.ledger.mending.countMisfiled) ?? 0
        return form(.class("toast"), .post(to: "/undo"), .flag("data-in-place")) {
            hidden("back", visit.here)
            if let rule, misfiled > 0, done.canUndo {
                span { "\(rule.sentence) from now on" }
                button(.set("formaction", "\(RulesScreen.address)/\(rule.id)/apply")) { "Fix \(misfiled) past" }
            } else if let rule, rule.category == nil, done.canUndo {
                span { "\(rule.sentence) from now on" }
            } else {
                span { visit.formats.sentence(done.outcome) }
            }
            if done.canUndo { button(.name("change"), .value(String(sequence))) { "Undo" } }
        }
    }
}
