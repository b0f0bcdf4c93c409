import Core
import Foundation
import Testing

@testable import TestSupport

struct CalendarTests {
    let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test(arguments: [
        ("last-working-day", ["01-29", "02-26", "03-31", "04-30"]),
        ("2nd-tuesday", ["01-12", "02-09", "03-09", "04-13"]),
        ("last-friday", ["01-29", "02-26", "03-26", "04-30"]),
    ])
    func aBillFallsByItsRule(every: String, days: [String]) throws {
        try box.on("01-01", "bills add '+2480 salary' --every \(every)")
        #expect(try box.upcoming(to: "04-30", on: "01-01") == days)
    }

    @Test func soDoesPayday() throws {
        try box("config set month-start last-working-day")
        #expect(try box("plan").pick("from", "to") == "02-26 03-30")
    }

    @Test func aBudgetRollsOverWhatIsLeftAndWhatWasOverspent() throws {
        try box.on("01-05", "budgets set Food 100 --rollover on")
        try box.on("01-06", "add '70 food'")
        #expect(try box.on("02-01", "budgets").rows(["amount", "carried"]) == ["130.00 30.00"])
        try box.on("02-06", "add '150 food'")
        try box("budgets set Food 200")
        #expect(try box("budgets").rows(["amount", "carried"]) == ["180.00 -20.00"])
        try box("budgets set Food 200 --rollover off")
        #expect(try box("budgets").rows(["amount"]) == ["200.00"])
    }
}
