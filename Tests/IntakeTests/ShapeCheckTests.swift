import Core
import Testing

@testable import TestSupport

struct ShapeCheckTests {
    private let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test func aShapeThatAStatementConfirmsIsTrusted() throws {
        #expect(try box.tell("Zorp 12.40 ~ TESCO STORES", at: "03 10:00:00") == "review")
        try box.bring("04,TESCO STORES 2041,-12.40")
        #expect(try box.questions() == [] && box.totals()[0] == "12.40")
        #expect(try box.tell("Zorp 7.15 ~ BOOTS", at: "09 10:00:00") == "added")
        #expect(try box.entries("merchant", "amount").last == "Boots 7.15")
    }

    @Test(arguments: ["04,ADA REYES,30.00": "review", "04,SOMEONE ELSE,-99.00": "added"])
    func onlyAShapeThatAStatementContradictsIsAskedAbout(row: String, next: String) throws {
        try box.tell("You spent £5.00 at BOOTS with card ending 4821", at: "02 09:00:00")
        try box.tell("You paid £30.00 to ADA REYES with card ending 4821", at: "03 10:00:00")
        try box.bring("02,BOOTS 1132,-5.00", row, "20,LIDL,-1.00", options: ["--account", "4821"])
        #expect(try box.tell("You paid £8.00 to JO EUBANKS with card ending 4821", at: "25 10:00:00") == next)
        #expect(try box.tell("You spent £6.00 at LIDL with card ending 4821", at: "26 10:00:00") == "added")
    }

    @Test func explainingStoresNothing() throws {
        let said = try box.json("capture", "You spent £8.20 at Fern Books. Balance £90.00", "--explain")["explanation"]
        #expect(
            said["parts"].rows(["role", "text"]).filter { !$0.hasPrefix("cue") } == [
                "amount £8.20", "name Fern Books", "balance £90.00",
            ])
        #expect(try #require(said["sure"].int) > 90 && box.entries("amount") == [])
    }

    @Test func theShopIsTakenOutOfAProcessorsText() throws {
        try box.bring(
            "01,PayPal Europe S.a.r.l. et Cie S.C.A,\"1036/PP.4417.PP/. Spotify AB, Ihr Einkauf bei Spotify AB\",-9.99,",
            "02,Klarna Bank AB (publ),Kauf bei Fern Books Ref. 4319829657,-20.00,",
            "03,Klarna Bank AB (publ),Ref. 1221387837,-5.00,",
            "04,Zyx Ltd,Invoice 7,-6.00,5912", heading: "Date,Payee,Description,Amount,MCC")
        #expect(try box.entries("merchant") == ["Spotify", "Fern Books", "Klarna", "Zyx"])
        #expect(try box.entries("category").last == "Health")
    }
}
