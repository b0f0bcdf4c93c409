import Core
import Entries
import Reports
import SQLite
import Store

/// A limit for one month, beside what has been spent.
package struct Budget: Sendable {
    /// Nil for the whole month's.
    package let category: Category?
    /// As it was set, in the currency of that time.
    package let set: Money
    /// In the main currency; nil while there is no rate.
    package let amount: Int?
    package let spent: Int

}

/// The limits for a month.
package struct Budgets<Access: Transaction>: Subject {
    package let transaction: Access

    /// The whole month's first, then those of categories in their order.
    package func all(in month: Period) throws -> [Budget] {
        let rows = try database.rows(
            """
            SELECT category_id, amount, currency, max(day) FROM budget
            WHERE day <= \(month.upperBound) GROUP BY category_id
            """
        ) { (id: $0.int(0), set: try $0.money(1)) }
        guard rows.contains(where: { $0.set != nil }) else { return [] }
        let spending = try ledger.reports.report(Filter(days: month), by: .category)
        return try ([nil] + ledger.categories.all).compactMap { (category: Category?) in
            guard let set = rows.first(where: { $0.id == category?.id ?? 0 })?.set else { return nil }
            let spent =
                category == nil
                ? spending.totals : spending.groups.first { $0.filter.categoryID == category?.id }?.totals
            let amount = try ledger.converter.worth(of: set, charged: nil, on: min(today, month.upperBound)).money?
                .minorUnits
            return Budget(category: category, set: set, amount: amount, spent: spent?.spent ?? 0)
        }
    }

    /// Nil for `month`, which names the budget for everything.
    package func category(named name: String) throws -> Category? {
        let category = name == "month" ? nil : try ledger.categories.find(name)
        guard category?.isIncome != true else {
            throw Problem(.budgetForIncome(name))
        }
        return category
    }

    package func json(_ budget: Budget) -> JSON {
        [
            "category": JSON(budget.category?.name), "currency": JSON(settings.currency.code),
            "amount": settings.figure(budget.amount),
            "spent": settings.figure(budget.spent), "left": settings.figure(budget.amount.map { $0 - budget.spent }),
        ]
    }
}

extension Budgets<Change> {
    /// Sets or, with nil, removes a budget from this month on. Past months keep theirs.
    package func set(for category: Category?, to fields: PlanFields?) throws {
        try set(for: category, amount: fields?.money(otherwise: nil, in: ledger))
    }

    /// When categories merge, so do their budgets.
    package func add(of category: Category, to target: Category) throws {
        let budgets = try ledger.plans.current().budgets
        guard let moved = budgets.first(where: { $0.category == category }) else { return }
        guard let own = budgets.first(where: { $0.category == target }) else {
            return try set(for: target, amount: moved.set)
        }
        if let sum = try own.amount?.plus(moved.amount ?? 0) { try set(for: target, amount: ledger.money(sum)) }
    }

    private func set(for category: Category?, amount: Money?) throws {
        let id = category?.id ?? 0
        let start = settings.periods.period(.month, containing: today).lowerBound
        let replaced = try database.rows("SELECT day FROM budget WHERE category_id = \(id) AND day >= \(start)") {
            $0.day(0)
        }
        for day in (replaced + [today]).uniqued() {
            try change.remember("budget", where: ["category_id": id, "day": day])
        }
        try database.execute("DELETE FROM budget WHERE category_id = \(id) AND day >= \(start)")
        try database.execute(
            """
            INSERT INTO budget
            VALUES (\(id), \(today), \(amount?.minorUnits), \(amount?.currency ?? settings.currency))
            """)
        change.written.wantsRates = true
        change.outcome = Outcome(amount == nil ? .removedBudget : .setBudget, name: category?.name ?? "", money: amount)
    }
}

extension Transaction {
    package var budgets: Budgets<Self> { Budgets(transaction: self) }
}
