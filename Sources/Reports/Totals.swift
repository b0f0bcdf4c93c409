import Core
import SQLite

/// Sums in minor units of the main currency.
package struct Totals: Equatable, Sendable {
    /// Expenses less refunds, so it can be negative.
    package var spent = 0
    package var income = 0
    package var count = 0
    /// How many entries the sums leave out for want of a rate.
    package var unconverted = 0

    package init() {}

    /// Sums rows that have `kind`, `amount`, `count` and `unconverted`.
    static let columns: SQL = """
        sum(CASE kind WHEN 'expense' THEN amount WHEN 'refund' THEN -amount ELSE 0 END) AS spent,
        sum(CASE kind WHEN 'income' THEN amount ELSE 0 END) AS income,
        sum(count) AS entries, sum(CASE kind WHEN 'transfer' THEN 0 ELSE unconverted END)
        """

    /// The same, for each row on its own.
    static let columnsOfOneRow: SQL = """
        CASE kind WHEN 'expense' THEN amount WHEN 'refund' THEN -amount ELSE 0 END, iif(kind = 'income', amount, 0),
        count, iif(kind = 'transfer', 0, unconverted)
        """

    /// Reads `columns`, which come first in the row.
    init(_ row: Row) {
        spent = row.int(0)
        income = row.int(1)
        count = row.int(2)
        unconverted = row.int(3)
    }

    /// The members that sums have in JSON.
    package func members(in currency: Currency) -> [String: JSON] {
        [
            "spent": JSON(Money(spent, currency).decimalText), "income": JSON(Money(income, currency).decimalText),
            "count": JSON(count), "unconverted": JSON(unconverted),
        ]
    }

    package mutating func add(_ other: Totals) throws {
        spent = try spent.plus(other.spent)
        income = try income.plus(other.income)
        count += other.count
        unconverted += other.unconverted
    }
}

/// The sums of one day.
package struct DayTotals: Sendable {
    package let day: Day
    package let totals: Totals
}
