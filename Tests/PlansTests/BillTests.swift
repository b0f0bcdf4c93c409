import Core
import Testing

@testable import TestSupport

/// Making bills, and paying them by hand.
struct BillTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    @Test func regularIncomePostsUntilItsEnd() throws {
        try box("bills add '+2480 salary' --every month-end --until 2027-04-30 --auto")
        try box.on("07-01", "sync")
        #expect(try box.entries("day", "kind") == ["03-31 income", "04-30 income"])
        #expect(try box.on("07-01", "bills").rows(["next"]) == ["null"])
    }

    @Test func aForeignBillIsPostedAtTheRateOfItsDay() throws {
        try box("rates set EUR 0.8 --on 2027-03-01")
        try box("rates set EUR 0.9 --on 2027-04-01")
        try box("bills add '€10 hosting' --auto")
        try box.on("04-20", "sync")
        #expect(try box.entries("amount", "currency", "converted") == ["10.00 EUR 8.00", "10.00 EUR 9.00"])
    }

    @Test func aManualBillIsOverdueUntilItIsPaid() throws {
        try box("bills add '950 rent' --from 2027-03-15")
        try box.on("03-17", "sync")
        #expect(try box.on("03-17", "bills upcoming").rows(["day", "overdue"]).first == "03-15 true")
        try box.on("03-17", "bills pay rent --amount 940")
        #expect(try box.entries("day", "amount") == ["03-17 940.00"])
        #expect(try box.on("03-17", "bills").rows(["amount", "next"]) == ["950.00 04-15"])
    }

    @Test func onlyAnOpenDateCanBePaidOrSkipped() throws {
        try box("bills add '950 rent' --from 2027-03-15")
        try box("bills pay rent --on 2027-03-15")
        #expect(try box.refusal("bills pay rent --on 2027-03-15").contains("not due"))
        #expect(try box.refusal("bills skip rent --on 2027-04-14").contains("not due"))
        #expect(try box.entries("amount") == ["950.00"])
    }

    @Test func undoOpensAPaidDateAgain() throws {
        try box("bills add '950 rent' --from 2027-03-15")
        try box("bills pay rent")
        try box("undo")
        #expect(try box.entries("id") == [])
        #expect(try box.upcoming(to: "03-31") == ["03-15"])
    }

    @Test func aDateThatWasOverdueBeforeAPauseIsStillOwed() throws {
        try box("bills add '950 rent' --from 2027-03-15")
        try box.on("03-17", "bills pause rent")
        try box.on("03-18", "bills resume rent")
        #expect(try box.upcoming(to: "03-31", on: "03-18") == ["03-15"])
    }

    @Test func aBillMadeFromAnEntryStartsAfterIt() throws {
        let id = try box("add '32 at Puregym' --on 2027-03-05").pick("id")
        #expect(try box("bills add --entry \(id)")["amount"] == "32.00")
        #expect(try box.upcoming(to: "05-31") == ["04-05", "05-05"])
    }

    @Test func aWeeklyBillMadeFromAnEntryKeepsItsWeekday() throws {
        let id = try box("add '15 at Quillon' --on 2027-03-05").pick("id")
        try box("bills add --entry \(id) --every week")
        #expect(try box.upcoming(to: "03-20") == ["03-12", "03-19"])
    }

    @Test(arguments: [
        "--every '0 days'", "--every often", "--from 2027-02-30", "--until 2027-03-01", "--every day --from 1990-01-01",
    ])
    func impossibleDatesAreRefused(options: String) throws {
        #expect(try !box.refusal("bills add '5 dues' \(options)").isEmpty)
        #expect(try box("bills") == [])
    }
}
