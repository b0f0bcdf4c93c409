import Core
import SQLite

/// A rate that a person set: one `base` is worth `rate` of `quote`, from `day` on.
package struct ManualRate: Sendable {
    package let base: Currency
    package let quote: Currency
    package let day: Day
    package let rate: Rate

    package var json: JSON {
        [
            "currency": JSON(base.code), "in": JSON(quote.code), "day": JSON(day.description),
            "rate": JSON(rate.decimalText), "manual": .bool(true),
        ]
    }
}

extension Ledger {
    package func manualRates() throws -> [ManualRate] {
        try database.rows("SELECT base, quote, day, value FROM rate WHERE is_manual = 1 ORDER BY +base, day DESC") {
            try ManualRate(base: $0.currency(0), quote: $0.currency(1), day: $0.day(2), rate: Rate($0.text(3)))
        }
    }
}

extension Change {
    /// Says what one unit of a currency is worth in the main currency, from that day until the next manual rate.
    @discardableResult
    package func setRate(_ rate: Rate, for currency: Currency, from day: Day) throws -> ManualRate {
        let main = ledger.settings.currency
        guard currency != main else { throw Problem("\(main) is the main currency. Set a rate for another one.") }
        try removeManualRates(["base": main, "quote": currency, "day": day])
        try removeManualRates(["base": currency, "quote": main, "day": day])
        try database.execute("INSERT INTO rate VALUES (\(currency), \(main), 1, \(day), \(rate.exactText))")
        try restate()
        summary = "1 \(currency) is \(rate.decimalText) \(main) from \(ledger.formats.date(day))"
        return ManualRate(base: currency, quote: main, day: day, rate: rate)
    }

    /// Removes a currency's manual rate of one day, or all of them.
    package func removeRates(for currency: Currency, on day: Day?) throws {
        let main = ledger.settings.currency
        let doomed = try ledger.manualRates().filter {
            ($0.base == currency || ($0.base == main && $0.quote == currency)) && (day == nil || $0.day == day)
        }
        guard !doomed.isEmpty else {
            throw Problem(
                "\(currency) has no manual rate\(day.map { " from \($0)" } ?? "") to remove.", reason: .notFound)
        }
        for rate in doomed { try removeManualRates(["base": rate.base, "quote": rate.quote, "day": rate.day]) }
        try restate()
        summary = "Removed \(doomed.count.counted("manual rate")) for \(currency)"
    }

    private func removeManualRates(_ pairAndDay: [String: any SQLBindable]) throws {
        let key = pairAndDay.merging(["is_manual": true]) { $1 }
        try remember("rate", where: key)
        try database.execute("DELETE FROM rate WHERE \(UndoStep.matching(key.mapValues(\.sqlValue)))")
    }
}
