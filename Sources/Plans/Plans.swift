import Core
import Entries
import SQLite
import Store

/// This month's budgets, bills and goals, and the one figure that they come to.
package struct Plan: Sendable {
    package let month: Period
    package let budgets: [Budget]
    /// The open dates up to the month's end.
    package let dues: [Due]
    package let goals: [Goal]
    package private(set) var billsToCome = 0
    /// How many bills, goals and budgets the figures leave out for want of a rate.
    package private(set) var unconverted = 0
    /// Today is one of them.
    package let daysLeft: Int

    package var whole: Budget? { budgets.first { $0.category == nil } }
    package var savings: Int { goals.reduce(0) { $0 + $1.share } }

    /// Nil without a budget for the month.
    package var left: Int? {
        whole.flatMap { budget in budget.amount.map { $0 - budget.spent - billsToCome - savings } }
    }
    /// Whether spending alone has passed the budget, before any bills and savings.
    package var isOverspent: Bool { whole.map { $0.spent > $0.amount ?? .max } ?? false }
    package var perDay: Int? { left.map { max(0, $0) / daysLeft } }

    init(of ledger: Ledger) throws {
        let today = ledger.today
        month = ledger.settings.periods.period(.month, containing: today)
        daysLeft = today.distance(to: month.upperBound) + 1
        budgets = try ledger.budgets.all(in: month)
        goals = try ledger.goals.all()
        dues = try ledger.bills.dues(through: month.upperBound)
        unconverted = budgets.count { $0.amount == nil } + goals.count { $0.target == nil || $0.saved == nil }
        for due in dues where due.bill.entry.kind == .expense {
            let worth = try ledger.converter.worth(of: due.bill.entry.amount, charged: nil, on: today).money
            billsToCome = try billsToCome.plus(worth?.minorUnits ?? 0)
            if worth == nil { unconverted += 1 }
        }
    }
}

/// Budgets, bills and goals taken together.
package struct Plans: Subject {
    package let transaction: Ledger

    package func current() throws -> Plan { try Plan(of: ledger) }

    /// Nil without a budget for the month, so that someone who only tracks pays nothing for it.
    package func budgeted() throws -> Plan? {
        guard try database.exists("SELECT 1 FROM budget WHERE category_id = 0") else { return nil }
        let plan = try current()
        return plan.left == nil ? nil : plan
    }

    /// The foreign currencies of bills, budgets and goals.
    package func foreignCurrencies() throws -> [Currency] {
        try database.rows("SELECT currency FROM bill UNION SELECT currency FROM budget UNION SELECT currency FROM goal")
        { try $0.currency(0) }
        .filter { $0 != settings.currency }
    }
}

extension Ledger {
    package var plans: Plans { Plans(transaction: self) }
}

extension Settings {
    package func figure(_ minorUnits: Int?) -> JSON { JSON(minorUnits.map { Money($0, currency).decimalText }) }
}
