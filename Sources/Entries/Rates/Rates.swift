import Core
import SQLite
import Store

/// A currency's rate on one day.
package struct DatedRate: Sendable {
    let currency: Currency
    package let day: Day
    let rate: Rate

    package init(currency: Currency, day: Day, rate: Rate) {
        self.currency = currency
        self.day = day
        self.rate = rate
    }
}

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

/// The stored rates, manual and fetched.
package struct Rates<Access: Transaction>: Subject {
    package let transaction: Access

    package func manual() throws -> [ManualRate] {
        try database.rows("SELECT base, quote, day, value FROM rate WHERE is_manual = 1 ORDER BY +base, day DESC") {
            try ManualRate(base: $0.currency(0), quote: $0.currency(1), day: $0.day(2), rate: Rate($0.text(3)))
        }
    }

    /// Keeps a service's rates for good; entries take them up in `apply`. Each says what one euro is worth, since a
    /// weak base would lose digits.
    package func store(_ rates: [DatedRate]) throws {
        try ledger.write {
            for fetched in rates where fetched.currency != .eur {
                try database.execute(
                    """
                    INSERT OR IGNORE INTO rate
                    VALUES ('EUR', \(fetched.currency), 0, \(fetched.day), \(fetched.rate.exactText))
                    """)
            }
        }
    }
}

extension Rates<Change> {
    /// Says what one unit of a currency is worth in the main currency, from that day until the next manual rate.
    @discardableResult
    package func set(_ rate: Rate, for currency: Currency, from day: Day) throws -> ManualRate {
        let main = settings.currency
        guard currency != main else { throw Problem(.rateForMainCurrency(main)) }
        try removeManualRates(["base": main, "quote": currency, "day": day])
        try removeManualRates(["base": currency, "quote": main, "day": day])
        try database.execute("INSERT INTO rate VALUES (\(currency), \(main), 1, \(day), \(rate.exactText))")
        try change.entries.restate()
        change.outcome = Outcome(.setRate, name: currency.code, other: main.code, day: day, detail: rate.decimalText)
        return ManualRate(base: currency, quote: main, day: day, rate: rate)
    }

    /// Removes a currency's manual rate of one day, or all of them.
    package func remove(for currency: Currency, on day: Day?) throws {
        let main = settings.currency
        let doomed = try manual().filter {
            let isForCurrency = $0.base == currency || ($0.base == main && $0.quote == currency)
            return isForCurrency && (day == nil || $0.day == day)
        }
        guard !doomed.isEmpty else {
            throw Problem(.noManualRate(currency, day: day), reason: .notFound)
        }
        for rate in doomed { try removeManualRates(["base": rate.base, "quote": rate.quote, "day": rate.day]) }
        try change.entries.restate()
        change.outcome = Outcome(.removedRates, name: currency.code, count: doomed.count)
    }

    private func removeManualRates(_ pairAndDay: [String: any SQLBindable]) throws {
        let key = pairAndDay.merging(["is_manual": true]) { $1 }
        try change.remember("rate", where: key)
        try database.execute("DELETE FROM rate WHERE \(UndoStep.matching(key.mapValues(\.sqlValue)))")
    }

    /// Keeps the rates that an export implies. Each says what one of its currency is worth in the main one.
    package func adopt(_ rates: [DatedRate]) throws {
        let main = settings.currency
        for found in rates {
            try database.execute(
                "INSERT OR IGNORE INTO rate VALUES (\(found.currency), \(main), 0, \(found.day), \(found.rate.exactText))"
            )
        }
        let days = Dictionary(grouping: rates, by: \.currency.code).mapValues { $0.map(\.day) }
        change.steps.append(.adoptedRates(days: days, main: main))
        try change.entries.restate()
    }

    package func dropAdopted(_ days: [String: [Day]], main: Currency) throws {
        for (code, days) in days {
            for day in days {
                try database.execute(
                    "DELETE FROM rate WHERE (base, quote, is_manual, day) = (\(code), \(main), 0, \(day))")
            }
        }
        try change.entries.restate()
    }

    /// Converts entries again with the rates that have arrived.
    package func apply() throws {
        if try change.entries.restate() > 0 { change.outcome = Outcome(.ratesArrived) }
        change.written.wantsRates = false
    }
}

extension Transaction {
    package var rates: Rates<Self> { Rates(transaction: self) }
}
