import Core
import Entries
import Foundation
import HTML
import HTTP
import Intake
import Plans
import Reports
import Store
import Wording

/// Where the money went in a period, one subject's page, or what a search found.
struct ActivityScreen {
    static let routes = [Route(.get, "/activity") { try ActivityScreen(visit: $0, view: ActivityView($0)).page() }]

    let visit: Visit
    let view: ActivityView
    private var ledger: Ledger { visit.ledger }

    func page() throws -> Response {
        try Page(title: title, tab: .activity, visit: visit).response {
            if visit.query["cursor"] != nil {
                heading(title, back: view.address([:]))
                try LogView(visit: visit, filter: view.filter).html(whenEmpty: tr("There are no older entries."))
            } else if view.isSearch, view.filter.search == nil {
                searchField
                div(.id("results")) { emptyLine(tr("Search by shop, amount, note, #tag, category, account or place.")) }
            } else {
                if view.isSearch { searchField }
                try results()
            }
        }
    }

    private var title: String {
        let filter = view.filter
        if view.isSearch { return tr("Search") }
        if let id = filter.categoryID { return ledger.words.title(ofCategory: id) }
        if let merchant = filter.merchant { return merchant.nonEmpty ?? tr("No merchant") }
        if let ids = filter.accountIDs { return ledger.accounts[ids.first]?.name ?? tr("No account") }
        if let payer = filter.payer { return payer.person?.name ?? tr("Nobody in particular") }
        if let tag = filter.tag { return "#\(tag)" }
        if let place = filter.place ?? filter.town ?? filter.country { return place.nonEmpty ?? tr("No place") }
        if filter.imported != nil { return tr("Imported") }
        if filter.lacksRate { return tr("Without a rate") }
        return if filter.kinds == [.income] {
            tr("Income")
        } else if filter.kinds == [.transfer] {
            tr("Transfers")
        } else {
            tr("Activity")
        }
    }

    private var top: HTML {
        heading(title, back: view.isNarrowed ? view.wholeAddress : nil) {
            Icon.calendar.link(
                to: view.address(of: .range, view.span == .all ? nil : view.filter.days), label: tr("Choose dates"))
            Icon.search.link(to: ActivityView.searchAddress, label: tr("Search"))
        }
    }

    private var searchField: HTML {
        form(.class("heading search"), .set("action", "/activity"), .role("search")) {
            h1(.class("unseen")) { tr("Search") }
            Icon.left.link(to: "/activity", label: tr("Back"))
            for (name, value) in view.query.pairs where name != "search" { hidden(name, value) }
            input(
                .type("search"), .name("search"), .value(view.query["search"]), .label(tr("Search")),
                .placeholder(tr("A shop, an amount, >50, #tag")),
                .set("maxlength", Filter.maximumSearchLength), .flag("autofocus", view.filter.search == nil))
            Icon.calendar.link(
                to: view.address(of: .range, view.span == .all ? nil : view.filter.days), label: tr("Choose dates"))
        }
    }

    /// A phone shows the whole period's log only when asked.
    private var showsLog: Bool { view.isNarrowed || view.query["entries"] != nil }

    private var tools: HTML {
        p(.class("tools")) {
            if !showsLog {
                a(.class("link on-phone"), .href(view.address(["entries": "1"]) + "#entries")) { tr("Entries") }
            }
            a(.class("link"), .href(view.address(on: SelectScreen.address))) { tr("Select") }
            a(.class("link"), .href(view.address(on: ExportScreen.address))) { tr("Export") }
        }
    }

    private func results() throws -> HTML {
        let overview = try ActivityOverview(visit: visit, view: view)
        let isEmpty = overview.totals.count == 0
        return try desk(showsLog: showsLog) {
            if !view.isSearch { top }
            try overview.html()
            if !view.isNarrowed {
                try AccountsScreen.agreementLine(visit)
                if let line = try ledger.words.whoOwesWhom().nonEmpty {
                    a(.class("agreement"), .href(PeopleScreen.address)) { "\(line) ›" }
                }
            }
            if view.filter.imported != nil { try InboxSorting(visit: visit).offer() }
            if isEmpty {
                emptyLine(
                    view.isSearch
                        ? tr("Nothing matches. Try fewer letters.") : tr("Nothing here yet. Tap + to add an entry."))
            } else {
                if !view.isNarrowed { try ActivitySections(visit: visit, view: view, overview: overview).html() }
                tools
                if view.filter.isByPlace || view.grouping == .town || view.grouping == .country { PlacesScreen.credit }
            }
        } log: {
            if !isEmpty { try LogView(visit: visit, filter: view.filter).html(whenEmpty: "") }
        }
    }
}
