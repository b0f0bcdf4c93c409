import Core
import Testing

@testable import TestSupport

/// Ten months, this one among them, to save £1,000.
struct GoalTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
        try box("budgets set 2000")
        try box("goals add Japan 1000 --until 2027-12-31")
    }

    @Test func movesAreTransfers() throws {
        try box("goals put Japan 80")
        #expect(try box("goals take Japan 30")["saved"] == "50.00")
        #expect(try box.entries("kind", "direction", "amount") == ["transfer out 80.00", "transfer in 30.00"])
        #expect(try box("report").pick("spent", "income") == "0.00 0.00")
    }

    @Test func noMoreComesOutThanWentIn() throws {
        try box("goals put Japan 80")
        #expect(try box.refusal("goals take Japan 80.01").contains("holds only £80.00"))
        #expect(try box.entries("amount") == ["80.00"])
    }

    @Test func puttingInTheMonthsShareLeavesAsMuchToSpend() throws {
        #expect(try box("plan")["left"] == "1900.00")
        #expect(try box("goals put Japan 100")["monthly"] == "100.00")
        for day in ["03-10", "04-01"] { #expect(try box.on(day, "plan")["left"] == "1900.00") }
    }

    @Test(arguments: ["550", "1000"])
    func savingMoreNeverLeavesMoreToSpend(amount: String) throws {
        try box("goals put Japan \(amount)")
        #expect(try box("plan")["left"] == "1900.00")
    }

    @Test func aMissedMonthRaisesTheShareAndItIsRoundedUp() throws {
        #expect(try box.on("04-01", "goals").rows(["monthly"]) == ["111.12"])
        #expect(try box.on("12-01", "goals").rows(["monthly"]) == ["1000.00"])
    }

    @Test func aGoalReachedInItsLastMonthAsksForNoMore() throws {
        #expect(try box.on("12-05", "goals put Japan 1000")["monthly"] == .null)
    }

    @Test func aGoalWithNoDateTakesNothingOff() throws {
        #expect(try box("goals edit Japan --until ''")["monthly"] == .null)
        #expect(try box("plan")["left"] == "2000.00")
    }

    @Test func progressFollowsTheEntries() throws {
        for amount in [80, 20, 5] { try box("goals put Japan \(amount)") }
        try box("undo")
        let ids = try box.entries("id")
        try box("delete \(ids[0])")
        try box("edit \(ids[1]) --amount 25")
        #expect(try box("goals").rows(["saved"]) == ["25.00"])
    }

    @Test func aRemovedGoalLeavesItsTransfersAndCanBeBroughtBack() throws {
        try box("goals put Japan 80")
        try box("goals remove Japan")
        #expect(try box("goals") == [])
        #expect(try box.entries("amount") == ["80.00"])
        try box("undo")
        #expect(try box("goals").rows(["saved"]) == ["80.00"])
    }
}
