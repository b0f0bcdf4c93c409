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

/// A period's spending by category, merchant or the like, then its income and transfers. Each row leads to its own page.
struct ActivitySections {
    let visit: Visit
    let view: ActivityView
    let overview: ActivityOverview

    private static let rowsAtATime = 20
    private var ledger: Ledger { visit.ledger }

    func html() throws -> HTML {
        var spending = view.filter
        spending.kinds = Entry.Kind.spending
        let wanted = max(Self.rowsAtATime, min(view.query["sections"].flatMap { Int($0) } ?? 0, 5000))
        let limit = view.grouping == .category ? Core.Category.maximumCount + 1 : wanted
        let groups = try ledger.reports.groups(spending, by: view.grouping, limit: limit + 1)
        let comparison = view.unit == .day ? nil : overview.comparison
        let shifts = try comparison.map(ledger.comparisons.whatChanged)
        let rises = view.grouping == .category ? shifts?.rises ?? [:] : [:]
        let differences = shifts?.differences ?? []
        return try HTML {
            try groupings
            if groups.isEmpty, view.grouping == .tag { emptyLine(tr("Put a #tag in an entry's note to see it here.")) }
            for group in groups.prefix(limit) {
                try row(group, most: groups[0].totals.spent, rise: group.filter.categoryID.flatMap { rises[$0] })
            }
            if groups.count > limit {
                a(.class("link"), .href(view.address(["sections": String(limit * 3)]))) { tr("Show more") }
            }
            try otherKind(.income, title: tr("Income"), emoji: "💰")
            try otherKind(.transfer, title: tr("Transfers"), emoji: "⇄")
            if !differences.isEmpty {
                ul(.class("changes"), .label(tr("What changed"))) { for difference in differences { row(difference) } }
            }
        }
    }

    private var groupings: HTML {
        get throws {
            let hasPlaces = try ledger.places.count() > 0
            let isOffered: [Grouping: Bool] = [
                .account: try ledger.accounts.areShown(), .person: ledger.people.all.count > 1, .town: hasPlaces,
                .country: hasPlaces,
            ]
            return nav(.class("groupings"), .label(tr("Group by"))) {
                for (grouping, title) in ActivityView.groupings where isOffered[grouping] ?? true {
                    a(
                        .href(view.address(["by": grouping.rawValue, "sections": nil])),
                        .current(grouping == view.grouping)
                    ) { title }
                }
            }
        }
    }

    private func row(_ group: Report.Group, most: Int, rise: Int?) throws -> HTML {
        let categoryID =
            view.grouping == .merchant
            ? try ledger.log.page(group.filter, limit: 1).entries.first?.categoryID : group.filter.categoryID
        let category = ledger.categories[categoryID]
        let initial = view.grouping == .person ? group.filter.payer?.person?.name.prefix(1).uppercased() : nil
        let remark =
            overview.monthly(group.totals.spent) ?? rise.map { visit.formats.rise(ledger.money($0)) }
            ?? group.totals.count.counted("entry", "entries")
        return a(.class("row group"), .href(view.address(of: group.filter))) {
            tile(
                category,
                otherwise: initial ?? [.tag: "#", .town: "📍", .country: "📍", .account: "💳"][view.grouping] ?? "·")
            span(.class("lines")) {
                span(.set("dir", "auto")) { ledger.words.title(of: group, by: view.grouping) }
                shareBar(group.totals.spent, of: most, colour: category?.colour.rawValue ?? "accent")
            }
            span(.class("lines amounts")) {
                span { visit.money(group.totals.spent) }
                small { missingRatesMark(group.totals).nonEmpty ?? remark }
            }
        }
    }

    private func otherKind(_ kind: Entry.Kind, title: String, emoji: String) throws -> HTML {
        var filter = view.filter
        filter.kinds = [kind]
        let totals = try ledger.reports.totals(filter)
        guard totals.count > 0 else { return .empty }
        return a(.class("row group"), .href(view.address(of: filter))) {
            tile(nil, otherwise: emoji)
            lines(title, [totals.count.counted("entry", "entries"), missingRatesMark(totals)].dotted)
            if kind == .income { span(.class("amounts in")) { visit.formats.signed(ledger.money(totals.income), .in) } }
        }
    }

    private func row(_ difference: Difference) -> HTML {
        let days = difference.filter.days
        let id = difference.filter.categoryID ?? 0
        let query: Fields = [
            "from": days.lowerBound.description, "to": days.upperBound.description,
            "category": id == 0 ? "none" : EntryEdit.reference(toCategory: id),
        ]
        return li { a(.href(query.address("/activity"))) { ledger.words.sentence(difference) } }
    }
}
