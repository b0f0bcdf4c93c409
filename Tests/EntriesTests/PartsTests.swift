import Core
import Testing

@testable import TestSupport

struct PartsTests {
    let box: Sandbox
    let client: Client

    init() throws {
        box = try Sandbox()
        client = try Client(box)
    }

    private func post(_ address: String, _ items: [(String, String)], _ more: String = "") -> Int {
        let body = items.map { "item-amount=\($0)&item-category=\($1)&item-note=" }.joined(separator: "&") + more
        return client.send(.post, address, body, headers: ["content-type": "application/x-www-form-urlencoded"]).status
    }

    @Test func aSplitAlwaysAddsUpToWhatWasPaidAndCharged() throws {
        let id = try box.add("100 SEK at Tesco", "--charged", "7.00")
        func check(_ amounts: [String]) throws {
            #expect(try box.column("amount") == amounts && box.json("report")["spent"] == "7.00")
        }
        #expect(post("/entries/\(id)/split", [("60", "Health"), ("41", "Home")]) == 422)
        #expect(post("/entries/\(id)/split", [("33.33", "Health"), ("20", "Home")]) == 303)
        try check(["20.00", "33.33", "46.67"])
        let part = try #require(box.column("id")[0])
        try box.run("edit", part, "--amount", "25", "--on", "yesterday")
        try check(["25.00", "33.33", "41.67"])
        #expect(
            try Set(box.column("day")) == ["2026-12-20"] && box.attempt(["edit", part, "--amount", "99"]).status == 1)
        try box.run("delete", part)
        try check(["33.33", "66.67"])
        try box.run("undo")
        try check(["25.00", "33.33", "41.67"])
        #expect(post("/entries/\(id)/split", [("70", "Food"), ("30", "Home")]) == 303)
        try check(["30.00", "70.00"])
        #expect(try box.json("add", "5 at Tesco")["category"] == "Groceries")
    }

    @Test func aBasketMatchesTheBanksOneMessage() throws {
        #expect(post("/list", [("4", "Groceries"), ("6", "Health")], "&currency=EUR&merchant=Lidl") == 303)
        #expect(try box.json("capture", "Paid €6.00 at LIDL", "--dry-run")["status"] == "added")
        #expect(try box.json("capture", "Paid €10.00 (£8.61) at LIDL")["status"] == "duplicate")
        #expect(try box.column("converted") == ["5.17", "3.44"])
    }
}
