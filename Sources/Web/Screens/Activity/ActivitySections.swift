import Core
import Entries
import HTML
import Reports
import Wording

/// A period's entries in sections: spending by category, merchant or tag, then income and transfers.
struct ActivitySections {
    let visit: Visit
    let view: ActivityView

    private static let entriesShown = 3
    private static let sectionsAtATime = 20

    func html() throws -> HTML {
        var spending = view.filter
        spending.kinds = Entry.Kind.spending
        let wanted = max(Self.sectionsAtATime, min(view.query["sections"].flatMap { Int($0) } ?? 0, 5000))
        let limit = view.grouping == .category ? Core.Category.maximumCount + 1 : wanted
        let groups = try visit.ledger.reports.groups(spending, by: view.grouping, limit: limit + 1)
        let most = groups.first?.totals.spent ?? 0
        let row = try EntryRow(visit: visit)
        return try HTML {
            try nav(.class("groupings"), .label("Group by")) {
                let hasPlaces = try visit.ledger.places.count() > 0
                let hasAccounts = try visit.ledger.accounts.areShown()
                for (grouping, title) in ActivityView.groupings
                where grouping == .account ? hasAccounts : hasPlaces || (grouping != .town && grouping != .country) {
                    a(
                        .href(view.address(["by": grouping.rawValue, "sections": nil])),
                        .current(grouping == view.grouping)
                    ) {
                        title
                    }
                }
            }
            if groups.isEmpty, view.grouping == .tag { emptyLine("Put a #tag in an entry's note to see it here.") }
            for group in groups.prefix(limit) { try section(group, most: most, row: row) }
            if groups.count > limit {
                a(.class("link"), .href(view.address(["sections": String(limit * 3)]))) { "Show more" }
            }
            try otherKind(.income, title: "Income", emoji: "💰", row: row)
            try otherKind(.transfer, title: "Transfers", emoji: "⇄", row: row)
        }
    }

    private func section(_ group: Report.Group, most: Int, row: EntryRow) throws -> HTML {
        let entries = try visit.ledger.log.page(group.filter, limit: Self.entriesShown).entries
        let category =
            view.grouping == .category || view.grouping == .merchant
            ? visit.ledger.categories[entries.first?.categoryID] : nil
        return try details(.class("group"), .set("data-key", group.key)) {
            summary(.class("row")) {
                tile(category, otherwise: [.tag: "#", .town: "📍", .country: "📍", .account: "💳"][view.grouping] ?? "·")
                span(.class("lines")) {
                    name(group.key, group.totals)
                    shareBar(group.totals.spent, of: most, colour: (category?.colour ?? .grey).rawValue)
                }
                span(.class("amounts")) { visit.money(group.totals.spent) }
            }
            try list(entries, of: group.filter, count: group.totals.count, row: row)
        }
    }

    private func otherKind(_ kind: Entry.Kind, title: String, emoji: String, row: EntryRow) throws -> HTML {
        var filter = view.filter
        filter.kinds = [kind]
        let entries = try visit.ledger.log.page(filter, limit: Self.entriesShown).entries
        guard !entries.isEmpty else { return .empty }
        let totals = try visit.ledger.reports.totals(filter)
        return try details(.class("group"), .set("data-key", kind.rawValue)) {
            summary(.class("row")) {
                tile(nil, otherwise: emoji)
                span(.class("lines")) { name(title, totals) }
                if kind == .income {
                    span(.class("amounts in")) { visit.formats.signed(visit.ledger.money(totals.income), .in) }
                }
            }
            try list(entries, of: filter, count: totals.count, row: row)
        }
    }

    private func name(_ title: String, _ totals: Totals) -> HTML {
        span {
            title + " "
            small { [totals.count.counted("entry", "entries"), missingRatesMark(totals)].dotted }
        }
    }

    private func list(_ entries: [Entry], of filter: Filter, count: Int, row: EntryRow) throws -> HTML {
        try ul {
            for line in try visit.ledger.log.rows(for: entries, foundBy: filter) {
                row.brief(line.entry, route: line.route?.text)
            }
            if count > entries.count {
                li { a(.class("more"), .href(view.address(of: filter))) { "\(count - entries.count) more" } }
            }
        }
    }
}
