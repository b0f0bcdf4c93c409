import Core
import Merchants
import Testing

@testable import TestSupport
@testable import Wording

struct CategoryTests {
    @Test(arguments: [
        ("SQ *BLUE BOTTLE COF OAKLAND CA", "Blue Bottle Coffee", "Coffee"),
        ("TESCO STORES 2041 LEEDS GB", "Tesco", "Groceries"),
        ("UBER *EATS 800-555-0100", "Uber Eats", "Food"), ("SUMUP *PADARIA DO ZE", "Padaria do Ze", "Food"),
        ("NEXT LEVEL BARBERS LTD", "Next Level Barbers", "Other"),
        ("TST* ROSIE'S TRATTORI", "Rosie's Trattori", "Food"),
        ("4471029 J R HALVORSEN     BOSTON  MA", "J R Halvorsen", nil), ("", "", nil),
    ])
    func tidiesAndPlaces(descriptor: String, name: String, category: String?) {
        let merchant = Merchant(descriptor: descriptor)
        #expect(merchant.name == name && merchant.category == category, "\(merchant)")
    }

    @Test func noDescriptorCrashesIt() {
        let pieces = [
            "SQ", "*", " ", "  ", "1234", "7", "VISA", "CAFE", "tesco", "LTD", "/", "#", "'", "NY", ".", "com", "\n",
            "店",
        ]
        var random = SeededGenerator(seed: 1)
        for _ in 0..<4000 {
            let text = (0..<Int.random(in: 0...7, using: &random)).map { _ in pieces.randomElement(using: &random)! }
                .joined()
            #expect(Merchant(descriptor: text).name.count <= 80)
        }
    }

    @Test func rulesOutrankCorrectionsWhichOutrankKnowledge() throws {
        let box = try Sandbox()
        func category() throws -> JSON {
            try box.json("capture", "Paid £9.00 at TESCO STORES 77", "--dry-run")["entry"]["category"]
        }
        let first = try box.add("5 at Tesco")
        try box.add("6 at tesco")
        try box.run("categories", "rename", "Groceries", "Supermarket")
        #expect(try category() == "Supermarket")
        #expect(
            try box.run("edit", first, "--category", "Health").contains(
                "To move 1 past entry too: outlay rules apply 1"))
        #expect(try category() == "Health")
        try box.run("rules", "apply", "1")
        #expect(try box.column("category") == ["Health", "Health"] && box.column("merchant") == ["tesco", "Tesco"])
        try box.run("rules", "add", "tesco stores", "Home")
        #expect(try category() == "Home")
    }

    @Test func aProgramIsOfferedTheFixToo() throws {
        let box = try Sandbox()
        let client = try Client(box)
        try box.add("5 at Tesco")
        let learnt = client.send(.patch, "/api/v1/entries/\(try box.add("6 at Tesco"))", #"{"category": "Home"}"#).json[
            "learnt"]
        #expect(learnt == ["rule": .integer(1), "past_entries": .integer(1)])
        client.send(.post, "/api/v1/rules/1/apply")
        #expect(box.attempt(["categorise"], input: ["TESCO 12\rBOOTS"]).output == "Tesco\tHome\nBoots\tHealth\n")
        #expect(try box.column("category") == ["Home", "Home"])
    }

    @Test func onlyAPersonsChoiceTeaches() throws {
        let box = try Sandbox()
        let client = try Client(box)
        try client.fillIn("/add", ["amount": "5", "merchant": "Halvorsen"])
        #expect(try box.json("add", "5 at Halvorsen")["category"] == .null)
        try client.fillIn("/add", ["amount": "5", "merchant": "Halvorsen", "category": "Health"])
        #expect(try box.json("add", "5 at Halvorsen")["category"] == "Health")
        let saved = try client.fillIn("/entries/\(box.add("5 at Halvorsen"))", ["category": "Home"])
        #expect(client.get(try #require(saved.headers["Location"])).words.contains("Fix 4 past"))
    }
}
