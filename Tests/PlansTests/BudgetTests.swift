import Core
import Testing

@testable import TestSupport
@testable import Wording

/// Budgets, and what is left to spend.
struct BudgetTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox(at: "2027-03-10T12:00:00Z")
    }

    func amount(on day: String) throws -> String? { try box.on("06-10", "budgets --on \(day)").rows(["amount"]).first }

    @Test func pastMonthsKeepTheirBudgets() throws {
        try box.on("01-20", "budgets set 1000")
        try box.on("03-05", "budgets set 1100")
        try box.on("03-31", "budgets set 1200")
        try box.on("05-01", "budgets remove")
        let days = ["2026-12-31", "2027-01-01", "2027-02-28", "2027-03-01", "2027-04-30", "2027-05-01"]
        #expect(try days.map(amount) == [nil, "1000.00", "1000.00", "1200.00", "1200.00", nil])
    }

    @Test func aChangeAfterPaydayLeavesTheMonthBefore() throws {
        try box("config set month-start 25")
        try box("budgets set 1000")
        try box.on("03-25", "budgets set 1200")
        #expect(try ["2027-03-24", "2027-03-25"].map(amount) == ["1000.00", "1200.00"])
    }

    @Test func aCategoryCountsItsOwnSpendingLessRefunds() throws {
        try box("budgets set Shopping 50")
        for phrase in ["90 at Clarks", "35 refund from Clarks"] { try box("add '\(phrase)' --category Shopping") }
        try box("add '4 coffee'")
        #expect(try box("budgets").rows(["category", "spent", "left"]) == ["Shopping 55.00 -5.00"])
        #expect(try box("plan")["left"] == .null)
    }

    @Test(arguments: ["0", "lots", "Salary 100", "Nowhere 100"])
    func aSenselessBudgetIsRefused(words: String) throws {
        #expect(try !box.refusal("budgets set \(words)").isEmpty)
        #expect(try box("budgets") == [])
    }

    @Test func leftToSpendIsTheSameEverywhere() throws {
        try box("budgets set 2000")
        try box("bills add '950 rent' --from 2027-03-31")
        try box("bills add '10 cleaner' --every week --from 2027-03-19")
        try box("bills add '99 insurance' --from 2027-04-01")
        try box("bills add '+2480 salary' --from 2027-03-25")
        try box("bills add '200 pension' --kind transfer --from 2027-03-25")
        try box("goals add Japan 1000 --until 2027-12-31")
        #expect(try box.capture("50.00", at: "TESCO")["message"] == "£50.00 at Tesco · Groceries · £40 a day left")
        let plan = try box("plan")
        #expect(plan.pick("spent", "bills", "savings", "left", "per_day") == "50.00 970.00 100.00 880.00 40.00")
        #expect(try box("summary")["left"] == plan)
        let app = try Client(box)
        #expect(app.get("/plan").words.contains("£880.00 left"))
        #expect(app.get("/plan").words.contains("£40 a day for 22 days"))
        #expect(app.get("/").words.contains("£40 a day left this month"))
        #expect(app.get("/api/v1/summary").json["left"] == plan)
    }

    @Test func payingABillLeavesAsMuchAndSkippingItMore() throws {
        try box("budgets set 1000")
        for phrase in ["10.99 Netflix", "32 gym", "100 insurance"] {
            try box("bills add '\(phrase)' --from 2027-03-12")
        }
        #expect(try box("plan")["left"] == "857.01")
        #expect(try box.capture("10.99", at: "NETFLIX.COM").pick("message").hasSuffix("£38 a day left"))
        try box("bills pay gym")
        #expect(try box("plan")["left"] == "857.01")
        try box("bills skip insurance")
        #expect(try box("plan")["left"] == "957.01")
    }

    @Test func theLastDayHasAllThatIsLeftAndOverspendingSaysSo() throws {
        try box("budgets set 100")
        #expect(try box.on("03-31", "plan").pick("per_day", "days_left") == "100.00 1")
        #expect(try box.capture("120.00", at: "TESCO").pick("message").hasSuffix("£20 over budget"))
        #expect(try box("plan").pick("left", "per_day") == "-20.00 0.00")
    }

    @Test func aBillWithNoRateIsLeftOutAndCounted() throws {
        try box("budgets set 1000")
        try box("bills add 'KRW 18000 hosting'")
        #expect(try box("plan").pick("left", "unconverted") == "1000.00 1")
    }

    @Test func someoneWhoOnlyTracksSeesNoneOfIt() throws {
        #expect(try box.capture("5.00", at: "TESCO")["message"] == "£5.00 at Tesco · Groceries")
        #expect(try box("summary")["left"] == .null)
        let home = try Client(box).get("/").words
        #expect(!home.contains("left") && !home.contains("budget"))
    }
}
