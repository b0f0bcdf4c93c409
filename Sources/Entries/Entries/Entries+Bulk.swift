import Core
import SQLite
import Store

extension Entries<Change> {
    /// Converts every entry again, after the rates or the main currency have changed.
    ///
    /// - Returns: How many entries' figures changed.
    @discardableResult
    package func restate() throws -> Int {
        change.written.wantsRates = true
        let main = settings.currency
        var restated: [(number: Int, converted: Int?, isApproximate: Bool)] = []
        try database.each(
            """
            SELECT number, amount, currency, charged_amount, charged_currency, day, converted, is_approximate FROM entry
            WHERE currency != \(main) OR converted IS NOT amount OR is_approximate OR charged_amount IS NOT NULL
            """
        ) { row in
            let worth = try ledger.converter.worth(
                of: Money(row.int(1), row.currency(2)), charged: row.money(3), on: row.day(5))
            if worth.money?.minorUnits != row.optionalInt(6) || worth.isApproximate != row.bool(7) {
                restated.append((row.int(0), worth.money?.minorUnits, worth.isApproximate))
            }
        }
        // For a few entries it is quicker to adjust the totals than to sum them afresh.
        if restated.count > 2000 { change.written.totals.rebuildsAll = true }
        for (number, converted, isApproximate) in restated {
            if !change.written.totals.rebuildsAll,
                var entry = try all(where: "number = \(number) AND is_deleted = 0").first
            {
                try change.written.totals.count(entry, times: -1)
                entry.converted = converted.map { Money($0, main) }
                try change.written.totals.count(entry, times: 1)
            }
            try database.execute(
                """
                UPDATE entry SET converted = \(converted), is_approximate = \(isApproximate),
                    change_sequence = \(change.sequence)
                WHERE number = \(number)
                """)
        }
        return restated.count
    }

    /// Moves those of the entries that are still in the first category.
    package func recategorise(_ numbers: [Int], from: Int, to: Int) throws {
        for number in numbers {
            try database.execute(
                """
                UPDATE entry SET category_id = \(to), change_sequence = \(change.sequence)
                WHERE number = \(number) AND category_id = \(from)
                """)
        }
        ledger.choices.noteChange()
        change.written.totals.rebuildsAll = true
        change.steps.append(.recategorised(numbers: numbers, from: from, to: to))
    }

    /// Marks entries as changed when only something that they show has, so that the sheet is sent them again.
    func touch(where condition: SQL) throws {
        try database.execute("UPDATE entry SET change_sequence = \(change.sequence) WHERE \(condition)")
    }
}
