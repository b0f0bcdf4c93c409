import Core
import Foundation
import HTTP
import Testing

@testable import TestSupport

struct RecordingTests {
    private let box: Sandbox
    private let app: Client
    private let phone: Client

    init() throws {
        box = try Sandbox()
        app = try Client(box)
        phone = try Client(box, scope: nil)
    }

    private func address(of scope: String = "capture") throws -> String {
        "/api/v1/capture?token=\(try box.run("tokens", "create", "Phone", "--scope", scope).trimmed)"
    }

    @Test func onlyACaptureTokenWorksInAnAddressAndOnlyToCapture() throws {
        let message = "You spent £4.50 at STARBUCKS"
        #expect(phone.send(.post, try address(of: "full"), message).status == 403)
        #expect(phone.get(try address(of: "full").replacing("capture", with: "entries")).status == 401)
        #expect(phone.send(.post, try address(), message).json.pick("status", "kept") == "added true")
    }

    @Test func anEmptyHomeOffersTheWaysInUntilOneWorks() throws {
        let address = try address()
        #expect(app.get("/").words.contains("Let your payments record themselves"))
        let reply = phone.send(.post, address, #"{"app": "", "title": "", "subtitle": "", "text": "", "at": ""}"#)
        #expect(reply.json["message"].scalar?.hasPrefix("Outlay heard you") == true)
        #expect(!app.get("/").words.contains("Let your payments record themselves"))
        #expect(try box.entries("amount") == [] && box.questions() == [])
    }

    @Test func walletsShopIsInTheSubtitle() throws {
        phone.send(
            .post, try address(), #"{"app": "Wallet", "title": "Monzo", "subtitle": "Olive Yard", "text": "£41.40"}"#)
        #expect(try box.entries("merchant", "amount") == ["Olive Yard 41.40"])
    }

    @Test(arguments: ["", " ", ",", "\n"])
    func aBacklogNeedsNoLineBreaks(between: String) throws {
        phone.send(.post, try address(), #"{"merchant":"A","amount":"£3"}\#(between){"merchant":"B","amount":"£9"}"#)
        #expect(try box.entries("amount") == ["3.00", "9.00"])
    }

    @Test func aRefusalNeverLooksLikeSuccessAndIsShownInSettings() throws {
        let backlog = String(repeating: "{}\n", count: 1001)
        let reply = phone.send(.post, try address(), backlog, headers: ["user-agent": "BackgroundShortcutRunner/3607"])
        #expect(reply.status == 413 && reply.json.pick("status", "kept") == "null null")
        #expect(app.get("/settings/sources").words.contains("more than 1000 messages"))
    }

    @Test(arguments: ["http://192.168.1.7:8417": true, "http://pi.local": true, "https://10.money.example": false])
    func warnsOfAnAddressThatWorksOnlyAtHome(address: String, warns: Bool) throws {
        try box.run("config", "set", "url", address)
        #expect(app.get("/settings/capture?way=android").words.contains("only at home") == warns)
    }
}
