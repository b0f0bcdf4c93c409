import Core
import Foundation
import Testing

@testable import TestSupport

struct SharingTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
        try box.bring("03,TESCO,-90.00", "04,BOOTS,-10.00", options: ["--account", "Lloyds"])
        try box.bring("05,LIDL,-20.00", options: ["--account", "Monzo"])
        try box.bring("06,OCTOPUS ENERGY,-70.00", options: ["--account", "Joint"])
        try box.run("accounts", "set", "Lloyds", "--person", "Ada")
        try box.run("accounts", "set", "Monzo", "--person", "Ben")
        try box.run("people", "split", "--from", "2026-11-01")
    }

    private func balances() throws -> [String] { try box.json("people").rows(["name", "balance"]) }

    @Test func entriesKnowWhoPaid() throws {
        #expect(try box.column("person") == [nil, "Ben", "Ada", "Ada"])
        #expect(try box.column("amount", "--person", "none") == ["70.00"])
        #expect(
            try box.json("report", "--by", "person")["groups"].rows(["key", "spent"]) == [
                "Ada 100.00", "Nobody in particular 70.00", "Ben 20.00",
            ])
    }

    @Test func whatIsTypedIsItsDevicesOwners() throws {
        let client = try Client(box)
        try box.run("tokens", "set", "test", "--person", "Ben")
        try client.fillIn("/add", ["amount": "8"])
        #expect(try box.column("person").first == "Ben" && balances() == ["Ada 36.00", "Ben -36.00"])
    }

    @Test func sharesWeighWhatEachOwes() throws {
        #expect(try box.run("people").contains("Ben owes Ada £40.00"))
        try box.run("people", "set", "Ada", "--share", "3")
        #expect(try balances() == ["Ada 10.00", "Ben -10.00"])
    }

    @Test func aTransferBetweenThemSettlesIt() throws {
        try box.bring("20,TRANSFER TO LLOYDS,-40.00", options: ["--account", "Monzo"])
        try box.bring(
            "20,TRANSFER FROM MONZO,40.00", "21,TESCO,-2.00",
            options: ["--account", "Lloyds", "--spending", "negative"])
        if try !box.questions().isEmpty { try box.answer("accept") }
        #expect(try balances() == ["Ada 1.00", "Ben -1.00"])
        try box.run("people", "settle")
        #expect(try box.run("people").contains("You are even"))
    }
}
