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

/// What one person outside the household still owes.
enum DebtScreen {
    private static let address = "/owed"
    static let routes = [
        Route(.get, address, page),
        Route(.get, "\(address)/claim") { try SharingAPI.claim(against: $0.query["name"] ?? "", $0) },
        Route(.post, "\(address)/forgive") { visit in
            try visit.submit(thenGoTo: PlanScreen.address) { try $0.owing.forgive(visit.query["name"] ?? "") }
        },
    ]

    /// Nothing while nobody owes anything.
    static func section(_ visit: Visit) throws -> HTML {
        let debts = try visit.ledger.debts.all()
        return HTML {
            if !debts.isEmpty { h2(.class("part")) { tr("Owed to you") } }
            for debt in debts { row(debt, visit) }
        }
    }

    static func row(_ debt: Debt, _ visit: Visit) -> HTML {
        a(.class("row"), .href((["name": debt.name] as Fields).address(address))) {
            iconTile(.person)
            lines(debt.name, visit.ledger.words.describe(debt))
            span(.class("amounts")) { visit.formats.money(debt.amount) }
        }
    }

    @Sendable
    private static func page(_ visit: Visit) throws -> Response {
        let debts = try visit.ledger.debts.all(of: visit.query["name"] ?? "")
        let query: Fields = ["name": debts[0].name]
        return try PlanScreen.subpage(debts[0].name, visit) {
            for debt in debts {
                largeFigure(debt.amount, visit.formats)
                p(.class("remark")) { visit.ledger.words.describe(debt) }
                for item in debt.items.reversed() { row(item, visit) }
            }
            p(.class("aside")) {
                tr("When the money comes in, Outlay offers it as the repayment. What you forgive becomes spending.")
            }
            div(.class("stack")) {
                a(.class("button"), .href(query.address("\(address)/claim")), .flag("download")) {
                    tr("Export as a claim")
                }
                actionButton(tr("Forgive"), to: query.address("\(address)/forgive"), class: "button quiet")
            }
        }
    }

    private static func row(_ item: Debt.Item, _ visit: Visit) -> HTML {
        let entry = item.entry
        let rest = item.open == entry.worth ? "" : tr("Part of \(visit.formats.money(entry.worth))")
        return a(.class("row"), .href((["back": visit.here] as Fields).address("/entries/\(entry.id)"))) {
            tile(visit.ledger.categories[entry.categoryID], of: entry)
            lines(entryTitle(entry, in: visit.ledger), [visit.formats.date(entry.day), rest].dotted)
            span(.class("amounts")) { visit.formats.money(item.open) }
        }
    }
}
