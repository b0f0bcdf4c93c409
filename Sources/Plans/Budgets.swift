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
    /// In the main currency, with what was carried over; nil while there is no rate.
    package let amount: Int?
    package let spent: Int
    /// Whether what is left at the month's end, or was overspent, goes on to the next.
    package let rollsOver: Bool
    package let carried: Int

    /// The amount before anything was carried over.
    package var own: Int? { amount.map { $0 - carried } }

}

/// A row of the table, which holds from its day's month until the next row's.
private struct Limit {
    let categoryID: Int
    let day: Day
    let money: Money?
    let rollsOver: Bool
}

/// The limits for a month.
package struct Budgets<Access: Transaction>: Subject {
    package let transaction: Access

    /// The whole month's first, then those of categories in their order.
    package func all(in month: Period) throws -> [Budget] {
        let limits = try database.rows("SELECT category_id, day, amount, currency, rolls_over FROM budget ORDER BY day")
        {
            Limit(categoryID: $0.int(0), day: $0.day(1), money: try $0.money(2), rollsOver: $0.bool(4))
        }
        return try ([nil] + ledger.categories.all).compactMap { (category: Category?) in
            let own = limits.filter { $0.categoryID == category?.id ?? 0 }
            guard let limit = own.last(where: { $0.day <= month.upperBound }), let set = limit.money else { return nil }
            let carried = limit.rollsOver ? try carried(into: month, under: own, for: category) : 0
            return Budget(
                category: category, set: set, amount: try worth(of: set, in: month)?.plus(carried),
                spent: try spent(on: category, in: month), rollsOver: limit.rollsOver, carried: carried)
        }
    }

    /// What the unbroken run of earlier months that rolled over has left.
    private func carried(into month: Period, under limits: [Limit], for category: Category?) throws -> Int {
        var carried = 0
        var earlier = settings.periods.period(.month, containing: month.lowerBound - 1)
        while let limit = limits.last(where: { $0.day <= earlier.upperBound }), limit.rollsOver, let money = limit.money
        {
            if let amount = try worth(of: money, in: earlier) {
                carried = try carried.plus(amount - spent(on: category, in: earlier))
            }
            earlier = settings.periods.period(.month, containing: earlier.lowerBound - 1)
        }
        return carried
    }

    private func worth(of money: Money, in month: Period) throws -> Int? {
        try ledger.converter.worth(of: money, charged: nil, on: min(today, month.upperBound)).money?.minorUnits
    }

    private func spent(on category: Category?, in month: Period) throws -> Int {
        var filter = Filter(days: month)
        filter.categoryID = category?.id
        return try ledger.reports.totals(filter).spent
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
            "amount": settings.figure(budget.amount), "rollover": .bool(budget.rollsOver),
            "carried": settings.figure(budget.carried),
            "spent": settings.figure(budget.spent), "left": settings.figure(budget.amount.map { $0 - budget.spent }),
        ]
    }
}

extension Budgets<Change> {
    /// Sets or, with nil, removes a budget from this month on. Past months keep theirs.
    package func set(for category: Category?, to fields: PlanFields?) throws {
        try set(for: category, amount: fields?.money(otherwise: nil, in: ledger), rollsOver: fields?.flag("rollover"))
    }

    /// When categories merge, so do their budgets.
    package func add(of category: Category, to target: Category) throws {
        let budgets = try ledger.plans.current().budgets
        guard let moved = budgets.first(where: { $0.category == category }) else { return }
        guard let own = budgets.first(where: { $0.category == target }) else {
            return try set(for: target, amount: moved.set)
        }
        if let sum = try own.own?.plus(moved.own ?? 0) { try set(for: target, amount: ledger.money(sum)) }
    }

    /// - Parameter rollsOver: Nil leaves that as it is.
    private func set(for category: Category?, amount: Money?, rollsOver: Bool? = nil) throws {
        let id = category?.id ?? 0
        let rolled =
            try database.int(
                "SELECT rolls_over AND amount IS NOT NULL FROM budget WHERE category_id = \(id) ORDER BY day DESC") == 1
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
            VALUES (\(id), \(today), \(amount?.minorUnits), \(amount?.currency ?? settings.currency), \(rollsOver ?? rolled))
            """)
        change.written.wantsRates = true
        change.outcome = Outcome(amount == nil ? .removedBudget : .setBudget, name: category?.name ?? "", money: amount)
    }
}

extension Transaction {
    package var budgets: Budgets<Self> { Budgets(transaction: self) }
}
