import Core
import SQLite
import Testing

@testable import Intake
@testable import Store
@testable import TestSupport
@testable import Wording

/// What changes say of themselves.
struct OutcomeTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    @Test(arguments: Outcome.Deed.allCases)
    func aStoredOutcomeSaysWhatItSaidAtFirst(deed: Outcome.Deed) throws {
        let ledger = try box.ledger()
        let entry = Entry(amount: ledger.money(450), day: ledger.today, source: .cli)
        let outcome = Outcome(
            deed, entry: entry, name: "Rent", other: "Ada", count: 2, money: entry.amount, day: entry.day,
            detail: "week", list: ["note"], tally: ["added": 3, "tag": 1], after: Outcome("Before"))
        try ledger.change(by: .commandLine) { $0.outcome = outcome }
        let stored = try ledger.changes.change(1, by: 0)?.outcome
        #expect(ledger.formats.sentence(stored) == ledger.formats.sentence(outcome))
        #expect(!ledger.formats.sentence(stored).isEmpty)
    }

    @Test func anOutcomeIsWordedWhenItIsShown() throws {
        try box.add("4.50 at Pret")
        try box.ledger().config.store("de_DE", as: Setting.locale)
        #expect(try box.run("undo") == "Undone: Added 4,50\u{A0}£ at Pret.\n")
    }

    @Test func sentencesThatAnOlderOutlayStoredStillShow() throws {
        try box.run("capture", "Your payment of £4.50 was declined")
        try box.add("4.50 at Fern")
        try box.ledger().database.script(
            "UPDATE change SET summary = 'Added it'; UPDATE message SET reason = 'it is odd'")
        #expect(try box.run("undo") == "Undone: Added it.\n")
        #expect(try (box.run("inbox") + box.run("inbox", "--ignored")).contains("it is odd"))
    }
}
