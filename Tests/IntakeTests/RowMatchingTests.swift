import Core
import Testing

@testable import Intake
@testable import TestSupport

/// Which rows of statements are payments that the ledger has.
@Suite struct RowMatchingTests {
    let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test(arguments: [("Balance", "93.10", "90.30"), ("Sequence number", "7002", "7003")])
    func aTwinInALaterFileIsKept(column: String, first: String, second: String) throws {
        let heading = "Date,Description,Amount,\(column)"
        try box.bring("14,HARBOUR TRAM,-2.80,\(first)", heading: heading)
        #expect(try box.bring("14,HARBOUR TRAM,-2.80,\(second)", heading: heading) == "1 added")
        #expect(try box.bring("14,HARBOUR TRAM,-2.80,\(second)", heading: heading) == "1 skipped")
    }

    @Test func aCardHoldersNameIsNoMerchant() throws {
        try box.bring("14,A EXAMPLE,OAK BAKERY,-4.00", heading: "Date,Card holder name,Description,Amount")
        #expect(try box.column("merchant") == ["Oak Bakery"])
    }

    @Test func aBanksLabelIsItsDescription() throws {
        try box.bring("14,OAK BAKERY,-4.00,00040112233", heading: "date,label,amount,account number")
        #expect(try box.column("descriptor") == ["OAK BAKERY"])
    }

    @Test func laterInstalmentsAreKept() throws {
        for round in 1...2 {
            for part in 1...3 {
                let outcome = round == 1 ? "1 added" : "1 skipped"
                #expect(
                    try box.bring(
                        file: ofx(["5501234": [ofxRow(14, "-120.00", "Loja Aurora Parcela \(part)/3", id: "A77")]]))
                        == outcome)
                #expect(
                    try box.bring("02,Casa Lima,\(part) de 3,-50.00", heading: "Data,Descrição,Parcela,Valor")
                        == outcome)
            }
        }
        #expect(try box.totals() == ["510.00", "0.00"])
    }

    @Test(arguments: [
        ("OLIVE YARD", "T100200", "-36.00", "T100200", "36.00"),
        ("OLIVE YARD", "T100200", "-41.40", "T100200", "41.40"),
        ("PENDING - OLIVE YARD", "", "-41.40", "", "41.40"),
    ])
    func aRowThatTheBankRevisesStaysOne(name: String, id: String, amount: String, laterID: String, spent: String) throws
    {
        let heading = "Date,Description,Amount,Transaction ID"
        try box.bring("14,\(name),-36.00,\(id)", heading: heading)
        try box.bring(
            "13,OAK BAKERY,-4.00,\(id.isEmpty ? "" : "T100199")", "16,OLIVE YARD 0417,\(amount),\(laterID)",
            heading: heading)
        #expect(try box.column("amount", "--search", "olive") == [spent])
    }

    @Test func aVanishedRowWithNoIDIsAskedAbout() throws {
        try box.bring("14,OLIVE YARD,-36.00")
        #expect(
            try box.bring("13,OAK BAKERY,-4.00", "16,OLIVE YARD 0417,-36.00", "18,FERN BOOKS,-7.00")
                == "2 added, 1 review")
        try box.answer("accept")
        #expect(try box.totals() == ["47.00", "0.00"])
    }

    @Test(arguments: [false, true]) func aWalletsFileAndItsBanksAreOne(isBankFirst: Bool) throws {
        let files = [
            "Date,Name,Gross\n2026-11-14,Marlow Prints,-24.00",
            "Date,Description,Amount\n2026-11-16,PAYPAL *MARLOW PRINTS,-24.00",
        ]
        for file in isBankFirst ? files.reversed() : files { try box.bring(file: file) }
        #expect(try box.totals() == ["24.00", "0.00"])
    }

    @Test func oneAccountInTwoFormatsIsOneButTwoDaysFaresAreTwo() throws {
        try box.bring("15,OAK BAKERY,-4.10")
        #expect(try box.bring(file: ofx(["5501234": [ofxRow(16, "-4.10", "OAK BAKERY", id: "1")]])) == "1 matched")
        #expect(try box.bring("17,OAK BAKERY,-4.10") == "1 added")
    }

    @Test func anOFXIDIdentifiesARowUnlessItIsReused() throws {
        try box.bring(file: ofx(["5501234": [ofxRow(13, "-40.00", "FERNHILL DINER", id: "T1")]]))
        #expect(
            try box.bring(file: ofx(["5501234": [ofxRow(16, "-40.00", "FERNHILL DINER 22", id: "T1")]])) == "1 matched")
        #expect(
            try box.bring(file: ofx(["7709999": [3, 4, 5].map { ofxRow($0, "-2.80", "HARBOUR TRAM", id: "0") }]))
                == "3 added")
    }

    @Test(arguments: [[[0, 1, 2, 3]], [[0, 1], [2, 3]], [[2, 3], [0, 1]]])
    func anOFXCorrectionReplacesOrDeletes(files: [[Int]]) throws {
        let rows = [
            ofxRow(13, "-40.00", "FERNHILL DINER", id: "T1"), ofxRow(14, "-15.00", "QUILL BOOKS", id: "T2"),
            ofxRow(13, "-46.00", "FERNHILL DINER", id: "T3", "<CORRECTFITID>T1<CORRECTACTION>REPLACE"),
            ofxRow(14, "-15.00", "QUILL BOOKS", id: "T4", "<CORRECTFITID>T2<CORRECTACTION>DELETE"),
        ]
        for file in files + files { try box.bring(file: ofx(["5501234": file.map { rows[$0] }])) }
        #expect(try box.column("amount") == ["46.00"])
    }

    @Test func aTipAndAForeignPaymentSettleOnTheirOwnAccount() throws {
        try box.run("rates", "set", "EUR", "0.86", "--on", "2026-11-01")
        for (text, day) in [
            ("£36.00 at Olive Yard", 10), ("€50.00 at Fnac", 11), ("£4.00 at Oak Bakery", 12),
            ("£7.00 at Fern Books", 12),
        ] {
            try box.tell("You spent \(text) with your card ending 1003", app: "Amex", at: "\(day) 20:10:00")
        }
        let outcome = try box.bring(
            "12,OLIVE YARD 0417,-41.40", "13,FNAC DIRECT IVRY,-44.08", "13,OAK BAKERY,-4.00", "14,FERN BOOKS,-7.00")
        #expect(outcome == "4 matched")
        #expect(try box.totals() == ["96.48", "0.00"])

        let dinner = try box.id(of: "olive")
        #expect(try box.json("show", dinner)["sightings"].column("amount") == ["36.00", "41.40"])
        #expect(try box.json("unmerge", dinner)["amount"] == "41.40")
        #expect(try box.json("show", dinner)["amount"] == "36.00")
        try box.run("undo")
        #expect(try box.totals() == ["96.48", "0.00"])
    }

    @Test func aPaymentThatTheStatementLacksIsAskedAboutUntilItComes() throws {
        try box.tell("You spent £4.00 at Oak Bakery with your card ending 1003", app: "Amex", at: "02 09:00:00")
        try box.tell("You spent £175.00 at Premier Inn with your card ending 1003", app: "Amex", at: "10 16:00:00")
        try box.bring("03,OAK BAKERY,-4.00", "20,FERN BOOKS,-7.00")
        #expect(try box.questions() == ["unlisted"])
        try box.answer("accept")
        #expect(try box.totals() == ["11.00", "0.00"])
        try box.run("undo")
        try box.bring("20,FERN BOOKS,-7.00", "22,PREMIER INN,-175.00")
        #expect(try box.questions() == [])
        #expect(try box.totals() == ["186.00", "0.00"])
    }

    @Test func acceptingANearMissTellsWhoseStatementItIs() throws {
        try box.tell("You spent £36.00 at Olive Yard with your card ending 1003", app: "Amex", at: "10 20:00:00")
        try box.tell("You spent £175.00 at Premier Inn with your card ending 1003", app: "Amex", at: "12 16:00:00")
        #expect(try box.bring("11,OLIVE YARD 0417,-41.40", "25,BOOTS,-9.00") == "1 added, 1 review")
        try box.answer("accept")
        #expect(try box.json("accounts").column("name") == ["Amex ••1003"])
        #expect(try box.questions() == ["unlisted"])
        #expect(try box.totals() == ["225.40", "0.00"])
    }

    @Test func aBillPaidByARowImportedLaterIsNoLongerOverdue() throws {
        try box.run("bills", "add", "32 Riverside Gym", "--from", "2026-12-10")
        try box.add("32", "--on", "2026-12-10", "--category", "Other")
        try box.bring(file: "Date,Description,Amount\n2026-12-11,RIVERSIDE GYM,-32.00")
        #expect(try box.column("amount") == ["32.00"])
        #expect(try box.json("bills").column("next") == ["2027-01-10"])
    }

    @Test func aMergeKeepsTheKindAndTheLinks() throws {
        try box.run("goals", "add", "Japan", "3000")
        try box.run("goals", "put", "Japan", "200")
        try box.run("bills", "add", "32 gym", "--from", "2026-12-20")
        try box.run("bills", "pay", "gym")
        let (saved, paid) = (try box.id(of: "japan"), try box.id(of: "gym"))
        try box.run("merge", saved, box.add("201 standing order"))
        try box.run("merge", paid, box.add("33 membership"))
        #expect(try box.totals() == ["33.00", "0.00"])
        #expect(try box.json("goals").column("saved") == ["201.00"])
        #expect(try box.json("bills").column("next") == ["2027-01-20"])
        #expect(try box.json("show", saved)["amount"] == "201.00")
        #expect(try box.json("unmerge", saved)["id"].scalar == saved)
    }

    @Test func onePartOfASplitCanBeATransferAndATipGoesOntoAPart() throws {
        try box.tell("You spent £50.00 at Tesco with your card ending 4417", at: "14 17:00:00")
        try box.tell("You spent £4.00 at Oak Bakery with your card ending 4417", at: "14 18:00:00")
        let (ledger, whole) = (try box.ledger(), try box.id(of: "tesco"))
        try ledger.change(by: .commandLine) {
            try $0.splitting.split(whole, into: [.init(amount: ledger.money(2000), categoryID: nil, note: "cashback")])
        }
        try box.run("edit", box.id(of: "cashback"), "--kind", "transfer")
        #expect(try box.totals() == ["34.00", "0.00"])
        #expect(try box.bring("15,TESCO STORES 2041,-55.00", "15,OAK BAKERY,-4.00") == "2 matched")
        #expect(try box.totals() == ["39.00", "0.00"])
    }
}
