import Core
import Entries
import Foundation
import Intake
import Plans
import Store

/// Fetches the rates that entries want, in as few requests as will do.
struct RateFetcher {
    private let pool: LedgerPool
    private let services: RateServices
    private let main: Currency
    /// The services publish by the date in UTC.
    private let today: Day

    /// More days than this are asked for as a series.
    private static let daysAskedSingly = 10
    /// A rate this near is as good as there is over a long weekend.
    private static let holiday = 4

    init(pool: LedgerPool, network: Network) throws {
        self.pool = pool
        (services, today) = try pool.read {
            (RateServices(settings: $0.settings, network: network), $0.surroundings.today ?? Day($0.now, in: .gmt))
        }
        main = services.settings.currency
    }

    /// Whatever arrives before a failure is kept and used. One service's failure does not stop the other's work.
    func run(_ job: Job) throws {
        let first = try wanted()
        let outcomes = [Result { try fetchSeries(first) }, Result { try fetchDays() }]
        try pool.write { try $0.change(by: .outlay) { try $0.rates.apply() } }
        for outcome in outcomes { try outcome.get() }
        try pool.write { ledger in
            let left = try ledger.wantedRates.all()
            guard !left.isEmpty else { return try ledger.jobs.finish(job) }
            // What is left is either new, or of a day that is not published yet.
            let seen = Set(first.map { [$0.currency.code, $0.day.description] })
            let hasNew = left.contains { !seen.contains([$0.currency.code, $0.day.description]) }
            try ledger.jobs.postpone(job, by: hasNew ? 0 : 3600, error: nil)
        }
    }

    private func wanted() throws -> [WantedRate] { try pool.read { try $0.wantedRates.all() } }

    /// A day this recent may still be published, so it is never given up on.
    private func isRecent(_ day: Day) -> Bool { day >= today - 2 }

    private func settle(_ wanted: [WantedRate]) throws {
        try pool.write { try $0.wantedRates.stopSeeking(wanted.filter { !isRecent($0.day) }, against: main) }
    }

    /// Frankfurter serves the days before currency-api began, and any long run of days.
    private func fetchSeries(_ all: [WantedRate]) throws {
        let past = all.filter { !isRecent($0.day) }
        let isLong = Set(past.map(\.day)).count { $0 >= RateServices.firstDayOfCurrencyAPI } > Self.daysAskedSingly
        let chosen = past.filter { isLong || $0.day < RateServices.firstDayOfCurrencyAPI }
        for run in Self.runs(of: chosen) {
            try fetchSeries(covering: run)
            // A later day that the series left far from any rate may yet be in currency-api.
            let days = run[0].day...run[run.count - 1].day
            try settle(
                wanted().filter {
                    run.map(\.currency).contains($0.currency) && days.contains($0.day)
                        && ($0.day < RateServices.firstDayOfCurrencyAPI || $0.gap ?? .max <= Self.holiday)
                })
        }
    }

    private func fetchSeries(covering run: [WantedRate]) throws {
        // The week before is for a run that starts on a weekend.
        let start = max(run[0].day - 7, RateServices.firstDayOfFrankfurter)
        for currency in (run.map(\.currency) + [main]).uniqued() where currency != .eur {
            let rates = try services.frankfurter(currency, over: start...max(run[run.count - 1].day, start))
            try pool.write { try $0.rates.store(rates) }
        }
    }

    /// Days with no gap of more than a month between them, a year at most.
    private static func runs(of wanted: [WantedRate]) -> [[WantedRate]] {
        var runs: [[WantedRate]] = []
        for rate in wanted {
            if let first = runs.last?.first, let last = runs.last?.last, rate.day <= last.day + 31,
                rate.day <= first.day + 365
            {
                runs[runs.count - 1].append(rate)
            } else {
                runs.append([rate])
            }
        }
        return runs
    }

    private func fetchDays() throws {
        // An entry dated ahead makes do with the present rate until its day comes.
        let due = try wanted().filter {
            $0.day >= RateServices.firstDayOfCurrencyAPI
                && ($0.day <= today || $0.gap ?? .max > today.distance(to: $0.day))
        }
        var answered: [Day: Bool] = [:]
        func fetch(_ day: Day) throws -> Bool {
            if let known = answered[day] { return known }
            let rates = try services.currencyAPI(on: day)
            try pool.write { try $0.rates.store(rates ?? []) }
            answered[day] = rates != nil
            return rates != nil
        }
        for (day, rates) in Dictionary(grouping: due, by: { min($0.day, today) }).sorted(by: { $0.key > $1.key }) {
            // Over a hole it steps back, but not past a rate that it has.
            let steps = min(Self.holiday, rates.map { $0.gap ?? .max }.max() ?? 0)
            let isFound = try (0..<max(1, steps)).contains { try fetch(day - $0) }
            if !isFound, steps == Self.holiday, day == rates[0].day { try fetchSeries(covering: rates) }
            try settle(rates)
        }
    }
}
