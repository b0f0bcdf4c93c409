import Core
import Testing

@testable import TestSupport

struct ChangeTests {
    let box: Sandbox
    let phone: Client
    let laptop: Client
    let address = "/api/v1/entries/\(Entry.newID())"
    let body = #"{"day": "2026-12-21", "amount": "4.50", "currency": "GBP"}"#

    init() throws {
        box = try Sandbox()
        (phone, laptop) = (try Client(box), try Client(box))
        #expect(phone.send(.put, address, body).status == 201)
    }

    @Test func aReplayDoesNothing() {
        phone.send(.patch, address, #"{"amount": 5}"#, headers: ["idempotency-key": "one"])
        laptop.send(.patch, address, #"{"amount": "6"}"#)
        #expect(
            phone.send(.patch, address, #"{"amount": 5}"#, headers: ["idempotency-key": "one"]).json["amount"] == "6.00"
        )
        let retry = phone.send(.put, address, body)
        #expect(retry.status == 200 && retry.json["amount"] == "6.00")
        #expect(phone.send(.put, address, body.replacing("4.50", with: "9")).status == 409)
    }

    @Test func differentFieldsBothWinAndTheLaterEditTakesTheSameField() {
        box.wait(seconds: 600)
        laptop.send(.patch, address, #"{"note": "later"}"#)
        let merged = phone.send(
            .patch, address, #"{"note": "earlier", "merchant": "Pret"}"#,
            headers: ["outlay-edited-at": "2026-12-21T13:05:00.5+01:00"])
        #expect(merged.json["note"] == "later" && merged.json["merchant"] == "Pret")
    }

    @Test func aFormChangesOnlyWhatWasTouched() throws {
        laptop.send(.patch, address, #"{"note": "two\nlines"}"#)
        try phone.fillIn(
            address.replacing("/api/v1", with: ""), ["merchant": "Pret", "amount": "1", "was-amount": "1"])
        let entry = phone.get(address).json
        #expect(entry["note"] == "two\nlines" && entry["merchant"] == "Pret" && entry["amount"] == "4.50")
    }

    @Test func aTombstoneBeatsAReplay() throws {
        #expect([phone.send(.delete, address), phone.send(.delete, address)].map(\.status) == [204, 204])
        #expect([phone.send(.put, address, body), phone.send(.patch, address, "{}")].map(\.status) == [410, 410])
        #expect(try box.column("id").isEmpty)
    }

    @Test func undoTakesBackOnlyTheDevicesOwnChange() {
        phone.send(.patch, address, #"{"amount": "2.375", "currency": "KWD", "note": "mine"}"#)
        laptop.send(.patch, address, #"{"note": "theirs"}"#)
        #expect(box.attempt(["undo"]).errors.contains("nothing to undo"))
        phone.send(.post, "/api/v1/undo")
        let entry = phone.get(address).json
        #expect(entry["amount"] == "4.50" && entry["currency"] == "GBP" && entry["note"] == "theirs")
    }

    @Test func aFormSentTwiceAddsOnce() throws {
        for _ in 1...2 { phone.post("/entries", ["amount": "3", "operation": "one"]) }
        #expect(try box.column("amount") == ["3.00", "4.50"])
    }
}
