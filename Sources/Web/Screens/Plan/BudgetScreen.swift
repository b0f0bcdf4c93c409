import Core
import Entries
import HTML
import HTTP
import Plans
import Reports

/// Sets the budget for the month or for a category.
enum BudgetScreen {
    static let address = "/plan/budgets"
    static let routes = [
        Route(.get, "\(address)/{id}") { try page($0, problem: nil) },
        Route(.post, "\(address)/{id}") { visit in
            try visit.submit(thenGoTo: PlanScreen.address) { change in
                let category = try visit.ledger.budgets.category(named: visit.form["category"]?.nonEmpty ?? "month")
                try change.budgets.set(for: category, to: visit.form["remove"] == nil ? visit.planFields : nil)
            } again: {
                try page(visit, problem: $0)
            }
        },
    ]

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let ledger = visit.ledger
        let category = ledger.categories[Int(visit.id)]
        let periods = ledger.settings.periods
        let budget = visit.id == "new" ? nil : try ledger.plans.current().budgets.first { $0.category == category }
        var lastMonth = Filter(days: periods.period(.month, containing: ledger.today, offset: -1))
        lastMonth.categoryID = category?.id
        let spent = try ledger.reports.totals(lastMonth).spent
        return try PlanScreen.subpage(
            budget == nil ? "Budget" : "Budget for \(category?.name ?? "the month")", visit, problem: problem
        ) {
            form(.class("stack"), .post(to: visit.request.path)) {
                let chosen = visit.form["category"] ?? EntryEdit.reference(toCategory: category?.id)
                if budget == nil {
                    Options(categories: ledger.categories.offered(forIncome: false), none: "The whole month").field(
                        "For", name: "category", chosen: chosen)
                } else {
                    hidden("category", chosen)
                }
                visit.amountFields("A month", budget.map { $0.amount.map(ledger.money) ?? $0.set })
                p(.class("muted")) {
                    spent > 0
                        ? "Last month came to \(visit.money(spent)). Past months keep their budgets."
                        : "It holds from this month on."
                }
                button(.class("button")) { "Save" }
                if budget != nil {
                    button(.class("button quiet"), .name("remove"), .value("yes"), .flag("formnovalidate")) { "Remove" }
                }
            }
            if let category {
                linkRow(
                    "This month's entries",
                    to: (["category": EntryEdit.reference(toCategory: category.id)] as Fields).address("/activity"))
            }
        }
    }
}
