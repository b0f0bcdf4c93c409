import Core
import HTTP
import Testing

@testable import Store
@testable import TestSupport
@testable import Wording

struct RateTests {
    let box: Sandbox
    let daily: ServiceDouble
    let fallback: ServiceDouble
    let series: ServiceDouble

    /// currency-api. The lira weakens in June, the 10th of December is a hole, and today is not out yet.
    @Sendable
    static func currencyAPI(_ request: Request) -> Response {
        let day = String(request.path.dropFirst().prefix(10))
        guard day != "2026-12-10", day < "2026-12-21" else {
            return Response(status: 404, type: "text/plain", body: "Couldn't find it".utf8)
        }
        let rates = #""eur":1,"gbp":0.8,"sek":11,"try":\#(day < "2026-06" ? 30 : 40),"krw":1.6e3,"btc":4.2e-7,"vnd":0"#
        return reply(#"{"date":"\#(day)","eur":{\#(rates)}}"#)
    }

    /// Frankfurter, which has weekdays only, and no Kenyan shilling.
    @Sendable
    static func frankfurter(_ request: Request) -> Response {
        let code = request.query["quotes"] ?? ""
        guard let rate = ["GBP": "0.8", "KRW": "1250", "SEK": "10"][code], request.path == "/v2/rates",
            request.query["base"] == "EUR",
            let from = try? day(request.query["from"] ?? ""), let to = try? day(request.query["to"] ?? "")
        else { return reply(#"{"message":"not found"}"#, status: 422) }
        let rows = (from...to).filter { $0.weekday.days(since: .monday) < 5 }.map {
            #"{"date":"\#($0)","base":"EUR","quote":"\#(code)","rate":\#(rate)}"#
        }
        return reply("[\(rows.joined(separator: ","))]")
    }

    init() throws {
        box = try Sandbox()
        (daily, fallback, series) = (
            try ServiceDouble(Self.currencyAPI), try ServiceDouble(Self.currencyAPI),
            try ServiceDouble(Self.frankfurter)
        )
        try box.run("config", "set", "rates-url", daily.address + "/{date}")
        try box.run("config", "set", "rates-fallback-url", fallback.address + "/{date}")
        try box.run("config", "set", "frankfurter-url", series.address)
    }

    @Test func fault4EachEntryGetsItsOwnDaysRateOnce() throws {
        try box.run("config", "set", "currency", "EUR")
        for phrase in ["600 TRY 3 march", "600 TRY yesterday"] { try box.add(phrase) }
        try box.run("sync")
        try box.add("110 SEK 3 march")
        try box.run("sync")
        #expect(try box.column("converted") == ["15.00", "10.00", "20.00"])
        #expect(daily.requests.map(\.path) == ["2026-12-20", "2026-03-03"].map { "/\($0)/v1/currencies/eur.min.json" })
    }

    @Test func fault5ASundayTakesFridaysRateAndNoRateIsNeverOne() throws {
        for phrase in ["KRW 18,000 2023-06-11", "KES 500 2023-06-11"] { try box.add(phrase) }
        try box.run("sync")
        let report = try box.json("report")
        #expect(report["spent"] == "11.52" && report["unconverted"] == .integer(1))
        #expect(try box.ledger().jobs.all().isEmpty && daily.requests.isEmpty)
    }

    @Test func fault6ANewMainCurrencyFetchesWhatItNeeds() throws {
        try box.run("config", "set", "currency", "SEK")
        for phrase in ["220 lunch 1 dec", "£8 book 2 dec"] { try box.add(phrase) }
        try box.run("sync")
        let before = try box.json("list")
        try box.run("config", "set", "currency", "EUR")
        try box.run("sync")
        #expect(try box.column("converted") == ["10.00", "20.00"])
        try box.run("config", "set", "currency", "SEK")
        #expect(try box.json("list") == before)
    }

    @Test func stepsOverAHoleAndAsksForTodayAgain() throws {
        for phrase in ["110 SEK 10 dec", "110 SEK"] { try box.add(phrase) }
        try box.run("sync")
        #expect(try box.column("converted") == ["8.00", "8.00"])
        daily.answer { _ in reply(#"{"date":"2026-12-21","eur":{"gbp":0.9,"sek":11}}"#) }
        let asked = daily.requests.count
        box.wait(seconds: 3601)
        try box.run("sync")
        #expect(try box.column("converted") == ["9.00", "8.00"] && daily.requests.count == asked + 1)
    }

    @Test func aLongRunOfDaysIsOneSeries() throws {
        for offset in 0..<30 { try box.add("100 SEK", "--on", (day("2026-09-01") + offset).description) }
        try box.run("sync")
        #expect(try box.json("report")["spent"] == "240.00" && series.requests.count == 2 && daily.requests.isEmpty)
    }

    @Test func nothingIsFetchedThatIsNotNeeded() throws {
        try box.run("rates", "set", "SEK", "0.07", "--on", "1 dec")
        for words in [["5 coffee"], ["100 SEK 2 dec"], ["€5", "--charged", "4.40"]] {
            #expect(box.attempt(["add"] + words).status == 0)
        }
        try box.run("sync")
        try box.run("config", "set", "fetch-rates", "off")
        try box.add("600 TRY 2 dec")
        try box.run("sync")
        #expect(daily.requests.isEmpty && series.requests.isEmpty)
        try box.run("config", "set", "fetch-rates", "on")
        try box.run("rates", "fetch")
        #expect(try box.column("converted", "--to", "2026-12-02") == ["12.00", "7.00"])
    }

    @Test(arguments: ["500", "<html>", #"{"date":"x","eur":{"sek":1}}"#, #"[{"rate":-1}]"#, "hang"])
    func aFailureLosesNothingAndIsTriedAgain(fault: String) throws {
        let broken: @Sendable (Request) -> Response = {
            fault == "hang" ? ServiceDouble.hang($0) : reply(fault, status: Int(fault) ?? 200)
        }
        for service in [daily, fallback, series] { service.answer(broken) }
        for phrase in ["100 SEK 2020-01-06", "110 SEK 1 dec"] { try box.add(phrase) }
        #expect(try box.runJobs(timeLimit: fault == "hang" ? 0.2 : 10).errors.count == 1)
        #expect(
            try box.column("converted") == [nil, nil] && Client(box).get("/settings/currencies").words.contains("Retry")
        )
        fallback.answer(Self.currencyAPI)
        series.answer(Self.frankfurter)
        box.wait(seconds: 31)
        try box.runJobs()
        #expect(try box.column("converted") == ["8.00", "8.00"] && box.column("approximate") == ["false", "false"])
    }
}
