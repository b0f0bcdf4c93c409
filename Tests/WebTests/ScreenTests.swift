import Core
import Testing

@testable import TestSupport
@testable import Web
@testable import Wording

struct ScreenTests {
    @Test(arguments: [
        ("", "2026-12-01", "no amount"), ("5", "2026-02-30", "28 days"), ("999999999999999", "2026-12-01", "too large"),
    ])
    func aRefusedFormKeepsWhatWasTyped(amount: String, day: String, cause: String) throws {
        let box = try Sandbox()
        let response = try Client(box).fillIn(
            "/add", ["amount": amount, "day": day, "merchant": "Pret", "note": "with Sam"])
        #expect(response.status == 422 && response.words.contains(cause))
        for typed in [amount, day, "Pret", "with Sam"] { #expect(response.text.contains("value=\"\(typed)\"")) }
    }

    @Test func usersTextStaysText() throws {
        let box = try Sandbox()
        let hostile = "\"><script>x</script>"
        try box.run("categories", "add", hostile)
        let id = try box.add("5", "--merchant", hostile, "--note", hostile, "--category", hostile)
        let client = try Client(box)
        for address in [
            "/", "/activity", "/activity?by=merchant", "/activity?search=\(hostile)", "/entries/\(id)",
            "/settings/categories",
        ] {
            let page = client.get(address)
            #expect(page.text.contains("&quot;&gt;&lt;script&gt;") && !page.text.contains("<script>x"), "\(address)")
            #expect(page.headers["Content-Security-Policy"]?.hasPrefix("default-src 'none'") == true)
        }
    }

    @Test func aSectionGoesWithItsLastEntry() throws {
        let box = try Sandbox()
        let coffee = try box.add("3 coffee #work")
        try box.add("20 groceries")
        let client = try Client(box)
        #expect(client.get("/activity").words.contains("Coffee£3.001 entry"))
        #expect(client.get("/activity?by=tag").words.contains("work£3.001 entry"))
        client.post("/entries/\(coffee)/delete")
        #expect(!client.get("/activity").words.contains("Coffee"))
    }

    @Test func aTagsPageReadsAsATrip() throws {
        let box = try Sandbox()
        try box.add("90 EUR #rome", "--on", "2026-10-30", "--charged", "80")
        try box.add("20 #rome", "--on", "2026-11-02")
        let page = try Client(box).get("/activity?tag=rome").words
        #expect(page.contains("4 days30 Oct – 2 Nov") && page.contains("A day£25.00") && page.contains("€90"))
    }

    @Test func theMonthHeadsForItsBillsAndItsEverydayPace() throws {
        let box = try Sandbox()
        for day in 8...21 { try box.add("10 coffee", "--on", "2026-12-\(day)") }
        try box.run("bills", "add", "500 rent", "--from", "2026-12-28")
        #expect(try Client(box).get("/activity").words.contains("about £740"))
    }

    @Test func theLikeliestCategoryIsChosenAlready() throws {
        let box = try Sandbox()
        for phrase in ["3 coffee", "3 coffee", "9 food"] { try box.add(phrase) }
        try Client(box).fillIn("/add", ["amount": "4"])
        #expect(try box.column("category").first == "Coffee")
    }

    @Test func editingMarksARefundOrATransfer() throws {
        let box = try Sandbox()
        let id = try box.add("35 shopping")
        let client = try Client(box)
        try client.fillIn("/entries/\(id)", ["kind": "refund"])
        #expect(
            try box.json("report")["groups"].column("spent") == ["-35.00"] && box.column("category") == ["Shopping"])
        try client.fillIn("/entries/\(id)", ["kind": "transfer", "direction": "out"])
        #expect(try box.column("direction") == ["out"] && box.column("category") == [nil])
    }

    @Test(arguments: [
        "period=day&on=1900-01-01", "period=year&on=1900-01-01", "period=year&on=2199-12-31",
        "from=1900-01-01&to=2199-12-31",
        "from=1900-01-02&to=2199-12-30", "period=range", "period=all&by=tag", "period=week&search=x", "to=1950-01-01",
    ])
    func activityCopesWithAnyPeriod(query: String) throws {
        let box = try Sandbox()
        try box.run("config", "set", "month-start", "31")
        for day in ["1900-01-01", "2199-12-31"] { try box.add("5", "--on", day) }
        #expect(try Client(box).get("/activity?\(query)").status == 200)
    }
}
