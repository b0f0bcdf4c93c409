import Core
import Foundation
import SQLite
import Testing

@testable import CLI
@testable import Entries
@testable import Intake
@testable import Reports
@testable import Store
@testable import TestSupport
@testable import Wording

/// Two devices, clocks that step, and success that must not be claimed.
@Suite struct WritePathTests {
    let box: Sandbox
    let phone = Author(deviceID: 1)

    init() throws { box = try Sandbox() }

    func split(_ id: String, off amounts: [Int], by author: Author) throws {
        let ledger = try box.ledger()
        let parts = amounts.map { Part(amount: ledger.money($0), categoryID: nil, note: "part") }
        try ledger.change(by: author) { try $0.splitting.split(id, into: parts) }
    }

    @Test func anOperationIDBelongsToItsDevice() throws {
        for (client, amount) in [(try Client(box), "4.00"), (try Client(box), "5.00")] {
            for _ in 1...2 {
                let body = #"{"day": "2026-12-21", "amount": "\#(amount)", "currency": "GBP"}"#
                client.send(.put, "/api/v1/entries/\(Entry.newID())", body, headers: ["idempotency-key": "1"])
            }
        }
        #expect(try box.column("amount") == ["5.00", "4.00"])
    }

    @Test func undoingABillsAmountKeepsItsNewName() throws {
        try box.run("bills", "add", "32 gym", "--from", "2027-01-05")
        try box.run("bills", "edit", "gym", "--amount", "40")
        try Client(box).send(.patch, "/api/v1/bills/1", #"{"name": "Pool"}"#)
        try box.run("undo")
        #expect(try ["name", "amount"].flatMap(box.json("bills").column) == ["Pool", "32.00"])
    }

    @Test func aPictureIsUndoneWithNoCopyOfItInTheChange() throws {
        let ledger = try box.ledger()
        let pictures = [1, 2].map { [0xFF, 0xD8, 0xFF] + [UInt8](repeating: $0, count: 100_000) }
        for bytes in pictures { try ledger.change(by: phone) { try $0.pictures.set(.portrait, to: bytes) } }
        #expect(try ledger.database.int("SELECT max(length(steps)) FROM change") ?? 0 < 200)
        try ledger.change(by: phone) { try $0.undo.takeBack() }
        #expect(try ledger.pictures.contents(.portrait)?.bytes == pictures[0])
        try ledger.change(by: phone) { try $0.undo.takeBack() }
        #expect(try ledger.pictures.versions().isEmpty)
    }

    @Test func aNarrowTokenReadsNothingBackAndSetsNoTimeZone() throws {
        try box.add("4.50 with Sam", "--merchant", "Pret", "--place", "Soho, London", "--time", "12:00")
        let reply = try Client(box, scope: .capture).send(.post, "/api/v1/capture", "You spent £4.50 at Pret")
        #expect(reply.json["status"] == "duplicate")
        #expect(!reply.text.contains("Sam") && !reply.text.contains("Soho"))
        try Client(box, scope: .totals).send(.get, "/api/v1/summary", headers: ["cookie": "outlay_zone=Asia/Tokyo"])
        #expect(try box.ledger().settings[.timezone] == "Europe/London")
    }

    @Test func aDryRunHoldsNoLock() throws {
        let count = try box.ledger().rehearseOnCopy { change in
            try change.intake.add(
                Draft(Entry(amount: change.ledger.money(500), day: change.ledger.today, source: .cli)))
            try box.add("4")
            return try change.ledger.log.page(Filter(), limit: nil).entries.count
        }
        #expect(count == 1)
        #expect(try box.column("amount") == ["4.00"])
    }

    @Test func anErrorHasACode() throws {
        #expect(try Client(box).get("/api/v1/entries/\(Entry.newID())").json["code"] == "not-found")
        #expect(try Client(box).get("/api/v1/entries?limit=0").json["code"] == "invalid")
    }

    @Test func anEditWinsAfterTheClockStepsBack() throws {
        let id = try box.add("10")
        box.wait(seconds: 3600)
        try box.run("edit", id, "--amount", "20")
        box.wait(seconds: -3600)
        #expect(try box.json("edit", id, "--amount", "30")["amount"] == "30.00")
    }

    @Test func aClockThatIsYearsAheadPostsNoBills() throws {
        try box.run("bills", "add", "950 rent", "--from", "2027-01-01", "--auto")
        box.wait(seconds: 3650 * 86400)
        let outcome = box.attempt(["sync"])
        #expect((outcome.output + outcome.errors).contains("correct the clock"))
        #expect(try box.column("amount") == [])
    }

    @Test func undoKeepsASplitWhole() throws {
        try split(box.add("100"), off: [3000], by: phone)
        try box.run("undo")
        #expect(try box.column("amount") == [])

        let id = try box.add("100")
        try split(id, off: [3000], by: phone)
        try box.run("edit", id, "--amount", "60")
        try box.ledger().change(by: phone) { try $0.undo.takeBack() }
        #expect(try box.column("amount") == ["100.00"])
    }

    @Test func aLargeSplitCanBeSavedAgainAndDeletingAPartSaysWhereItWent() throws {
        let id = try box.add("500")
        for _ in 1...2 { try split(id, off: Array(repeating: 100, count: 101), by: phone) }
        #expect(try box.run("select", "--search", "part", "delete").contains("101 parts back into"))
        #expect(try box.column("amount") == ["500.00"])
    }

    @Test func anImportNamesTheCategoriesThatItLeftOut() throws {
        let rows = (1...250).map { "2026-11-14,Shop,Group \($0),-4.00" }
        try box.bring(file: (["Date,Payee,Category,Amount"] + rows).joined(separator: "\n"), options: ["--dry-run"])
        #expect(try box.run("import", "\(box.folder.path)/statement").contains("Group 250"))
    }

    @Test func outputThatIsLostFailsTheCommand() {
        let full = Console(
            writeWhole: { _ in throw Problem("Full.") }, writeError: { _ in }, readLine: { nil }, isTerminal: false)
        #expect(Program(console: full, surroundings: box.surroundings).run(["list", "--json"]) == 1)
    }

    @Test func directionMarksHideNoAmountAndReachNoTerminal() throws {
        try box.bring("14,OAK BAKERY,\u{200E}-45.50")
        #expect(try !box.run("add", "\u{200E}45.50 gift", "--merchant", "a\u{202E}b").contains("\u{202E}"))
        try box.send(["merchant": "Fern", "amount": "\u{200F}45.50\u{A0}£"], at: "02 10:00:00", phone: 1)
        #expect(try box.column("amount") == ["45.50", "45.50", "45.50"])
    }

    @Test(arguments: ["2 thousand rent", "1.5 million", "5 grand", "2 lakh"])
    func aWordOfMagnitudeIsAQuestion(phrase: String) { #expect(box.attempt(["add", phrase]).status == 3) }

    @Test func aLargeValidXMLFileImports() throws {
        let entry = """
            <Ntry><Amt Ccy="GBP">4.00</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2026-11-14</Dt></BookgDt>
            <AddtlNtryInf>Oak</AddtlNtryInf><Spare>\(String(repeating: "x", count: 110_000))</Spare></Ntry>
            """
        let file =
            "<Document><BkToCstmrStmt><Stmt>\(String(repeating: entry, count: 100))</Stmt></BkToCstmrStmt></Document>"
        #expect(try box.bring(file: file) == "100 added")
    }
}
