import Core
import Testing

@testable import TestSupport
@testable import Wording

/// Faults that other trackers' users have reported.
struct KnownFaultTests {
    @Test func fault1NoCentIsLost() throws {
        let box = try Sandbox()
        let client = try Client(box)
        for amount in ["19.99", "4.35", "0.29"] {
            let id = try box.add(amount)
            #expect(try client.fillIn("/entries/\(id)", ["was-amount": ""]).status == 303)
        }
        #expect(try box.column("amount") == ["0.29", "4.35", "19.99"])
        #expect(try box.json("report")["spent"] == "24.63")
    }

    @Test func fault2EachCurrencyHasItsOwnDecimals() throws {
        let box = try Sandbox()
        let client = try Client(box)
        try client.fillIn("/add", ["amount": "2.375", "currency": "KWD"])
        let yen = try box.add("JPY 840")
        #expect(try box.column("amount") == ["840", "2.375"])
        for text in [try box.run("list"), client.get("/").words] {
            #expect(text.contains("2.375") && text.contains("840") && !text.contains("840.0"))
        }
        #expect(client.get("/entries/\(yen)").text.contains("name=\"amount\" value=\"840\""))
    }

    @Test(arguments: ["en_GB", "en_NL"])
    func fault3EitherDecimalMarkWorks(locale: String) throws {
        let box = try Sandbox()
        try box.run("config", "set", "locale", locale)
        let client = try Client(box)
        try client.fillIn("/add", ["amount": "7,45"])
        try client.fillIn("/add", ["amount": "7.45"])
        #expect(try box.column("amount") == ["7.45", "7.45"])
        #expect(client.get("/add").text.contains("data-mark=\"\(locale == "en_NL" ? "," : ".")\""))
    }

    @Test func fault4AnEntryTakesItsOwnDaysRate() throws {
        let box = try Sandbox(zone: "Europe/Berlin")
        try box.run("rates", "set", "TRY", "1/30", "--on", "2026-03-01")
        try box.run("rates", "set", "TRY", "0.025")
        try box.add("600 TRY 3 march")
        try box.add("600 TRY")
        #expect(try box.column("converted") == ["15.00", "20.00"])
    }

    @Test func fault5AMissingRateIsNeverOne() throws {
        let box = try Sandbox()
        try box.add("KRW 18,000 on 2026-12-20")
        let report = try box.json("report")
        #expect(report["spent"] == "0.00" && report["unconverted"] == .integer(1))
        #expect(try box.run("report").contains("Left out: 1 entry"))
        #expect(try Client(box).get("/activity").words.contains("Leaves out 1 entry"))
        try box.run("rates", "set", "KRW", "0.00055", "--on", "2026-12-18")
        #expect(try box.json("report")["spent"] == "9.90")
    }

    @Test func fault6ANewMainCurrencyRestatesEverything() throws {
        let box = try Sandbox(zone: "Europe/Stockholm")
        try box.run("rates", "set", "EUR", "11")
        try box.run("rates", "set", "GBP", "13.2")
        try box.add("220 lunch")
        try box.add("£10 book")
        let before = try box.json("report")
        try box.run("config", "set", "currency", "EUR")
        #expect(try box.column("converted") == ["12.00", "20.00"])
        #expect(try box.column("currency") == ["GBP", "SEK"])
        #expect(try box.json("report")["spent"] == "32.00")
        try box.run("config", "set", "currency", "SEK")
        #expect(try box.json("report") == before)
    }

    @Test func fault7UTCDoesNotMoveTheDay() throws {
        let box = try Sandbox(at: "2027-04-30T12:20:00Z", zone: "UTC")
        var auckland = try Client(box)
        auckland.headers["cookie"] = "outlay_zone=Pacific/Auckland"
        try auckland.fillIn("/add", ["amount": "5"])
        try box.add("6")
        var denver = try Client(box)
        denver.headers["cookie"] = "outlay_zone=America/Denver"
        try denver.fillIn("/add", ["amount": "7", "day": "2027-05-01"])
        #expect(try box.column("day") == ["2027-05-01", "2027-05-01", "2027-05-01"])
        #expect(try box.json("report", "--by", "month")["groups"].column("key") == ["2027-05"])
    }

    @Test func fault9EveryScreenAgreesOnAPaydayMonth() throws {
        let box = try Sandbox(at: "2027-01-04T12:00:00Z")
        try box.run("config", "set", "month-start", "30")
        for (amount, day) in [("1", "2026-12-29"), ("20", "2026-12-30"), ("300", "2027-01-29"), ("4000", "2027-01-30")]
        {
            try box.add(amount, "--on", day)
        }
        #expect(try box.json("report", "--by", "month")["groups"].column("spent") == ["1.00", "320.00", "4000.00"])
        #expect(try box.json()["month"]["spent"] == "320.00")
        let activity = try Client(box).get("/activity").words
        #expect(activity.contains("30 Dec 2026 – 29 Jan") && activity.contains("£320.00"))
    }

    @Test func fault21RefundsAndTransfersAreNotIncome() throws {
        let box = try Sandbox()
        try box.add("90 boots")
        try box.add("35 refund")
        try box.add("200 savings", "--kind", "transfer")
        let client = try Client(box)
        for sums in [
            try box.json("report"), client.get("/api/v1/report").json, client.get("/api/v1/summary").json["today"],
        ] {
            #expect(sums["spent"] == "55.00" && sums["income"] == "0.00")
        }
        #expect(client.get("/").words.contains("Today£55.00") && client.get("/activity").words.contains("£55.00"))
        try box.add("35 refund 3 nov")
        #expect(try box.json("report", "--to", "2026-11-30")["spent"] == "-35.00")
        #expect(client.get("/activity?on=2026-11-03").words.contains("−£35.00"))
    }

    @Test(arguments: [
        ("épicerie", "Épicerie Roux"), ("EPICERIE rou", "Épicerie Roux"), ("аптека", "Аптека"), ("寿司", "銀座寿司"),
        ("nandos", "Nando's"), ("health", "Аптека"), ("100%", "100% \"Juice\""), ("\"ju", "100% \"Juice\""),
    ])
    func fault22SearchWorksInAnyScript(search: String, merchant: String) throws {
        let box = try Sandbox()
        for name in ["Nando's", "Épicerie Roux", "銀座寿司", "100% \"Juice\""] { try box.add("5", "--merchant", name) }
        try box.add("5", "--merchant", "Аптека", "--category", "Health")
        #expect(try box.column("merchant", "--search", search) == [merchant])
    }
}
