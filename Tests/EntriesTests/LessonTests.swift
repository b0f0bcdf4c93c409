import Core
import Testing

@testable import TestSupport

/// What each sort of correction teaches.
@Suite struct LessonTests {
    let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test func aKindHoldsForRowsAndMessagesMendsThePastAndGoesWithItsUndo() throws {
        try box.bring(
            "02,ACH WEB LAKESIDE FCU 4471,-200.00", "03,ACH WEB LAKESIDE FCU 4471,-210.00", "03,OAK BAKERY,-4.00")
        let learnt = try box.json("edit", box.id(of: "lakeside"), "--kind", "transfer")["learnt"]
        #expect(learnt["past_entries"] == .integer(1))
        #expect(try box.json("rules") == [])
        try box.run("undo")
        #expect(try box.json("rules", "--all") == [])

        let again = try box.json("edit", box.id(of: "lakeside"), "--kind", "transfer")["learnt"]
        try box.run("rules", "apply", again["rule"].scalar ?? "")
        try box.bring("23,ACH WEB LAKESIDE FCU 4471,-312.45")
        try box.tell("You paid £50.00 to LAKESIDE FCU", at: "29 10:00:00")
        #expect(try box.totals() == ["4.00", "0.00"])
    }

    @Test func oneCashMachineTeachesThemAllButNotTheirFees() throws {
        try box.bring("02,LINK CASH MACHINE MARE ST,-60.00", "05,ATM NOTEMACHINE DALSTON,-100.00", "05,ATM FEE,-2.00")
        let learnt = try box.json("edit", box.column("id").last.flatMap(\.self) ?? "", "--kind", "transfer")["learnt"]
        try box.run("rules", "apply", learnt["rule"].scalar ?? "")
        try box.bring("22,Cash withdrawal Cardtronics,-40.00")
        #expect(try box.totals() == ["2.00", "0.00"])
    }

    @Test func aShopsBankIsNotTheShop() throws {
        try box.bring("02,TESCO BANK,-200.00")
        try box.run("select", "--search", "tesco", "kind", "transfer")
        try box.bring("22,TESCO STORES 2041,-31.05", "23,TESCO BANK,-150.00")
        #expect(try box.totals() == ["31.05", "0.00"])
    }

    @Test func aLessonIsForThePartyAndNotForTheWayOfPaying() throws {
        try box.bring("02,WITHDRAWAL-OSKO PAYMENT 1558204 D PLACEHOLDER,-150.00")
        try box.run("select", "--search", "withdrawal", "kind", "transfer")
        try box.bring(
            "22,WITHDRAWAL-OSKO PAYMENT 1902276 D PLACEHOLDER,-250.00",
            "23,WITHDRAWAL-OSKO PAYMENT 1377410 DOG WALKS,-150.00")
        #expect(try box.totals() == ["150.00", "0.00"])
    }

    @Test func aNameHoldsForRowsAndMessages() throws {
        try box.bring("02,SQ *HRBR COFFEE LTD,-3.20", "03,SQ *HRBR COFFEE LTD,-3.30")
        let learnt = try box.json("edit", box.id(of: "hrbr"), "--merchant", "Harbour Coffee")["learnt"]
        try box.run("rules", "apply", learnt["rule"].scalar ?? "")
        try box.tell("You spent £3.80 at HRBR COFFEE", at: "29 10:00:00")
        #expect(try Set(box.column("merchant")) == ["Harbour Coffee"])
    }

    @Test func aBookedMessageThatWasMisreadTeachesItsShape() throws {
        func text(_ tab: String, _ share: String) -> String {
            "You spent £\(tab) at Olive Yard, of which yours is £\(share)"
        }
        try box.tell(text("40.00", "10.00"), app: "Splitter", at: "02 20:00:00")
        try box.tell(text("60.00", "15.00"), app: "Splitter", at: "03 20:00:00")
        let learnt = try box.json("edit", box.id(of: "olive"), "--amount", "15")["learnt"]
        try box.run("rules", "apply", learnt["rule"].scalar ?? "")
        try box.tell(text("80.00", "20.00"), app: "Splitter", at: "04 20:00:00")
        #expect(try box.column("amount") == ["20.00", "15.00", "10.00"])
        try box.run("rules", "remove", learnt["rule"].scalar ?? "")
        #expect(try box.json("patterns") == [])
    }

    @Test func aLearntIncomingTransferStaysIncoming() throws {
        try box.tell("Pot sweep 25.00 done", app: "Harbour", at: "02 20:00:00")
        let held = try box.json("inbox").items?.first ?? box.json("inbox", "--ignored").items?.first
        try box.run(
            "inbox", "accept", held?["id"].scalar ?? "", "--amount", "25", "--kind", "transfer", "--direction", "in")
        #expect(try box.tell("Pot sweep 31.00 done", app: "Harbour", at: "09 20:00:00") == "added")
        #expect(try box.column("direction") == ["in", "in"])
    }

    @Test func notAPaymentTeachesAndABareDeleteDoesNot() throws {
        try box.tell("You spent £5.00 at Oak Bakery", at: "02 09:00:00")
        try box.run("delete", box.id(of: "oak"))
        #expect(try box.tell("You spent £6.00 at Oak Bakery", at: "03 09:00:00") == "added")
        try box.run("delete", box.id(of: "oak"), "--not-a-payment")
        #expect(try box.tell("You spent £7.00 at Oak Bakery", at: "04 09:00:00") == "ignored")
        #expect(try box.tell("You spent £7.00 at Fern Books", at: "04 10:00:00") == "added")

        try box.bring("20,ROUND UP MEMO,-0.40")
        try box.run("delete", box.id(of: "round"), "--not-a-payment")
        #expect(try box.bring("25,ROUND UP MEMO,-0.70") == "1 skipped")
    }

    @Test func aDismissedMessagesLikeIsNotAskedAboutAgain() throws {
        #expect(try box.tell("You spent £52.00", at: "02 09:00:00") == "review")
        try box.answer("dismiss")
        #expect(try box.tell("You spent £61.00", at: "09 09:00:00") == "ignored")
    }
}
