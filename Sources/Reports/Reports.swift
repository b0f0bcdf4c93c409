import Core
import Entries
import SQLite
import Store

/// Every sum on a screen or from a command comes from here.
package struct Reports: Subject {
    package let transaction: Ledger

    package func totals(_ filter: Filter) throws -> Totals {
        try database.first("SELECT \(Totals.columns) FROM (\(rows(for: filter)))", Totals.init) ?? Totals()
    }

    /// The totals of each day that has an entry, oldest first.
    package func totalsByDay(_ filter: Filter) throws -> [DayTotals] {
        let source = filter.isSummarised ? dayRows(for: filter, days: filter.days) : rows(for: try planned(filter))
        return try database.rows("SELECT \(Totals.columns), day FROM (\(source)) GROUP BY day ORDER BY day") {
            DayTotals(day: $0.day(4), totals: Totals($0))
        }
    }

    /// What had been spent by the end of each day, counted from the first.
    package func runningTotals(in days: Period) throws -> [Int] {
        let spent = Dictionary(try totalsByDay(Filter(days: days)).map { ($0.day, $0.totals.spent) }) { $1 }
        return try days.reduce(into: []) { $0.append(try ($0.last ?? 0).plus(spent[$1] ?? 0)) }
    }

    /// The totals of each of some periods.
    package func totals(_ filter: Filter, in periods: [Period]) throws -> [Totals] {
        guard !filter.isSummarised else { return try periods.map { try filter.within($0).map(totals) ?? Totals() } }
        var sums = periods.map { _ in Totals() }
        guard let first = periods.map(\.lowerBound).min(), let last = periods.map(\.upperBound).max(),
            let whole = try filter.within(first...last).map(planned)
        else { return sums }
        let search = categorySearch(for: whole)
        for category in search?.categories ?? [] {
            for (index, part) in try totals(category, in: periods).enumerated() { try sums[index].add(part) }
        }
        // Entries are costlier to find than totals, so look once for all the periods.
        let bounds = periods.map { $0.lowerBound.number...$0.upperBound.number }
        try database.each("SELECT \(Totals.columnsOfOneRow), day FROM (\(search?.others ?? entryRows(for: whole)))") {
            row in
            let part = Totals(row)
            let day = row.int(4)
            for index in bounds.indices where bounds[index].contains(day) { try sums[index].add(part) }
        }
        return sums
    }

    /// The filter, set to read a short period's entries rather than ask an index about all time.
    func planned(_ filter: Filter) throws -> Filter {
        guard filter.mayFindMany, filter.days.count <= 400 else { return filter }
        var planned = filter
        planned.readsEntries = try totals(Filter(days: filter.days)).count <= Filter.entriesQuicklyRead
        return planned
    }

    /// The first and last day among those of a filter's entries that have the tag.
    package func span(ofTag tag: String, in filter: Filter) throws -> Period? {
        var rest = filter
        rest.tag = nil
        func day(_ order: SQL) throws -> Day? {
            try database.first(
                """
                SELECT day FROM entry_tag WHERE tag_key = \(tag.folded)
                    AND EXISTS (SELECT 1 FROM entry WHERE number = entry_number AND \(rest.condition(in: ledger)))
                ORDER BY day \(order) LIMIT 1
                """
            ) { $0.day(0) }
        }
        guard let first = try day("ASC"), let last = try day("DESC") else { return nil }
        return first...last
    }

    /// What was spent in each currency as it was paid, the most used first.
    package func spentByCurrency(_ filter: Filter) throws -> [Money] {
        try database.rows(
            """
            SELECT sum(iif(kind = 'refund', -amount, amount)), currency FROM entry
            WHERE \(filter.condition(in: ledger)) AND +kind IN ('expense', 'refund') GROUP BY +currency ORDER BY count(*) DESC
            """
        ) { Money($0.int(0), try $0.currency(1)) }
    }

    /// The first and last day that has an entry.
    package func span() throws -> Period? {
        try database.first("SELECT (SELECT min(day) FROM day_total), (SELECT max(day) FROM day_total)") { row in
            row.optionalInt(0) == nil ? nil : row.day(0)...row.day(1)
        }
    }

    /// The fewest rows that add up to the filter: whole months where it has them, days at its edges, or else entries.
    func rows(for filter: Filter) -> SQL {
        guard filter.isSummarised else {
            guard let search = categorySearch(for: filter) else { return entryRows(for: filter) }
            return ([search.others] + search.categories.map { dayRows(for: $0, days: $0.days) }).joined(
                by: " UNION ALL ")
        }
        let start = filter.days.lowerBound
        let end = filter.days.upperBound
        let firstWhole = (start - 1).inMonth(after: 1, day: 1)
        let lastWhole = (end + 1).inMonth(after: 0, day: 1) - 1
        guard firstWhole <= lastWhole else { return dayRows(for: filter, days: filter.days) }
        var parts: [SQL] = [
            """
            SELECT month * 100 + 1 AS day, category_id, kind, amount, count, unconverted FROM month_total
            WHERE month BETWEEN \(firstWhole.number / 100) AND \(lastWhole.number / 100) AND \(summaryCondition(filter))
            """
        ]
        if start < firstWhole { parts.append(dayRows(for: filter, days: start...(firstWhole - 1))) }
        if lastWhole < end { parts.append(dayRows(for: filter, days: (lastWhole + 1)...end)) }
        return parts.joined(by: " UNION ALL ")
    }

    func entryRows(for filter: Filter) -> SQL {
        """
        SELECT number, day, coalesce(category_id, 0) AS category_id, merchant_key, place_id, account_id, kind,
            coalesce(converted, 0) AS amount, 1 AS count, converted IS NULL AS unconverted
        FROM entry WHERE \(filter.condition(in: ledger))
        """
    }

    /// A search for one word that names categories takes those from the totals, and looks only for the other entries.
    private func categorySearch(for filter: Filter) -> (categories: [Filter], others: SQL)? {
        var unsearched = filter
        unsearched.search = nil
        let named = filter.searchWords.count == 1 ? ledger.categories.ids(containing: filter.searchWords[0]) : []
        guard unsearched.isSummarised, !named.isEmpty else { return nil }
        let parts = named.filter { filter.categoryID ?? $0 == $0 }.map { id in
            var part = unsearched
            part.categoryID = id
            return part
        }
        let others: SQL = """
            SELECT day, coalesce(category_id, 0) AS category_id, kind, coalesce(converted, 0) AS amount, 1 AS count,
                converted IS NULL AS unconverted
            FROM entry WHERE \(filter.condition(in: ledger, findsCategories: false))
                AND coalesce(category_id, 0) NOT IN \(list: named)
            """
        return (parts, others)
    }

    private func dayRows(for filter: Filter, days: Period) -> SQL {
        """
        SELECT day, category_id, kind, amount, count, unconverted FROM day_total
        WHERE day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND \(summaryCondition(filter))
        """
    }

    private func summaryCondition(_ filter: Filter) -> SQL {
        filter.categoryID.map { "category_id = \($0) AND \(filter.kindCondition)" } ?? filter.kindCondition
    }
}

extension Ledger {
    package var reports: Reports { Reports(transaction: self) }
}
