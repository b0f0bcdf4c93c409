import Core
import HTTP
import Testing

@testable import Entries
@testable import Store
@testable import TestSupport
@testable import Wording

struct PlaceTests {
    let box: Sandbox
    let geocoder: ServiceDouble
    let client: Client

    static let stockholm = reply(
        #"{"address":{"road":"Götgatan","suburb":"Södermalm","city":"Stockholm","country":"Sverige","country_code":"se"}}"#
    )

    init() throws {
        box = try Sandbox()
        geocoder = try ServiceDouble { _ in Self.stockholm }
        client = try Client(box)
        try box.run("config", "set", "geocoder-url", geocoder.address)
        try box.run("config", "set", "places", "on")
    }

    private func add(at position: String, _ more: Fields = Fields()) throws {
        try client.fillIn("/add", more.with(["amount": "5", "position": position, "position-day": "2026-12-21"]))
    }

    private func addresses() throws -> [String?] {
        try box.json("list").items?.map { $0["place"]["address"].scalar } ?? []
    }

    @Test func asksOnceForANeighbourhoodAndFindsAnyPartOfIt() throws {
        try add(at: "59.316512,18.072534", ["merchant": "Fabrique", "category": "Coffee", "currency": "SEK"])
        #expect(client.get("/").words.contains("Finding the address"))
        client.send(
            .post, "/api/v1/capture", #"{"text": "Paid £7 at Pelikan", "latitude": "59,3170", "longitude": 18.0729}"#)
        try box.run("config", "set", "fetch-rates", "off")
        try box.run("sync")
        #expect(
            geocoder.requests.map { $0.query["lat"] } == ["59.3165"]
                && geocoder.requests[0].headers["user-agent"]?.hasPrefix("Outlay/") == true)
        try box.add("9 elsewhere")
        for part in ["gotgatan", "Söder", "stockholm, sweden"] {
            #expect(try box.column("amount", "--place", part) == ["7.00", "5.00"])
        }
        #expect(try box.column("amount", "--search", "sweden") == ["7.00", "5.00"])
        #expect(try box.json("report", "--by", "country")["groups"].column("key") == ["No place", "Sweden"])

        let hints = client.get("/add/hints?position=59.3200,18.0725&position-day=2026-12-21").json
        #expect(hints["currency"] == "SEK" && hints["suggestions"] == [])
        let here = client.get("/add/hints?position=59.3166,18.0725&position-day=2026-12-21").json
        #expect(here["place"] == "Götgatan, Stockholm" && here["suggestions"].column("merchant") == ["Pelikan"])
    }

    @Test func takesNoPositionWhenOffOrBackDated() throws {
        try add(at: "59.3165,18.0725", ["day": "2026-12-20"])
        try box.run("config", "set", "places", "off")
        try add(at: "59.3165,18.0725")
        #expect(try addresses() == [nil, nil] && box.ledger().places.count() == 0)
    }

    @Test func requestsAreASecondApart() throws {
        let ledger = try box.ledger()
        #expect(try [ledger.places.bookGeocoder(), box.ledger().places.bookGeocoder()] == [0, 1.1])
    }

    @Test func aPlaceIsTypedCorrectedRemovedAndForgotten() throws {
        try box.add("5", "--place", "Rua Augusta, Lisbon, portugal")
        let second = try box.add("6", "--place", "lisbon")
        try add(at: "59.3165,18.0725")
        try box.run("edit", try #require(box.column("id")[0]), "--place", "Solna, Sweden")
        try add(at: "59.3165,18.0725")
        #expect(
            try addresses() == ["Solna, Sweden", "Solna, Sweden", "Lisbon, Portugal", "Rua Augusta, Lisbon, Portugal"])
        try box.run("edit", second, "--place", "")
        #expect(try box.json("report", "--place", "Portugal")["spent"] == "5.00")

        try box.run("places", "forget")
        try box.run("undo")
        #expect(try addresses().last == "Rua Augusta, Lisbon, Portugal")
        try box.run("places", "forget")
        box.wait(seconds: 601)
        try box.run("sync")
        #expect(try addresses() == [nil, nil, nil, nil] && !box.stores("Augusta"))
    }

    @Test(arguments: ["429", "500", "<html>", #"{"address": 3}"#, "hang"])
    func aFailureIsTriedAgain(fault: String) throws {
        geocoder.answer { fault == "hang" ? ServiceDouble.hang($0) : reply(fault, status: Int(fault) ?? 200) }
        try add(at: "59.3165,18.0725")
        #expect(try box.runJobs(timeLimit: fault == "hang" ? 0.2 : 10).errors.count == 1)
        geocoder.answer { _ in Self.stockholm }
        box.wait(seconds: 3601)
        try box.runJobs()
        #expect(try addresses() == ["Götgatan, Stockholm, Sweden"])
    }

    @Test func aPositionAtSeaIsNotAskedAboutAgain() throws {
        geocoder.answer { _ in reply(#"{"error":"Unable to geocode"}"#) }
        try add(at: "57.5,-20.1")
        try box.run("sync")
        #expect(try box.ledger().jobs.all().isEmpty && !client.get("/").words.contains("Finding"))
    }
}
