import Core
import Testing

@testable import TestSupport

/// A bill that posts itself.
struct AutomaticBillTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
        try box("bills add '32 gym' --from 2027-03-15 --auto")
    }

    @Test func catchesUpWithEachEntryOnItsOwnDay() throws {
        try box.on("03-14", "sync")
        #expect(try box.entries("day") == [])
        try box.on("05-20", "sync")
        #expect(try box.entries("day", "amount") == ["03-15 32.00", "04-15 32.00", "05-15 32.00"])
    }

    @Test func catchesUpAfterYears() throws {
        try box.on("2029-03-14", "sync")
        #expect(try box.entries("day").count == 24)
    }

    @Test func aSkippedDateIsNotPosted() throws {
        try box("bills skip gym --on 2027-04-15")
        try box.on("05-15", "sync")
        #expect(try box.entries("day") == ["03-15", "05-15"])
    }

    @Test func theDatesInAPauseAreNotOwed() throws {
        try box.on("03-20", "bills pause gym")
        try box.on("04-20", "sync")
        try box.on("05-20", "bills resume gym")
        try box.on("06-15", "sync")
        #expect(try box.entries("day") == ["03-15", "06-15"])
    }

    @Test func aNewAmountHoldsFromNowOn() throws {
        try box.on("04-20", "bills edit gym --amount 35")
        try box.on("05-15", "sync")
        #expect(try box.entries("amount") == ["32.00", "32.00", "35.00"])
    }

    @Test func aNewIntervalStartsFromTheNextDate() throws {
        try box.on("03-20", "bills edit gym --every '2 weeks'")
        try box.on("04-30", "sync")
        #expect(try box.entries("day") == ["03-15", "04-15", "04-29"])
    }

    @Test func movingTheFirstDateDoesNotPostPastMonthsAgain() throws {
        try box.on("04-20", "sync")
        try box.on("04-20", "bills edit gym --from 2027-03-16")
        try box.on("04-20", "sync")
        #expect(try box.entries("day") == ["03-15", "04-15"])
    }

    @Test func aRemovedBillLeavesItsEntries() throws {
        try box.on("03-15", "sync")
        try box.on("03-16", "bills remove gym")
        try box.on("04-15", "sync")
        #expect(try box.entries("day") == ["03-15"])
    }
}
