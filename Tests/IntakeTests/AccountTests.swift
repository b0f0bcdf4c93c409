import Core
import Foundation
import Testing

@testable import TestSupport

/// Accounts that find themselves, their balances, and the transfers between them.
@Suite struct AccountTests {
    let box: Sandbox
    let balanced = "Date,Description,Amount,Balance"
    let numbered = "Date,Account number,Name,Other account,Amount"
    /// A file of one row cannot show them.
    let signs = ["--spending", "negative"]

    init() throws { box = try Sandbox() }

    @Test func twoAccountsOfOneLayoutAreToldByTheirMessagesAndBalances() throws {
        try box.tell("You spent £4.00 at Oak Bakery with your card ending 4821", at: "02 09:00:00")
        try box.tell("You spent £31.05 at Tesco with your card ending 6630", at: "02 17:00:00")
        try box.bring("03,TESCO STORES,-31.05,468.95", heading: balanced)
        try box.bring("03,OAK BAKERY,-4.00,96.00", heading: balanced)
        try box.bring("20,FERN BOOKS,-7.00,89.00", heading: balanced)
        try box.bring("21,OCTOPUS ENERGY,-94.00,374.95", heading: balanced)
        #expect(try box.column("amount", "--account", "4821") == ["7.00", "4.00"])
        #expect(try box.json("report", "--by", "account")["groups"].column("spent") == ["125.05", "11.00"])
        #expect(try box.json("accounts").column("agrees_to") == ["2026-11-20", "2026-11-21"])
    }

    @Test func aGapIsNamedUntilAStatementFillsIt() throws {
        try box.bring("02,OAK BAKERY,-4.00,96.00", "03,FERN BOOKS,-7.00,89.00", heading: balanced)
        try box.bring("20,OAK BAKERY,-5.00,60.00", heading: balanced)
        let account = try #require(box.json("accounts").items?.first)
        #expect(account["gaps"] == [["from": "2026-11-03", "to": "2026-11-20", "amount": "-24.00", "currency": "GBP"]])
        #expect(account["agrees_to"] == "2026-11-03")
        try box.bring("10,OLIVE YARD,-24.00,65.00", heading: balanced)
        #expect(try box.json("accounts").column("agrees_to") == ["2026-11-20"])
        try box.run("edit", box.id(of: "olive"), "--amount", "20")
        #expect(try box.json("accounts").column("agrees_to") == ["2026-11-09"])
    }

    @Test func aBalanceMayFollowTheFilesOrderAndNotItsValueDates() throws {
        let rows = [
            "02,2026-11-02,OAK BAKERY,-4.00,96.00", "04,2026-11-01,FERN BOOKS,-7.00,89.00",
            "05,2026-11-05,TESCO,-9.00,80.00",
        ]
        try box.bring(rows[0], rows[1], rows[2], heading: "Txn Date,Value Date,Description,Amount,Balance")
        #expect(try box.json("accounts").items?.map { $0["gaps"] } == [[]])
    }

    @Test(arguments: ["11114821", "11114821.0", "\"11,114,821\"", "11\u{A0}114\u{A0}821", "'1111-4821"])
    func aNumberIsTheSameHoweverItIsWritten(number: String) throws {
        try box.bring("14,\(number),Oak Bakery,,-4.00", heading: numbered)
        #expect(try box.column("account") == ["Account ••4821"])
    }

    @Test func openingAndRowsMustMakeTheClosing() throws {
        try box.bring(
            file:
                "Opening balance,100.00\nClosing balance,80.00\nDate,Description,Amount\n2026-11-02,OAK BAKERY,-4.00\n2026-11-09,FERN BOOKS,-7.00"
        )
        #expect(try box.json("accounts").items?.first?["gaps"].column("amount") == ["-9.00"])
    }

    @Test func theUserCanChooseRenameAndMergeAndNoWholeNumberIsKept() throws {
        try box.bring(
            file: "\(numbered)\n2026-11-14,GB29TEST60161331926819,Oak Bakery,,-4.00",
            named: "GB29TEST60161331926819.csv")
        try box.bring("14,OAK BAKERY,-4.00", options: ["--account", "Spare"])
        #expect(try box.json("accounts").column("name") == ["Account ••6819", "Spare"])
        try box.run("accounts", "merge", "spare", "6819")
        try box.run("accounts", "set", "6819", "--name", "Bills", "--person", "Ada")
        #expect(try box.column("account") == ["Bills"])
        #expect(try box.json("accounts").column("person") == ["Ada"])
        for file in ["ledger.sqlite", "ledger.sqlite-wal"] {
            let bytes = FileManager.default.contents(atPath: "\(box.folder.path)/\(file)") ?? Data()
            #expect(bytes.firstRange(of: Data("60161331926819".utf8)) == nil)
        }
    }

    @Test(arguments: [false, true]) func aMoveIsPairedByTheOtherAccountsNumber(isReversed: Bool) throws {
        let rows = [
            "14,NL11TEST0123454418,J Visser,NL22TEST0123459021,-500.00",
            "14,NL22TEST0123459021,J Visser,NL11TEST0123454418,500.00",
        ]
        for row in isReversed ? rows.reversed() : rows { try box.bring(row, heading: numbered, options: signs) }
        #expect(try box.totals() == ["0.00", "0.00"])
        #expect(try box.column("pair") == Array(box.column("id").reversed()))
        try box.run("undo")
        #expect(try box.column("pair") == [nil])
    }

    @Test func twoMessagesOfOneMoveArePaired() throws {
        try box.tell("Account 4418 debited £500.00 and account 9021 credited. Ref 631800442071", at: "14 10:00:00")
        try box.tell("Account 9021 credited £500.00 from account 4418. Ref 631800442071", at: "14 10:00:20")
        try box.answer("accept")
        try box.tell("£84.00 debited from account 4418 to BILLEASY", at: "15 10:00:00")
        try box.tell("Payment of £84.00 credited to your credit card ending 7703", at: "15 10:00:20")
        #expect(try box.totals() == ["0.00", "0.00"])
        #expect(try !box.column("pair").contains(nil))
    }

    @Test func aCardsBillIsNotCountedOnTopOfItsPurchases() throws {
        try box.bring(
            "03,FERN BOOKS,200.00", "09,OLIVE YARD,112.45", "20,PAYMENT RECEIVED - THANK YOU,-312.45",
            heading: "Date,Card description,Amount", options: ["--spending", "positive"])
        try box.bring("23,ACH WEB LAKESIDE FCU 4471,-312.45")
        #expect(try box.totals() == ["312.45", "0.00"])
    }

    @Test func anOFXTransferWantsItsOtherSide() throws {
        let leaving = ofxRow(
            13, "-500.00", "ONLINE", id: "T1", "<TRNTYPE>XFER<BANKACCTTO><ACCTID>000337788</BANKACCTTO>")
        let arriving = ofxRow(13, "500.00", "ONLINE", id: "S1", "<TRNTYPE>XFER")
        try box.bring(
            file: ofx([
                "000111222": [leaving, ofxRow(16, "-8.00", "MARLOW BAKERY", id: "T2")], "000337788": [arriving],
            ]))
        #expect(try box.totals() == ["8.00", "0.00"])
    }

    @Test(arguments: [("accept", ["0.00", "0.00"]), ("dismiss", ["95.00", "95.00"])])
    func equalAmountsAloneAreAskedAboutOnce(reply: String, totals: [String]) throws {
        for (day, amount) in [("03", "40.00"), ("23", "55.00")] {
            try box.bring("\(day),11114418,Clissold Studio,,-\(amount)", heading: numbered, options: signs)
            try box.bring("\(day),22229021,Bright Lane,,\(amount)", heading: numbered, options: signs)
            #expect(try box.questions() == (day == "03" ? ["transfer"] : []))
            if day == "03" { try box.answer(reply) }
        }
        #expect(try box.totals() == totals)
    }

    @Test(arguments: ["csv", "json"]) func anExportKeepsAccountsAndPairs(format: String) throws {
        try box.bring("14,11114418,J Visser,22229021,-500.00", heading: numbered, options: signs)
        try box.bring("14,22229021,J Visser,11114418,500.00", heading: numbered, options: signs)
        let other = try Sandbox()
        try other.bring(file: box.run("export", "--format", format))
        #expect(try other.json("list") == box.json("list"))
    }
}
