import Core
import Foundation
import HTTP
import Synchronization
import Testing

@testable import TestSupport

/// A Bridge with one account, which holds it to the protocol's limits.
private final class Bridge: Sendable {
    struct Row {
        let id: String
        let day: String
        let amount: String
        let name: String
        var isPending = false

        var seconds: Int { Int(((try? Day(iso: "2026-\(day)")) ?? .earliest).date.timeIntervalSince1970) + 43200 }
    }

    let rows = Mutex<[Row]>([])
    let errors = Mutex<[JSON]>([])
    let isClaimed = Mutex(false)

    func answer(_ request: Request) -> Response {
        guard request.method == .get else {
            let wasClaimed = isClaimed.withLock { exchange(&$0, with: true) }
            return wasClaimed
                ? reply("", status: 403) : reply("http://user:hush@\(request.headers["host"] ?? "")/simplefin")
        }
        guard request.headers["authorization"] == "Basic dXNlcjpodXNo" else { return reply("", status: 403) }
        let range = ["start-date", "end-date"].map { request.query[$0].flatMap { Int($0) } ?? 0 }
        #expect(range[1] - range[0] <= 45 * 86400)
        let listed: [JSON] = rows.withLock(\.self).filter {
            $0.isPending ? request.query["pending"] == "1" : (range[0]..<range[1]).contains($0.seconds)
        }.map {
            [
                "id": JSON($0.id), "posted": JSON($0.isPending ? 0 : $0.seconds), "amount": JSON($0.amount),
                "transacted_at": JSON($0.seconds), "description": JSON($0.name), "pending": .bool($0.isPending),
            ]
        }
        let body: JSON = [
            "errlist": .array(errors.withLock(\.self)), "connections": [["conn_id": "C", "name": "Elm Bank"]],
            "accounts": [
                [
                    "id": "A", "conn_id": "C", "name": "Checking (4821)", "currency": "GBP",
                    "transactions": .array(listed),
                ],
                ["id": "M", "conn_id": "C", "name": "Miles", "currency": "https://air.example/miles"],
            ],
        ]
        return reply(body.text)
    }
}

struct SimpleFINTests {
    private let bridge = Bridge()
    private let service: ServiceDouble
    private let box: Sandbox
    private var token: String { Data("\(service.address)/claim/1".utf8).base64EncodedString() }

    init() throws {
        service = try ServiceDouble { [bridge] in bridge.answer($0) }
        box = try Sandbox()
        #expect(
            box.attempt(["feeds", "connect", "simplefin"], input: [token]).output.contains(
                "1. Elm Bank · Checking ••4821"))
    }

    private func list(_ rows: Bridge.Row...) throws {
        bridge.rows.withLock { $0 = rows }
        box.wait(seconds: 6 * 3600)
        try box.run("feeds", "choose", "1", "all")
    }

    @Test func fetchesAYearWithinTheLimits() throws {
        try list(
            .init(id: "1", day: "01-15", amount: "-5.00", name: "BOOTS"),
            .init(id: "2", day: "12-20", amount: "900", name: "ACME PAYROLL"))
        #expect(try box.totals() == ["5.00", "900.00"])
        for _ in 0..<30 { _ = box.attempt(["feeds", "fetch"]) }
        #expect(service.requests.count { $0.method == .get } == 20)
        #expect(try box.json("sources").column("error")[0]?.contains("requests a day") == true)
        box.wait(seconds: 86400)
        try box.runJobs()
        #expect(try box.json("sources").column("error") == [nil])
        #expect(try !box.stores("hush"))
    }

    @Test func aPendingRowBecomesItsBookedOneUnderANewID() throws {
        try list(.init(id: "p", day: "12-18", amount: "-36.00", name: "OLIVE YARD", isPending: true))
        let id = try box.id(of: "olive")
        try box.run("edit", id, "--note", "Birthday")
        try list(.init(id: "b", day: "12-20", amount: "-41.40", name: "OLIVE YARD 0417 LONDON"))
        try list(.init(id: "renumbered", day: "12-20", amount: "-41.40", name: "OLIVE YARD 0417 LONDON"))
        #expect(try box.entries("id", "day", "amount", "note") == ["\(id) 2026-12-18 41.40 Birthday"])
        #expect(try box.questions() == [])
    }

    @Test func aPendingRowThatGoesTakesOnlyItsOwnEntryAlong() throws {
        try box.add("9.00 at Boots", "--on", "2026-12-18")
        try list(
            .init(id: "1", day: "12-18", amount: "-1.00", name: "SHELL", isPending: true),
            .init(id: "2", day: "12-18", amount: "-9.00", name: "BOOTS 1132", isPending: true))
        #expect(try box.totals()[0] == "10.00")
        try list()
        #expect(try box.totals()[0] == "9.00")
        box.wait(seconds: 6 * 86400)
        #expect(try box.questions() == ["unlisted"])
    }

    @Test func anErrorInsideA200IsSaidOnHomeAndWithdrawsNothing() throws {
        try list(.init(id: "1", day: "12-18", amount: "-1.00", name: "SHELL", isPending: true))
        bridge.rows.withLock { $0 = [] }
        bridge.errors.withLock { $0 = [["code": "con.auth", "conn_id": "C", "msg": "Sign in <b>again</b>"]] }
        #expect(box.attempt(["feeds", "fetch"]).status == 1)
        #expect(try box.totals()[0] == "1.00")
        let app = try Client(box)
        #expect(app.get("/").words.contains("Elm Bank wants you to log in"))
        #expect(app.get("/settings/sources/1").text.contains("Sign in &lt;b&gt;again"))
    }

    @Test func aTokenWorksOnceAndOnlyOverHTTPS() throws {
        func refusal(_ token: String) -> String {
            box.attempt(["feeds", "connect", "simplefin"], input: [token]).errors
        }
        #expect(refusal(token).contains("used before"))
        #expect(
            refusal(Data("http://bridge.example/claim".utf8).base64EncodedString()).contains(
                "not a SimpleFIN setup token"))
        #expect(try box.json("feeds").items?.count == 1)
    }
}
