import Core
import Testing

@testable import TestSupport

/// What a person typed, beside what a bank reports of the same amount.
@Suite struct TypedPaymentTests {
    let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test(arguments: ["cash window cleaner", "Fenster bar bezahlt", "propina en efectivo"], [true, false])
    func cashJoinsNoRowUnasked(note: String, isTypedFirst: Bool) throws {
        if isTypedFirst { try box.add("40", "--note", note, "--on", "2026-11-14") }
        try box.bring("14,MRS P OKAFOR,-40.00")
        if !isTypedFirst { try box.add("40", "--note", note, "--on", "2026-11-14") }
        #expect(try box.questions().count == 1)
        try box.answer("dismiss")
        #expect(try box.totals() == ["80.00", "0.00"])
    }

    @Test func whatIsTypedForAnEarlierDayIsAskedAboutBesideItsMessage() throws {
        try box.tell("You spent £27.98 at WATERSTONES", at: "14 12:00:00")
        try box.add("27.98 books at Waterstones", "--on", "2026-11-14")
        #expect(try box.questions() == ["twin"])
        try box.answer("accept")
        #expect(try box.bring("15,WATERSTONES,-27.98") == "1 matched")
        #expect(try box.totals() == ["27.98", "0.00"])
    }

    @Test func aCashMachineIsNotItsShop() throws {
        try box.bring("03,LNK COOP GLOUCESTER RD,-60.00")
        #expect(try box.column("category") != ["Groceries"])
        try box.run("edit", box.id(of: "gloucester"), "--kind", "transfer")
        try box.bring("10,ATM TESCO EASTVILLE,-30.00", "11,TESCO EASTVILLE,-5.00")
        #expect(try box.totals() == ["5.00", "0.00"])
    }

    @Test func aChoiceHoldsForTheLaterRowsOfItsOwnList() throws {
        try box.bring(
            "01,Zorbl,,-1.00", "02,Zorbl,Travel,-2.00", "03,Zorbl,,-3.00", heading: "Date,Merchant,Category,Amount")
        #expect(try box.column("category").prefix(2) == ["Travel", "Travel"])
    }
}
