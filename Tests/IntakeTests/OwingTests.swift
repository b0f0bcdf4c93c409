import Core
import Foundation
import Testing

@testable import TestSupport

struct OwingTests {
    let box: Sandbox
    let dinner: String

    init() throws {
        box = try Sandbox()
        dinner = try box.add("60 at Olive Yard", "--on", "2026-11-03", "--category", "Food")
        try box.run("owe", dinner, "--by", "Sam", "--amount", "40")
    }

    private func owed() throws -> [String] { try box.json("owed").rows(["name", "amount"]) }

    @Test func whatIsOwedIsNoSpendingAndUndoMakesItWhole() throws {
        #expect(try box.totals() == ["20.00", "0.00"] && owed() == ["Sam 40.00"])
        try box.run("undo")
        #expect(try box.column("amount") == ["60.00"] && owed() == [])
    }

    @Test func theStatementsRowJoinsTheWholePayment() throws {
        #expect(try box.bring("04,OLIVE YARD 0417,-60.00") == "1 matched")
        #expect(try box.totals() == ["20.00", "0.00"] && owed() == ["Sam 40.00"])
    }

    @Test func aPaymentInIsOfferedAndTheRestIsForgivenOnItsOwnDay() throws {
        try box.bring("09,FASTER PAYMENT SAM OKAFOR,25.00", "10,NORTHWIND SALARY,2000.00", "11,TESCO,-5.00")
        #expect(try box.questions() == ["repayment"])
        try box.answer("accept")
        #expect(try box.totals() == ["25.00", "2000.00"] && owed() == ["Sam 15.00"])
        try box.run("owed", "forgive", "sam")
        #expect(try box.json("report", "--to", "2026-11-03")["groups"].rows(["key", "spent"]) == ["Food 35.00"])
        #expect(try owed() == [] && box.attempt(["check"]).status == 0)
    }

    @Test func whatComesBeyondTheDebtStaysIncome() throws {
        try box.run("owed", "settle", "Sam", "--entry", box.add("+50 from Sam"))
        #expect(try box.totals() == ["20.00", "10.00"] && owed() == [])
    }

    @Test func aRepaymentIntoAnotherAccountIsNoMoveBetweenThem() throws {
        try box.bring("12,ELM HOTEL,-180.00", "13,TESCO,-5.00", options: ["--account", "Amex"])
        try box.run("owe", box.id(of: "hotel"), "--by", "Work")
        try box.bring(
            "14,NORTHWIND EXPENSES,180.00", "15,LIDL,-9.00", "15,BOOTS,-3.00",
            options: ["--account", "Lloyds", "--spending", "negative"])
        #expect(try box.questions() == ["repayment"])
    }

    @Test(arguments: ["csv", "json"])
    func anExportKeepsIt(format: String) throws {
        let other = try Sandbox()
        try other.bring(file: box.run("export", "--format", format))
        #expect(try other.json("owed").rows(["name", "amount"]) == ["Sam 40.00"])
    }

    @Test func moreThanWasPaidIsRefused() throws {
        #expect(box.attempt(["owe", dinner, "--by", "Jo", "--amount", "21"]).errors.contains("part of the £20.00"))
    }
}
