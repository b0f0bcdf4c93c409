import Core
import Entries
import SQLite
import Store

/// A foreign currency that entries were paid in, with its rate for today.
package struct CurrencyInUse: Sendable {
    package let currency: Currency
    package let quote: Quote?
}

/// A day on which an entry in some currency lacks that day's rate.
package struct WantedRate: Hashable, Sendable {
    package let currency: Currency
    package let day: Day
    /// How many days off the rate in use is; nil if there is none.
    package let gap: Int?
}

/// The rates that entries and plans lack, and the search for them.
package struct WantedRates: Subject {
    package let transaction: Ledger

    /// The foreign currencies that have an entry, a plan or a manual rate.
    package func currenciesInUse() throws -> [CurrencyInUse] {
        let currencies =
            try ledger.entries.foreignCurrencies() + ledger.plans.foreignCurrencies()
            + ledger.rates.manual().flatMap { [$0.base, $0.quote] }
        return try currencies.uniqued().filter { $0 != settings.currency }.sorted().map {
            CurrencyInUse(currency: $0, quote: try ledger.converter.quote(for: $0, on: today))
        }
    }

    /// Oldest first. A day that is still to come is among them.
    package func all() throws -> [WantedRate] {
        guard settings.fetchesRates else { return [] }
        let main = settings.currency
        // A plan makes do with a rate that is up to a week old.
        let planned = try ledger.plans.foreignCurrencies().map {
            WantedRate(currency: $0, day: today, gap: try ledger.converter.quote(for: $0, on: today)?.gap)
        }
        let paid = try ledger.entries.foreignCurrencies().flatMap { currency -> [WantedRate] in
            let days = try database.rows(
                """
                SELECT DISTINCT day FROM entry
                WHERE is_deleted = 0 AND currency = \(currency) AND charged_currency IS NOT \(main)
                    AND day NOT IN (SELECT day FROM rate_sought WHERE currency = \(currency) AND main = \(main))
                """
            ) { $0.day(0) }
            return try days.map {
                WantedRate(currency: currency, day: $0, gap: try ledger.converter.quote(for: currency, on: $0)?.gap)
            }
        }
        return (paid.filter { $0.gap != 0 } + planned.filter { $0.gap ?? .max > 7 }).sorted { $0.day < $1.day }
    }

    /// Notes that there is no better rate to be had for these, against that main currency.
    package func stopSeeking(_ wanted: [WantedRate], against main: Currency) throws {
        try ledger.write {
            for rate in wanted {
                try database.execute(
                    "INSERT OR IGNORE INTO rate_sought VALUES (\(rate.currency), \(main), \(rate.day))")
            }
        }
    }

    /// Asks again for everything that lacks its day's rate.
    package func seekAfresh() throws {
        try ledger.write {
            try database.execute("DELETE FROM rate_sought")
            try seek(atOnce: true)
        }
    }

    /// Starts the job that fetches rates, if any might be wanted. Unless told, it leaves a failed one to its back-off.
    package func seek(atOnce: Bool = false) throws {
        if atOnce { try ledger.jobs.cancel(.rates) }
        guard settings.fetchesRates,
            try !(ledger.entries.foreignCurrencies() + ledger.plans.foreignCurrencies()).isEmpty
        else { return }
        try ledger.jobs.schedule(.rates)
        try ledger.jobs.wake(.rates)
    }
}

extension Ledger {
    package var wantedRates: WantedRates { WantedRates(transaction: self) }
}

extension Settings {
    package var fetchesRates: Bool { self[.fetchRates] == "on" }
}
