import Core

/// A limit for one month, beside what has been spent.
package struct Budget: Sendable {
    /// Nil for the whole month's.
    package let category: Category?
    /// As it was set, in the currency of that time.
    package let set: Money
    /// In the main currency; nil while there is no rate.
    package let amount: Int?
    package let spent: Int

    package var name: String { category?.name ?? "This month" }
}

extension Ledger {
    /// The whole month's first, then those of categories in their order.
    package func budgets(in month: Period, converter: Converter? = nil) throws -> [Budget] {
        let rows = try database.rows(
            """
            SELECT category_id, amount, currency, max(day) FROM budget
            WHERE day <= \(month.upperBound) GROUP BY category_id
            """
        ) { (id: $0.int(0), set: try $0.money(1)) }
        guard rows.contains(where: { $0.set != nil }) else { return [] }
        let converter = converter ?? Converter(ledger: self)
        let spending = try report(Filter(days: month), by: .category)
        return try ([nil] + categories.all).compactMap { (category: Category?) in
            guard let set = rows.first(where: { $0.id == category?.id ?? 0 })?.set else { return nil }
            let spent =
                category == nil
                ? spending.totals : spending.groups.first { $0.filter.categoryID == category?.id }?.totals
            let amount = try converter.worth(of: set, charged: nil, on: min(today, month.upperBound)).money?.minorUnits
            return Budget(category: category, set: set, amount: amount, spent: spent?.spent ?? 0)
        }
    }

    /// Nil for `month`, which names the budget for everything.
    package func budgetCategory(named name: String) throws -> Category? {
        let category = name == "month" ? nil : try categories.find(name)
        guard category?.isIncome != true else {
            throw Problem("\(name.quoted) is income. Budget for a category of spending.")
        }
        return category
    }

    package func json(_ budget: Budget) -> JSON {
        [
            "category": JSON(budget.category?.name), "currency": JSON(settings.currency.code),
            "amount": figure(budget.amount),
            "spent": figure(budget.spent), "left": figure(budget.amount.map { $0 - budget.spent }),
        ]
    }

    func figure(_ minorUnits: Int?) -> JSON { JSON(minorUnits.map { money($0).decimalText }) }
}

extension Change {
    /// Sets or, with nil, removes a budget from this month on. Past months keep theirs.
    package func setBudget(for category: Category?, to fields: PlanFields?) throws {
        try setBudget(for: category, amount: fields?.money(otherwise: nil, in: ledger))
    }

    /// When categories merge, so do their budgets.
    func addBudget(of category: Category, to target: Category) throws {
        let budgets = try ledger.plan().budgets
        guard let moved = budgets.first(where: { $0.category == category }) else { return }
        guard let own = budgets.first(where: { $0.category == target }) else {
            return try setBudget(for: target, amount: moved.set)
        }
        if let sum = try own.amount?.plus(moved.amount ?? 0) { try setBudget(for: target, amount: ledger.money(sum)) }
    }

    private func setBudget(for category: Category?, amount: Money?) throws {
        let id = category?.id ?? 0
        let start = ledger.settings.periods.period(.month, containing: ledger.today).lowerBound
        let replaced = try database.rows("SELECT day FROM budget WHERE category_id = \(id) AND day >= \(start)") {
            $0.day(0)
        }
        for day in (replaced + [ledger.today]).uniqued() {
            try remember("budget", where: ["category_id": id, "day": day])
        }
        try database.execute("DELETE FROM budget WHERE category_id = \(id) AND day >= \(start)")
        try database.execute(
            """
            INSERT INTO budget
            VALUES (\(id), \(ledger.today), \(amount?.minorUnits), \(amount?.currency ?? ledger.settings.currency))
            """)
        wantsRates = true
        let what = category.map { "for \($0.name)" } ?? "for the month"
        summary = amount.map { "Budget \(what): \(ledger.formats.money($0))" } ?? "Removed the budget \(what)"
    }
}
