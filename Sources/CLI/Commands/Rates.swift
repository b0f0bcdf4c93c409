import Core
import Entries
import Plans
import Services
import Store
import Wording

extension Command {
    static let rates = Command(
        name: "rates", summary: "List, set and fetch exchange rates",
        usage: ["rates", "rates set CURRENCY RATE [--on DAY]", "rates remove CURRENCY [--on DAY]", "rates fetch"],
        options: [Option("on", "DAY", "The day from which the rate holds (today unless told)")],
        details: """
            `rates set SEK 0.0754` says that 1 SEK is 0.0754 of the main currency; a fraction such as 1/13.26 works too.
            Your rate holds from its day until your next one, and outranks fetched ones. `rates remove` with no day
            removes them all. A running server fetches rates by itself; without one, run `rates fetch`.
            """
    ) { invocation in
        switch try invocation.action(among: ["list", "set", "remove", "fetch"]) {
        case "fetch":
            try invocation.expect(afterAction: true)
            let pool = try invocation.openPool()
            try pool.write { ledger in
                guard ledger.settings.fetchesRates else {
                    throw Problem("Fetching is off. Turn it on with: outlay config set fetch-rates on")
                }
                try ledger.wantedRates.seekAfresh()
            }
            let tally = try JobRunner(pool: pool, network: Network(variables: invocation.surroundings.variables))
                .runDue([.rates])
            try pool.read { try listRates(in: $0, invocation) }
            if let cause = (tally.errors + tally.notes).first { throw Problem("\(cause) It will be tried again.") }
        case "set":
            let words = try invocation.expect("CURRENCY", "RATE", afterAction: true)
            try invocation.change { change in
                let day = try invocation.day("on", in: change.ledger) ?? change.ledger.today
                return try change.rates.set(Rate(words[1]), for: Currency(named: words[0]), from: day).json
            }
        case "remove":
            let currency = try Currency(named: invocation.expect("CURRENCY", afterAction: true)[0])
            try invocation.change { change in
                try change.rates.remove(for: currency, on: invocation.day("on", in: change.ledger))
                return nil
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { try listRates(in: $0, invocation) }
        }
    }

    /// Each currency's rate for today, then the manual rates of other days.
    private static func listRates(in ledger: Ledger, _ invocation: Invocation) throws {
        let main = ledger.settings.currency
        let inUse = try ledger.wantedRates.currenciesInUse()
        let others = try ledger.rates.manual().filter { rate in
            !inUse.contains { $0.currency == rate.base && rate.quote == main && $0.quote?.day == rate.day }
        }
        let current: [[Cell]] = inUse.map { used in
            guard let quote = used.quote else {
                return [
                    "1 \(used.currency)", "no rate",
                    Cell("outlay rates fetch, or: rates set \(used.currency) RATE", .muted),
                ]
            }
            let origin = quote.isManual ? "yours, from" : "of"
            return [
                "1 \(used.currency)", "\(quote.isApproximate ? "≈ " : "")\(quote.rate.decimalText) \(main)",
                Cell("\(origin) \(quote.day)", .muted),
            ]
        }
        let json: [JSON] = inUse.map {
            [
                "currency": JSON($0.currency.code), "in": JSON(main.code), "rate": JSON($0.quote?.rate.decimalText),
                "day": JSON($0.quote?.day.description), "manual": .bool($0.quote?.isManual ?? false),
            ]
        }
        invocation.show(
            current
                + others.map {
                    ["1 \($0.base)", "\($0.rate.decimalText) \($0.quote)", Cell("yours, from \($0.day)", .muted)]
                },
            orElse: "Everything is in \(main), so no rates are needed.", json: .array(json + others.map(\.json)))
    }
}
