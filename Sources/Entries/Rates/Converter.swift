import Core
import SQLite
import Store

/// A rate between two currencies for a day, and how good it is.
package struct Quote: Sendable {
    package var rate: Rate
    /// The day of the rate; for a crossed one, of the leg that is furthest off.
    package var day: Day
    /// How many days the rate is off. A manual rate in force is never off.
    package var gap: Int
    /// Whether a manual rate in force has a part in it.
    package var isManual: Bool
    var isFromLater: Bool
    var legs = 1

    package var isApproximate: Bool { gap > 7 }

    /// Lower is better: manual before fetched, earlier before later, near before far, direct before crossed.
    fileprivate var rank: (Int, Int, Int, Int) { (isManual && !isFromLater ? 0 : 1, isFromLater ? 1 : 0, gap, legs) }

    fileprivate func crossed(with next: Quote) -> Quote {
        Quote(
            rate: rate.crossed(with: next.rate), day: next.gap > gap ? next.day : day, gap: max(gap, next.gap),
            isManual: isManual || next.isManual, isFromLater: isFromLater || next.isFromLater, legs: legs + next.legs)
    }
}

/// Works out what entries are worth in the main currency. It remembers what it looks up.
package final class Converter {
    private struct Key: Hashable {
        let from: Currency
        let to: Currency
        var day: Day?
    }

    private let database: Database
    private let main: Currency
    private var quotes: [Key: Quote?] = [:]
    private var storedPairs: [Key: Bool] = [:]
    private var knownPivots: [Currency]?

    fileprivate init(ledger: Ledger) {
        database = ledger.database
        main = ledger.settings.currency
    }

    /// Sets `converted` and `isApproximate`. With no rate, `converted` is nil: a missing rate is never 1.
    package func convert(_ entry: inout Entry) throws {
        let worth = try worth(of: entry.amount, charged: entry.charged, on: entry.day)
        entry.converted = worth.money
        entry.isApproximate = worth.isApproximate
    }

    package func worth(of amount: Money, charged: Money?, on day: Day) throws -> Worth {
        if let charged, charged.currency == main { return Worth(money: charged, isApproximate: false) }
        if amount.currency == main { return Worth(money: amount, isApproximate: false) }
        for money in [amount, charged].compactMap(\.self) {
            if let quote = try quote(for: money.currency, on: day) {
                return Worth(money: try quote.rate.convert(money, to: main), isApproximate: quote.isApproximate)
            }
        }
        return Worth(money: nil, isApproximate: false)
    }

    /// The best rate into the main currency, crossed through other currencies where need be.
    package func quote(for currency: Currency, on day: Day) throws -> Quote? {
        let key = Key(from: currency, to: main, day: day)
        if let known = quotes[key] { return known }
        let best = try route(from: currency, on: day, visited: [currency, main])
        quotes[key] = .some(best)
        return best
    }

    private func route(from currency: Currency, on day: Day, visited: [Currency]) throws -> Quote? {
        var best = try direct(from: currency, to: main, on: day)
        // Four legs reach across three changes of main currency.
        guard visited.count <= 4, best?.isManual != true else { return best }
        for pivot in try pivots() where !visited.contains(pivot) {
            guard let first = try direct(from: currency, to: pivot, on: day),
                let rest = try route(from: pivot, on: day, visited: visited + [pivot])
            else { continue }
            var crossed = first.crossed(with: rest)
            // A manual rate speaks for its own pair. It must not draw other currencies through itself.
            crossed.isManual = first.isManual
            if best.map({ crossed.rank < $0.rank }) ?? true { best = crossed }
        }
        return best
    }

    /// The currencies that others have rates against.
    private func pivots() throws -> [Currency] {
        if let knownPivots { return knownPivots }
        let found = try database.rows(
            """
            SELECT base FROM rate WHERE is_manual = 1 UNION SELECT quote FROM rate WHERE is_manual = 1
            UNION SELECT 'EUR'
            """
        ) { try $0.currency(0) }
        knownPivots = found
        return found
    }

    private func direct(from: Currency, to: Currency, on day: Day) throws -> Quote? {
        let pairs = try [Key(from: from, to: to), Key(from: to, to: from)].filter(isStored)
        func nearest(isManual: Bool, isLater: Bool) throws -> [Quote] {
            let side: SQL = isLater ? "day > \(day) ORDER BY day" : "day <= \(day) ORDER BY day DESC"
            return try pairs.compactMap { pair in
                try database.first(
                    """
                    SELECT day, value FROM rate
                    WHERE base = \(pair.from) AND quote = \(pair.to) AND is_manual = \(isManual) AND \(side) LIMIT 1
                    """
                ) { row in
                    let rate = try Rate(row.text(1))
                    let isInForce = isManual && !isLater
                    return Quote(
                        rate: pair.from == from ? rate : rate.inverted, day: row.day(0),
                        gap: isInForce ? 0 : abs(day.distance(to: row.day(0))), isManual: isInForce,
                        isFromLater: isLater)
                }
            }
        }
        for isManual in [true, false] {
            if let latest = try nearest(isManual: isManual, isLater: false).max(by: { $0.day < $1.day }) {
                return latest
            }
        }
        return try (nearest(isManual: true, isLater: true) + nearest(isManual: false, isLater: true)).min {
            $0.day < $1.day
        }
    }

    private func isStored(_ pair: Key) throws -> Bool {
        if let known = storedPairs[pair] { return known }
        let found = try database.exists("SELECT 1 FROM rate WHERE base = \(pair.from) AND quote = \(pair.to)")
        storedPairs[pair] = found
        return found
    }
}

private let cachedConverter = Cached(from: ["rate", "setting"]) { Converter(ledger: $0) }

extension Ledger {
    package var converter: Converter { value(of: cachedConverter, otherwise: Converter(ledger: self)) }
}

/// What some money comes to in the main currency; nil while there is no rate.
package struct Worth: Sendable {
    package let money: Money?
    package let isApproximate: Bool
}
