import Core
import Foundation
import Phrases

/// Decides the order of day, month and year for a whole table.
struct DateEvidence {
    /// Each date column, the one in use first.
    let columns: [[WrittenDate?]]
    /// Dates outside the table.
    let others: [WrittenDate]
    /// The currency that the file itself names.
    let currency: Currency?
    let hasForeignHeadings: Bool
    let context: StatementContext

    /// Where the month is often put first.
    private static let monthFirstCurrencies = ["USD", "CAD", "PHP", "ZAR", "KES", "JPY", "CNY", "KRW", "TWD"]

    /// Nil if every date shows its own order.
    func order(example: (Int) -> String) throws -> DateOrder? {
        let open = columns[0].indices.filter { columns[0][$0].map { $0.order == nil } == true }
        guard !open.isEmpty || columns.joined().contains(where: { $0.map { $0.order == nil } == true }) else {
            return nil
        }
        if let given = context.options[.dateOrder] { return DateOrder(rawValue: given) }
        if isYearFirst { return .ymd }
        guard let telling = open.first(where: { day(columns[0][$0], .dmy) != day(columns[0][$0], .mdy) }) else {
            return byValidity(columns.joined().compactMap(\.self)) ?? .dmy
        }
        if let order = decide() { return order }
        let differing = open.first { index in
            let days = [DateOrder.dmy, .mdy].compactMap { day(columns[0][index], $0) }
            return days.count == 2 && days[0] != days[1]
        }
        let row = differing ?? telling
        let readings = [DateOrder.dmy, .mdy].map {
            Question.Reading(answer: $0.rawValue, meaning: .day(day(columns[0][row], $0)))
        }
        let question = Question(option: .dateOrder, example: example(row), readings: readings)
        return DateOrder(rawValue: try context.ask(question))
    }

    private func decide() -> DateOrder? {
        let own = columns[0].compactMap(\.self)
        if own.contains(where: { only(.dmy, fits: $0) }), own.contains(where: { only(.mdy, fits: $0) }) {
            // One slip among many is a bad row. More than that, and the file mixes two orders.
            let dayFirst = own.count { only(.dmy, fits: $0) }
            let monthFirst = own.count { only(.mdy, fits: $0) }
            return if dayFirst > 4 * monthFirst {
                .dmy
            } else if monthFirst > 4 * dayFirst {
                .mdy
            } else {
                nil
            }
        }
        if let order = byValidity(own) ?? byValidity(columns.joined().compactMap(\.self)) ?? byValidity(others) {
            return order
        }
        // All that follows is only likely, so the user's earlier answer comes first.
        if context.answers[.dateOrder] != nil { return nil }
        if own.allSatisfy(\.hasDots), currency != .usd || hasForeignHeadings { return .dmy }
        if let order = sole(booksPromptly) ?? sole(isSorted) { return order }
        if hasForeignHeadings { return .dmy }
        guard let currency else { return nil }
        guard Self.monthFirstCurrencies.contains(currency.code) else { return span(.dmy) <= span(.mdy) ? .dmy : nil }
        return currency == .usd && Set(days(.mdy)).count > 3 && span(.mdy) < span(.dmy) ? .mdy : nil
    }

    /// `26/11/03` and `26/11/04` are a day apart, not a year.
    private var isYearFirst: Bool {
        let days = days(.ymd)
        guard days.count == columns[0].count(where: { $0 != nil }), days.allSatisfy({ $0.parts.year >= 1990 }) else {
            return false
        }
        let rival = [DateOrder.dmy, .mdy].filter { self.days($0).count == days.count }.map(span).min() ?? .max
        return rival > 360 && span(.ymd) < rival / 4
    }

    private func day(_ date: WrittenDate?, _ order: DateOrder) -> Day? { date?.day(order, latest: context.today) }

    private func days(_ order: DateOrder) -> [Day] { columns[0].compactMap { day($0, order) } }

    private func span(_ order: DateOrder) -> Int {
        let days = days(order)
        return days.min().flatMap { first in days.max().map(first.distance) } ?? 0
    }

    private func only(_ order: DateOrder, fits date: WrittenDate) -> Bool {
        day(date, order) != nil && day(date, order == .dmy ? .mdy : .dmy) == nil
    }

    private func byValidity(_ dates: [WrittenDate]) -> DateOrder? {
        sole { order in dates.contains { only(order, fits: $0) } }
    }

    private func sole(_ test: (DateOrder) -> Bool) -> DateOrder? {
        let passing = [DateOrder.dmy, .mdy].filter(test)
        return passing.count == 1 ? passing[0] : nil
    }

    private func isSorted(_ order: DateOrder) -> Bool {
        let days = days(order)
        return Set(days).count >= 4 && (days == days.sorted() || days == days.sorted(by: >))
    }

    /// A bank books within days.
    private func booksPromptly(_ order: DateOrder) -> Bool {
        columns.count > 1
            && zip(columns[0], columns[1]).allSatisfy { paid, booked in
                guard let paid = day(paid, order), let booked = day(booked, order) else { return true }
                return abs(paid.distance(to: booked)) <= 14
            }
    }
}
