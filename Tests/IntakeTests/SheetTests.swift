import Core
import Testing

@testable import Entries
@testable import Intake
@testable import Store
@testable import TestSupport

/// The ledger's side of keeping a sheet in step.
struct SheetTests {
    let box: Sandbox
    let ledger: Ledger
    let row: JSON

    init() throws {
        box = try Sandbox()
        try box.add("4.50 at Pret")
        ledger = try box.ledger()
        row = try ledger.sheet.row(ledger.sheet.nextBatch(limit: 1).entries[0])
    }

    func edit(amount: String) throws {
        var values = row["values"].members ?? [:]
        values["amount"] = JSON(amount)
        _ = try ledger.sheet.take(sheetRow: ["id": row["id"], "was": row["values"], "values": .object(values)])
    }

    @Test func aBatchHoldsWhatHasChangedSinceTheLast() throws {
        try ledger.sheet.recordSent(ledger.sheet.nextBatch(limit: 10), held: [], because: "")
        #expect(try ledger.sheet.countUnsent() == 0)
        try box.add("3")
        #expect(try ledger.sheet.nextBatch(limit: 10).entries.map(\.amount.minorUnits) == [300])
    }

    @Test func aTypedRowBecomesOneEntry() throws {
        let typed: JSON = ["id": JSON(Entry.newID()), "values": ["amount": "7"]]
        for _ in 1...2 { _ = try ledger.sheet.take(sheetRow: typed) }
        #expect(try box.entries("amount", "source") == ["4.50 cli", "7.00 sheet"])
    }

    @Test func anEditComesBack() throws {
        try edit(amount: "5")
        #expect(try box.entries("amount", "merchant") == ["5.00 Pret"])
    }

    @Test(arguments: [("accept", "5.00"), ("dismiss", "6.00")])
    func whenBothSidesChangedTheInboxDecides(answer: String, amount: String) throws {
        try box.run("edit", row.pick("id"), "--amount", "6")
        try edit(amount: "5")
        #expect(try box.entries("amount") == ["6.00"])
        try box.answer(answer)
        #expect(try box.entries("amount") == [amount])
    }

    @Test func anEditDoesNotBringBackADeletedEntry() throws {
        try box.run("delete", row.pick("id"))
        try edit(amount: "5")
        #expect(try box.entries("amount") == [])
        #expect(try box.questions() == ["sheet"])
    }
}
