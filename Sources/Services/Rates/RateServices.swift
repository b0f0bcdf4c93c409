import Core
import Entries
import Store

/// The two sources of rates. A request names a day and at most a currency, and never an amount.
struct RateServices {
    let settings: Settings
    let network: Network

    static let firstDayOfCurrencyAPI = Day(number: 20_240_302)
    static let firstDayOfFrankfurter = Day(number: 19_990_104)

    /// Every currency's rate for one day from currency-api, dated as the reply says; nil if it has no such day.
    func currencyAPI(on day: Day) throws -> [DatedRate]? {
        var failures: [any Error] = []
        for template in [settings[.ratesURL], settings[.ratesFallbackURL]] {
            do {
                let reply = try network.send(
                    template.replacing("{date}", with: day.description) + "/v1/currencies/eur.min.json")
                if reply.status == 404 { continue }
                let json = try reply.json()
                let date = json["date"].scalar.flatMap { try? Day(iso: $0) }
                let rates = (json["eur"].members ?? [:]).compactMap { Self.rate($1, of: $0, on: date) }
                guard !rates.isEmpty else { throw reply.nonsense }
                return rates
            } catch {
                failures.append(error)
            }
        }
        // One host's word that there is no such day is enough.
        guard failures.count < 2 else { throw failures[0] }
        return nil
    }

    /// One currency's rates over a period from Frankfurter; none if it does not know the currency.
    func frankfurter(_ currency: Currency, over period: Period) throws -> [DatedRate] {
        let query = "from=\(period.lowerBound)&to=\(period.upperBound)&base=EUR&quotes=\(currency)"
        let reply = try network.send("\(settings[.frankfurterURL])/v2/rates?\(query)")
        if reply.status == 404 || reply.status == 422 { return [] }
        guard let rows = try reply.json().items else { throw reply.nonsense }
        let rates = rows.filter { $0["base"] == "EUR" }.compactMap { row in
            Self.rate(row["rate"], of: row["quote"].scalar ?? "", on: row["date"].scalar.flatMap { try? Day(iso: $0) })
        }
        guard rows.isEmpty || !rates.isEmpty else { throw reply.nonsense }
        return rates
    }

    /// Nil for a coin, a zero, or anything else that is no rate.
    private static func rate(_ value: JSON, of code: String, on day: Day?) -> DatedRate? {
        guard let currency = Currency(code), let day, let rate = try? Rate(value.scalar ?? "") else { return nil }
        return DatedRate(currency: currency, day: day, rate: rate)
    }
}
