import Core
import Testing

@testable import TestSupport

/// A reported payment settles its bill, whichever comes first, and no other payment does.
struct SettlingTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    enum Way: CaseIterable { case message, statement }

    func report(_ way: Way, _ amount: String, at merchant: String, on day: String) throws {
        switch way {
        case .message: try box.capture(amount, at: merchant, on: day)
        case .statement: try box.list(["2027-\(day),\(merchant),-\(amount)"], on: day)
        }
    }

    func addBill(_ phrase: String, _ option: String = "--auto") throws {
        try box("bills add '\(phrase)' --from 2027-03-15 \(option)")
    }

    func post(_ phrase: String) throws {
        try addBill(phrase)
        try box.on("03-15", "sync")
    }

    @Test(arguments: Way.allCases, ["10.99", "12.99"])
    func aPaymentBeforeThePosting(way: Way, amount: String) throws {
        try addBill("10.99 Netflix")
        try report(way, amount, at: "NETFLIX.COM", on: "03-13")
        try box.on("03-15", "sync")
        #expect(try box.entries("day", "amount") == ["03-13 \(amount)"])
        #expect(try box.upcoming(to: "04-30", on: "03-15") == ["04-15"])
    }

    @Test(arguments: Way.allCases, ["10.99", "12.99"])
    func aPaymentAfterThePosting(way: Way, amount: String) throws {
        try post("10.99 Netflix")
        try report(way, amount, at: "NETFLIX.COM", on: "03-17")
        #expect(try box.entries("day", "amount") == ["03-17 \(amount)"])
    }

    @Test func aPostingAMessageAndAStatementTwiceAreOneEntry() throws {
        try post("10.99 Netflix")
        try report(.message, "10.99", at: "NETFLIX.COM", on: "03-15")
        for _ in 1...2 { try report(.statement, "10.99", at: "NETFLIX.COM 866-579", on: "03-17") }
        #expect(try box.entries("amount") == ["10.99"])
    }

    @Test(arguments: Way.allCases, ["03-02", "03-15", "04-02"])
    func aBillMarkedPaidTakesInTheReportOfThatDay(way: Way, day: String) throws {
        try addBill("45 Thames Water", "--manual")
        try box.on(day, "bills pay 1")
        try report(way, "45.00", at: "THAMES WATER", on: day)
        #expect(try box.entries("amount") == ["45.00"])
    }

    @Test(arguments: Way.allCases)
    func aBillPaidWeeksLateIsNoLongerOverdue(way: Way) throws {
        try addBill("45 Thames Water", "--manual")
        try report(way, "45.00", at: "THAMES WATER", on: "04-01")
        #expect(try box.upcoming(to: "04-30", on: "04-01") == ["04-15"])
    }

    @Test(arguments: Way.allCases)
    func rentIsKnownByItsAmountUnderTheLandlordsName(way: Way) throws {
        try post("950 rent")
        try report(way, "950.00", at: "QUILLON ESTATES", on: "03-16")
        #expect(try box.entries("amount") == ["950.00"])
    }

    @Test(arguments: Way.allCases)
    func aMuchDearerPaymentToTheSameSupplierIsNotDoubled(way: Way) throws {
        try post("80 Octopus Energy")
        try report(way, "104.00", at: "OCTOPUS ENERGY", on: "03-15")
        #expect(try box.entries("amount") == ["104.00"])
    }

    @Test func aForeignBillIsSettledByWhatTheBankTook() throws {
        try box("rates set USD 0.8 --on 2027-03-01")
        try post("USD 10 Dropbox")
        try report(.statement, "8.21", at: "DROPBOX", on: "03-16")
        #expect(try box.entries("converted") == ["8.21"])
    }

    @Test func aStatementSettlesRegularIncome() throws {
        try post("+2480 salary")
        try box.list(["2027-03-15,QUILLON LTD PAYROLL,2480.00", "2027-03-15,TESCO,-9.00"], on: "03-16")
        #expect(try box.entries("kind", "amount").sorted() == ["expense 9.00", "income 2480.00"])
    }

    @Test func twoLikeBillsTakeOnePaymentEach() throws {
        try addBill("10 Giffgaff")
        try post("10 Giffgaff")
        try box.list(Array(repeating: "2027-03-16,GIFFGAFF,-10.00", count: 3), on: "03-16")
        #expect(try box.entries("day") == ["03-16", "03-16", "03-16"])
    }

    @Test func aBillThatStartsInThePastFindsItsPayments() throws {
        try box.list(["2027-01-16,NETFLIX.COM,-10.99", "2027-02-15,NETFLIX.COM,-10.99"])
        try box("bills add '10.99 Netflix' --from 2027-01-15 --auto")
        try box("sync")
        #expect(try box.entries("day") == ["01-16", "02-15"])
    }

    @Test func undoingAnImportOpensTheDateAgain() throws {
        try addBill("10.99 Netflix")
        try report(.statement, "10.99", at: "NETFLIX.COM", on: "03-10")
        try box("undo")
        #expect(try box.upcoming(to: "03-31") == ["03-15"])
    }

    @Test(arguments: [
        ("10.99 Netflix", "TESCO", "10.99"), ("32 gym", "GYMSHARK", "38.00"),
        ("950 rent", "BRENT CROSS SOFAS", "799.00"), ("40 water", "WATERSTONES", "35.00"),
        ("8.99 Amazon Prime", "AMAZON", "10.50"),
    ])
    func anotherPurchaseDoesNotReplaceAPostedBill(bill: String, merchant: String, amount: String) throws {
        try post(bill)
        try box.capture(amount, at: merchant, on: "03-22")
        #expect(try box.entries("day") == ["03-15", "03-22"])
    }

    @Test func savingAsMuchAsTheRentDoesNotPayIt() throws {
        try box("budgets set 2000")
        try addBill("500 rent")
        try box("goals add Japan 3000")
        try box("goals put Japan 500")
        #expect(try box.upcoming(to: "03-31") == ["03-15"])
        #expect(try box("plan")["left"] == "1500.00")
    }

    @Test func aTransferOfAsMuchAsTheRentDoesNotReplaceIt() throws {
        try post("500 rent")
        try report(.statement, "500.00", at: "TRANSFER TO SAVINGS", on: "03-20")
        #expect(try box.entries("kind", "amount") == ["expense 500.00", "transfer 500.00"])
    }
}
