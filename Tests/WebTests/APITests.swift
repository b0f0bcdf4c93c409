import Core
import Testing

@testable import TestSupport
@testable import Web

struct APITests {
    @Test func openAPIDescribesExactlyTheRoutes() throws {
        let box = try Sandbox()
        let client = try Client(box)
        let document = client.get("/api/v1/openapi.json").json
        let described = try #require(document["paths"].members).flatMap { path, item in
            (item.members ?? [:]).filter { $0.key != "parameters" }.map { method, operation in
                "\(method.uppercased()) \(path) \(operation["security"].items?.first?["token"].items?.first?.scalar ?? "open")"
            }
        }
        let served = Route.all.filter { $0.pattern.hasPrefix("/api/") }.map {
            "\($0.method.rawValue) \($0.pattern) \($0.scope?.rawValue ?? "open")"
        }
        #expect(described.sorted() == served.sorted())

        let id = try box.add("5")
        for (schema, address) in [("Entry", "entries/\(id)"), ("Report", "report"), ("Summary", "summary")] {
            let names = document["components"]["schemas"][schema]["properties"].members?.keys.sorted()
            #expect(client.get("/api/v1/\(address)").json.members?.keys.sorted() == names)
        }
    }

    @Test func aCursorIsNotShiftedByNewEntries() throws {
        let box = try Sandbox()
        for amount in 1...5 { try box.add("\(amount)") }
        let client = try Client(box)
        let first = client.get("/api/v1/entries?limit=3").json
        try box.add("6")
        let second = client.get("/api/v1/entries?limit=3&cursor=\(try #require(first["next"].scalar))").json
        #expect(
            first["entries"].column("amount") + second["entries"].column("amount") == [
                "5.00", "4.00", "3.00", "2.00", "1.00",
            ])
        #expect(second["next"] == .null)
    }

    @Test(arguments: [
        (#"{"day": "#, 400, "JSON is broken"), ("", 400, "JSON is broken"), ("[]", 422, "JSON object"),
        (#"{"day": "2026-12-21", "currency": "GBP"}"#, 422, "no amount"),
        (#"{"day": "2026-02-30", "amount": "1", "currency": "GBP"}"#, 422, "28 days"),
        (#"{"day": "2026-12-21", "amount": "99999999999999999999", "currency": "GBP"}"#, 422, "too large"),
        (#"{"day": "2026-12-21", "amount": "0", "currency": "GBP"}"#, 422, "more than zero"),
        (#"{"day": "2026-12-21", "amount": "1", "currency": "XYZ"}"#, 422, "not a currency"),
        (#"{"day": "2026-12-21", "amount": "1", "currency": "GBP", "category": "Cofee"}"#, 422, "mean Coffee"),
        (#"{"day": "2026-12-21", "amount": "1", "currency": "GBP", "notes": "x"}"#, 422, "no “notes”"),
    ])
    func badInputNamesItsCause(body: String, status: Int, cause: String) throws {
        let box = try Sandbox()
        let response = try Client(box).send(.put, "/api/v1/entries/\(Entry.newID())", body)
        #expect(response.status == status && response.headers["Content-Type"] == "application/problem+json")
        #expect(response.json["detail"].scalar?.contains(cause) == true, "\(response.text)")
    }
}
