import Core
import Testing

@testable import TestSupport

/// Which messages are one payment, and which are two.
@Suite struct MessageMatchingTests {
    let box: Sandbox

    init() throws { box = try Sandbox() }

    func fare(card: String) -> String { "You spent £2.80 at Harbour Tram with your card ending \(card)" }

    @Test func equalFaresOnTwoCardsOrTwoPhonesAreTwo() throws {
        try box.tell(fare(card: "4417"), at: "14 08:02:00")
        #expect(try box.tell(fare(card: "9021"), at: "14 08:02:05") == "added")
        try box.tell("You spent £2.80 at Harbour Tram", app: "Starling", at: "15 08:02:00", phone: 1)
        #expect(
            try box.tell("You spent £2.80 at Harbour Tram", app: "Starling", at: "15 08:02:01", phone: 2) == "added")
        #expect(try box.tell("Paid £2.80 at Harbour Tram", app: "Revolut", at: "15 08:02:09", phone: 2) == "added")
        #expect(try box.totals() == ["14.00", "0.00"])
        #expect(try box.questions() == [])
    }

    @Test func aJointCardsMessageOnTwoPhonesIsOne() throws {
        try box.tell(fare(card: "6630"), at: "14 08:02:00", phone: 1)
        #expect(try box.tell(fare(card: "6630"), at: "14 08:02:20", phone: 2) == "duplicate")
        #expect(try box.column("account") == ["Lloyds ••6630"])
    }

    @Test func aJointCardWithNoDigitsTakesOneQuestion() throws {
        for (day, amount) in [("14", "12.40"), ("15", "31.05")] {
            for phone in [1, 2] {
                try box.tell(
                    "You spent £\(amount) at Tesco", app: "Starling", at: "\(day) 17:00:0\(phone)", phone: phone)
            }
        }
        #expect(try box.questions() == ["joint-card"])
        try box.answer("accept")
        for phone in [1, 2] {
            try box.tell("You spent £6.00 at Lidl", app: "Starling", at: "16 17:00:0\(phone)", phone: phone)
        }
        #expect(try box.totals() == ["49.45", "0.00"])
        #expect(try box.json("accounts").column("name") == ["Starling"])
    }

    @Test func oneAppWithNoDigitsMayReportAnOwnAndAJointAccount() throws {
        let heading = "Date,Account number,Description,Amount"
        for day in 10...13 {
            try box.tell("You spent £\(day).10 at Oak Bakery", app: "ING", at: "\(day) 09:00:00", phone: 1)
            for phone in [1, 2] {
                try box.tell("You spent £\(day).55 at Tesco", app: "ING", at: "\(day) 17:00:0\(phone)", phone: phone)
            }
        }
        for (number, row) in [("11114567", "OAK BAKERY,-#.10"), ("22226789", "TESCO,-#.55")] {
            let rows = (10...13).map { "2026-11-\($0 + 1),\(number),\(row.replacing("#", with: String($0)))" }
            try box.bring(file: ([heading] + rows).joined(separator: "\n"))
        }
        try box.answer("accept")
        for phone in [1, 2] {
            try box.tell("You spent £6.00 at Lidl", app: "ING", at: "16 17:00:0\(phone)", phone: phone)
        }
        #expect(try box.totals() == ["100.60", "0.00"])
        #expect(try box.json("accounts").column("name") == ["ING ••4567", "ING ••6789"])
        #expect(try box.questions() == [])
    }

    @Test func aTapJoinsItsOwnPhonesMessageAndIsAskedAboutOnceForAnother() throws {
        let tap = ["merchant": "Harbour Tram", "amount": "£2.80"]
        try box.send(tap, at: "14 08:02:00", phone: 1)
        #expect(try box.tell(fare(card: "4417"), at: "14 08:02:10", phone: 1) == "duplicate")
        try box.send(tap, at: "15 08:02:00", phone: 1)
        #expect(try box.tell(fare(card: "9021"), at: "15 08:02:10", phone: 2) == "review")
        try box.send(tap, at: "16 08:02:00", phone: 1)
        try box.tell(fare(card: "9021"), at: "16 08:02:10", phone: 2)
        try box.answer("accept")
        #expect(try box.questions() == [])
        try box.send(tap, at: "17 08:02:00", phone: 1)
        #expect(try box.tell(fare(card: "9021"), at: "17 08:02:10", phone: 2) == "added")
        #expect(try box.totals() == ["19.60", "0.00"])
    }

    @Test func aLunchTypedAfterItsNotificationIsOneEntry() throws {
        try box.tell("You spent £9.40 at Dishoom", at: "14 12:30:00")
        let captured = try box.id(of: "dishoom")
        let typed = try box.add("9.40 lunch", "--on", "2026-11-14", "--time", "12:36")
        #expect(try box.column("id") == [typed])
        #expect(try ["merchant", "note", "account"].flatMap { try box.column($0) } == ["Dishoom", "lunch", "Lloyds"])
        #expect(try box.json("show", captured)["sightings"].column("source") == ["cli", "capture"])
        try box.run("undo")
        #expect(try box.column("id") == [captured])
    }

    @Test func twoTypedEntriesStayTwoAndABusIsNoCoffee() throws {
        try box.tell("You spent £3.00 at Pret A Manger", at: "14 12:30:00")
        for _ in 1...2 { try box.add("3 bus", "--on", "2026-11-14", "--time", "12:31") }
        #expect(try box.totals() == ["9.00", "0.00"])
    }

    @Test func aMessageAcceptedAfterItsStatementJoinsThatRow() throws {
        #expect(try box.tell("New card transaction at Olive Yard", at: "14 20:00:00") != "added")
        try box.bring("16,OLIVE YARD 0417,-18.20")
        let held = try box.json("inbox").items?.first ?? box.json("inbox", "--ignored").items?.first
        try box.run(
            "inbox", "accept", held?["id"].scalar ?? "", "--amount", "18.20", "--kind", "expense", "--merchant",
            "Olive Yard")
        #expect(try box.totals() == ["18.20", "0.00"])
        #expect(try box.json("show", box.id(of: "olive"))["sightings"].column("source") == ["import", "capture"])
    }

    @Test func aFixedLimitIsNoBalance() throws {
        let text = "£2.80 spent at Harbour Tram with card 4417. Daily limit £500.00"
        #expect(
            try ["08:02:00", "08:09:00", "08:09:00"].map { try box.tell(text, at: "14 \($0)") } == [
                "added", "added", "duplicate",
            ])
        let balanced = "£4.00 spent at Oak Bakery with card 4417. Balance £93.10"
        #expect(try ["09:00:00", "09:07:00"].map { try box.tell(balanced, at: "14 \($0)") } == ["added", "duplicate"])
    }

    @Test func whatMayBeARepeatWaitsForOneTap() throws {
        let stated = "Card 4417: £2.80 at Harbour Tram on 14/11/26 08:02"
        #expect(
            try ["08:02:05", "08:02:50", "08:02:50"].map { try box.tell(stated, at: "14 \($0)") } == [
                "added", "review", "review",
            ])
        try box.tell("You spent £2.80 at Harbour Tram")
        box.wait(seconds: 120)
        #expect(try box.tell("You spent £2.80 at Harbour Tram") == "review")
        #expect(try box.questions() == ["repeat", "repeat"])
        try box.answer("accept")
        try box.answer("dismiss")
        #expect(try box.totals() == ["8.40", "0.00"])
        #expect(try box.json("rules", "--all") == [])
    }

    @Test(arguments: [false, true]) func aConfirmationOrAChargeIsNoSecondPayment(isReversed: Bool) throws {
        let messages = [
            ("£290.00 sent to Arun Pillai from account 4418. Ref FP6318004420", "14 10:00:00"),
            ("Arun Pillai has received £290.00 from your account 4418. Ref FP6318004420", "14 10:30:00"),
            ("Card 4417: CHF 84.00 reserved at HOTEL SEEBLICK", "14 15:00:00"),
            ("Card 4417: CHF 84.00 charged at HOTEL SEEBLICK", "16 15:00:00"),
        ]
        for (text, at) in isReversed ? messages.reversed() : messages { try box.tell(text, at: at) }
        #expect(try Set(box.column("amount")) == ["290.00", "84.00"])
        #expect(try box.column("kind") == ["expense", "expense"])
    }

    @Test func wordsAreKeptNinetyDaysOrAsSet() throws {
        try box.tell("You spent £4.00 at Oak Bakery", at: "14 09:00:00")
        func words() throws -> [String?] { try box.json("show", box.id(of: "oak"))["sightings"].column("text") }
        #expect(try words() == ["You spent £4.00 at Oak Bakery"])
        box.wait(seconds: 60 * 86400)
        try box.tell("You spent £5.00 at Fern Books")
        #expect(try words() == ["Oak Bakery"])
        try box.run("config", "set", "keep-messages", "0")
        #expect(try box.json("show", box.id(of: "fern"))["sightings"].column("text") == ["Fern Books"])
    }
}
