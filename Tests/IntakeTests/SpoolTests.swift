import Core
import Foundation
import HTTP
import Testing

@testable import Entries
@testable import Intake
@testable import TestSupport
@testable import Wording

/// Payments that arrive while long work has the ledger.
struct SpoolTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    func duringLongWork(_ body: () throws -> Void) throws { try box.ledger().change(by: .outlay) { _ in try body() } }

    @Test func eachWayInIsAcknowledgedAndCountsOnce() throws {
        let app = try Client(box)
        let body = #"{"day": "2026-12-21", "amount": "3.00", "currency": "GBP", "place": "Soho, London"}"#
        let id = Entry.newID()
        let form: Fields = ["amount": "4", "operation": "a"]
        try duringLongWork { () throws in
            for _ in 1...2 {
                #expect(try box.run("capture", "You spent £1.00 at Tesco").hasPrefix("£1.00 at Tesco"))
                #expect(app.send(.put, "/api/v1/entries/\(id)", body).json["id"] == JSON(id))
                #expect(app.post("/entries", form).status == 303)
            }
            #expect(try box.json("add", "2 coffee")["category"] == "Coffee")
            #expect(app.send(.post, "/api/v1/capture", "You spent £5.00 at Boots").json["status"] == "added")
            #expect(app.get("/?done=0").words.contains("Saved"))
            #expect(try box.entries("amount") == [])
        }
        #expect(app.post("/entries", form).status == 303)
        #expect(try box.entries("amount").sorted() == ["1.00", "2.00", "3.00", "4.00", "5.00"])
        #expect(try box.json("show", id)["place"]["town"] == "London")
    }

    @Test func aWrongEntryIsRefusedAtOnceAndACodeIsNotKept() throws {
        try duringLongWork { () throws in
            #expect(box.attempt(["add", "4", "--category", "Nowhere"]).status == 1)
            try box.run("capture", "Your verification code is 482913. Do not share it.")
            #expect(try box.ledger().spool.isEmpty)
        }
    }

    @Test func theIDThatWasGivenOutLeadsToTheEntryThatTheMessageJoined() throws {
        var given = ""
        let typed = try box.ledger().change(by: .commandLine) { change in
            given = try box.json("capture", "You spent £4.50 at Pret")["entry"].pick("id")
            return try change.intake.add(
                change.ledger.drafts.draft(
                    phrase: "4.50 at Pret", fields: EntryEdit([:], notation: .typed), source: .cli))
        }
        #expect(try box.entries("id") == [typed.id])
        #expect(try box.json("show", given)["id"] == JSON(typed.id))
    }

    @Test func whatWaitedOutlivesWorkThatNeverEnded() throws {
        try box.ledger().rehearse { _ in _ = try box.add("2") }
        #expect(try box.entries("amount") == ["2.00"])
    }

    @Test func checkNamesAFileThatCouldNotBeTakenIn() throws {
        _ = try box.ledger()
        try "{".write(toFile: box.folder.subfolder("spool") + "/1.json", atomically: false, encoding: .utf8)
        try box.add("2")
        #expect(try box.refusal("check").contains("1.json.refused"))
    }
}
