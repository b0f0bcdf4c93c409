import Core
import Entries
import HTML
import HTTP
import Reports
import Store

/// Where the money went in a period, or what a search found.
struct ActivityScreen {
    static let routes = [Route(.get, "/activity") { try ActivityScreen(visit: $0, view: ActivityView($0)).page() }]

    let visit: Visit
    let view: ActivityView
    private var ledger: Ledger { visit.ledger }

    func page() throws -> Response {
        try Page(title: title, tab: .activity, visit: visit).response {
            if visit.query["cursor"] != nil {
                heading(title, back: view.address([:]))
                try LogView(visit: visit, filter: view.filter).html(whenEmpty: "There are no older entries.")
            } else if view.isSearch, view.filter.search == nil {
                searchField
                div(.id("results")) { emptyLine("Search by merchant, note, #tag, category or place.") }
            } else {
                if view.isSearch { searchField } else { top }
                try results()
            }
        }
    }

    private var title: String {
        let filter = view.filter
        if view.isSearch { return "Search" }
        if let id = filter.categoryID { return ledger.categories[id]?.name ?? CategoryList.noneName }
        if let merchant = filter.merchant { return merchant.nonEmpty ?? "No merchant" }
        if let ids = filter.accountIDs { return ledger.accounts[ids.first]?.name ?? "No account" }
        if let tag = filter.tag { return "#\(tag)" }
        if let place = filter.place ?? filter.town ?? filter.country { return place.nonEmpty ?? "No place" }
        if filter.imported != nil { return "Imported" }
        if filter.lacksRate { return "Without a rate" }
        return if filter.kinds == [.income] {
            "Income"
        } else if filter.kinds == [.transfer] {
            "Transfers"
        } else {
            "Activity"
        }
    }

    private var top: HTML {
        heading(title, back: view.isNarrowed ? view.wholeAddress : nil) {
            Icon.calendar.link(
                to: view.address(of: .range, view.span == .all ? nil : view.filter.days), label: "Choose dates")
            Icon.search.link(to: ActivityView.searchAddress, label: "Search")
        }
    }

    private var searchField: HTML {
        form(.class("heading search"), .set("action", "/activity"), .role("search")) {
            h1(.class("unseen")) { "Search" }
            Icon.left.link(to: "/activity", label: "Back")
            for (name, value) in view.query.pairs where name != "search" { hidden(name, value) }
            input(
                .type("search"), .name("search"), .value(view.query["search"]), .label("Search"),
                .placeholder("Search"),
                .set("maxlength", Filter.maximumSearchLength), .flag("autofocus", view.filter.search == nil))
            Icon.calendar.link(
                to: view.address(of: .range, view.span == .all ? nil : view.filter.days), label: "Choose dates")
        }
    }

    private var tools: HTML {
        p(.class("tools")) {
            a(.class("link"), .href(view.address(on: SelectScreen.address))) { "Select" }
            a(.class("link"), .href(view.address(on: ExportScreen.address))) { "Export" }
        }
    }

    private func results() throws -> HTML {
        let overview = try ActivityOverview(visit: visit, view: view)
        return try div(.id("results"), .class("activity")) {
            try div(.class("overview")) {
                overview.html
                if !view.isNarrowed { try AccountsScreen.agreementLine(visit) }
            }
            try div(.class("breakdown")) {
                if overview.totals.count == 0 {
                    emptyLine(
                        view.isSearch
                            ? "Nothing matches. Try fewer letters." : "Nothing here yet. Tap + to add an entry.")
                } else {
                    if view.isNarrowed {
                        tools
                        try LogView(visit: visit, filter: view.filter).html(whenEmpty: "")
                    } else {
                        try ActivitySections(visit: visit, view: view).html()
                    }
                    p(.class("total")) {
                        span {
                            "Total"
                            if overview.totals.unconverted > 0 {
                                a(.href(CurrenciesScreen.address)) { missingRatesMark(overview.totals) }
                            }
                        }
                        span { visit.money(overview.headline) }
                    }
                    if !view.isNarrowed { tools }
                    if view.filter.isByPlace || view.grouping == .town || view.grouping == .country {
                        PlacesScreen.credit
                    }
                }
            }
        }
    }
}
