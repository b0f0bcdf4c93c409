import Core
import Entries
import HTML
import HTTP
import Plans
import Reports
import Wording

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
            budget == nil ? tr("Budget") : tr("Budget for \(category?.title ?? tr("the month"))"), visit,
            problem: problem
        ) {
            form(.class("stack calm"), .post(to: visit.request.path)) {
                visit.largeAmount(tr("A month"), budget.map { $0.own.map(ledger.money) ?? $0.set })
                let chosen = visit.form["category"] ?? EntryEdit.reference(toCategory: category?.id)
                if budget == nil {
                    Options(categories: ledger.categories.offered(forIncome: false), none: tr("The whole month")).field(
                        tr("For"), name: "category", chosen: chosen)
                } else {
                    hidden("category", chosen)
                }
                toggle(tr("Roll over what is left"), name: "rollover", isOn: budget?.rollsOver ?? false)
                if let budget, budget.carried != 0 {
                    p(.class("aside")) { ledger.words.carrying(budget).capitalisedFirst }
                }
                p(.class("aside")) {
                    spent > 0
                        ? tr("Last month came to \(visit.money(spent)). Past months keep their budgets.")
                        : tr("It holds from this month on.")
                }
                button(.class("button")) { tr("Save") }
                if budget != nil {
                    button(.class("button quiet"), .name("remove"), .value("yes"), .flag("formnovalidate")) {
                        tr("Remove")
                    }
                }
            }
            if let category {
                linkRow(
                    tr("This month's entries"),
                    to: (["category": EntryEdit.reference(toCategory: category.id)] as Fields).address("/activity"))
            }
        }
    }
}
