import Core
import SQLite

/// A rate from a service: one euro is worth `rate` of `currency`. The euro is the base because a weak one loses digits.
package struct FetchedRate: Sendable {
    let currency: Currency
    package let day: Day
    let rate: Rate

    package init(currency: Currency, day: Day, rate: Rate) {
        self.currency = currency
        self.day = day
        self.rate = rate
    }
}

/// A day on which an entry in some currency lacks that day's rate.
package struct WantedRate: Hashable, Sendable {
    package let currency: Currency
    package let day: Day
    /// How many days off the rate in use is; nil if there is none.
    package let gap: Int?
}

extension Settings {
    package var fetchesRates: Bool { self[.fetchRates] == "on" }
}

extension Ledger {
    /// Oldest first. A day that is still to come is among them.
    package func wantedRates() throws -> [WantedRate] {
        guard settings.fetchesRates else { return [] }
        let main = settings.currency
        let converter = Converter(ledger: self)
        // A plan makes do with a rate that is up to a week old.
        let planned = try plannedCurrencies().map {
            WantedRate(currency: $0, day: today, gap: try converter.quote(for: $0, on: today)?.gap)
        }
        let paid = try foreignCurrencies().flatMap { currency -> [WantedRate] in
            let days = try database.rows(
                """
                SELECT DISTINCT day FROM entry
                WHERE is_deleted = 0 AND currency = \(currency) AND charged_currency IS NOT \(main)
                    AND day NOT IN (SELECT day FROM rate_sought WHERE currency = \(currency) AND main = \(main))
                """
            ) { $0.day(0) }
            return try days.map {
                WantedRate(currency: currency, day: $0, gap: try converter.quote(for: currency, on: $0)?.gap)
            }
        }
        return (paid.filter { $0.gap != 0 } + planned.filter { $0.gap ?? .max > 7 }).sorted { $0.day < $1.day }
    }

    /// Keeps rates for good. Entries take them up in `Change.applyRates`.
    package func store(_ rates: [FetchedRate]) throws {
        try write {
            for fetched in rates where fetched.currency != .eur {
                try database.execute(
                    """
                    INSERT OR IGNORE INTO rate
                    VALUES ('EUR', \(fetched.currency), 0, \(fetched.day), \(fetched.rate.exactText))
                    """)
            }
        }
    }

    /// Notes that there is no better rate to be had for these, against that main currency.
    package func stopSeeking(_ wanted: [WantedRate], against main: Currency) throws {
        try write {
            for rate in wanted {
                try database.execute(
                    "INSERT OR IGNORE INTO rate_sought VALUES (\(rate.currency), \(main), \(rate.day))")
            }
        }
    }

    /// Asks again for everything that lacks its day's rate.
    package func seekRatesAfresh() throws {
        try write {
            try database.execute("DELETE FROM rate_sought")
            try seekRates(atOnce: true)
        }
    }

    /// Starts the job that fetches rates, if any might be wanted. Unless told, it leaves a failed one to its back-off.
    func seekRates(atOnce: Bool = false) throws {
        if atOnce { try database.execute("DELETE FROM job WHERE kind = \(Job.Kind.rates.rawValue)") }
        guard settings.fetchesRates, try !(foreignCurrencies() + plannedCurrencies()).isEmpty else { return }
        try schedule(.rates)
        try database.execute(
            "UPDATE job SET due_at = \(now.milliseconds) WHERE kind = \(Job.Kind.rates.rawValue) AND last_error IS NULL"
        )
    }
}

extension Change {
    /// Converts entries again with the rates that have arrived.
    package func applyRates() throws {
        if try restate() > 0 { summary = "Rates arrived" }
        wantsRates = false
    }

    /// Sets an entry's converted amount, and notes if a better rate should be sought for it.
    func convert(_ entry: inout Entry) throws {
        try converter.convert(&entry)
        let main = ledger.settings.currency
        guard !wantsRates, !entry.isDeleted, entry.amount.currency != main, entry.charged?.currency != main else {
            return
        }
        wantsRates = try converter.quote(for: entry.amount.currency, on: entry.day)?.gap != 0
    }
}
