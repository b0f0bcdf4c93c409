import Core
import Foundation
import Testing

@testable import TestSupport
@testable import Wording

struct CaptureTests {
    let box: Sandbox
    let phone: Client

    init() throws {
        box = try Sandbox()
        phone = try Client(box, scope: .capture)
    }

    @discardableResult
    private func send(_ body: String, as type: String = "application/json", query: String = "") -> JSON {
        let response = phone.send(.post, "/api/v1/capture" + query, body, headers: ["content-type": type])
        #expect(response.status == 200 && response.json["message"].scalar?.isEmpty == false)
        return response.json
    }

    @Test func fault17WhatIsNoPaymentBecomesNoExpense() throws {
        #expect(try box.json("capture", "Use code 550912 to approve £74.00 at Fern Books")["status"] == "ignored")
        #expect(try box.json("capture", "£60.00 will be collected on 12 June")["status"] == "ignored")
        #expect(try box.json("capture", "We got your £310.00 card repayment")["entry"]["kind"] == "transfer")
        try box.run("capture", "Zxqv 731904 wrtp £74.00")
        #expect(try box.json("report")["spent"] == "0.00")
        #expect(try !box.stores("550912") && !box.stores("731904") && box.stores("will be collected"))
    }

    @Test func fault18TheLimitIsNotTheAmount() throws {
        let entry = try box.json("capture", "Card 7731: CHF 14.50 at Alpen Kiosk. Limit left GBP 2,905.10")["entry"]
        #expect(
            entry["amount"] == "14.50" && entry["currency"] == "CHF" && entry["merchant"] == "Alpen Kiosk"
                && entry["charged"] == .null)
    }

    @Test func fault19OnePaymentIsOneEntryAndTwoAreTwo() throws {
        let notification = #"{"app": "bank", "text": "You spent £5.20 at PRET A MANGER 0412"}"#
        let tap = #"{"merchant": "Pret A Manger", "amount": "£5.20"}"#
        var statuses = [send(notification), send(notification)]
        box.wait(seconds: 20)
        statuses.append(send(tap))
        box.wait(seconds: 2400)
        statuses += [send(tap), send(notification)]
        #expect(JSON.array(statuses).column("status") == ["added", "duplicate", "duplicate", "added", "duplicate"])
        #expect(try box.column("amount") == ["5.20", "5.20"])
    }

    @Test func fault20WalletsAmountIsTextZeroOrNothing() throws {
        let entry = send(#"{"merchant": "Corner Deli", "amount": "8,60 €"}"#)["entry"]
        #expect(entry["amount"] == "8.60" && entry["currency"] == "EUR" && entry["merchant"] == "Corner Deli")
        for amount in ["0", ""] {
            let held = send(#"{"merchant": "", "name": "Corner Deli", "amount": "\#(amount)"}"#)
            #expect(held["status"] == "review" && held["message"].scalar?.contains("needs an amount") == true)
        }
        #expect(try Client(box).get("/").words.contains("2 payments need a look"))
    }

    @Test(arguments: [
        (
            #"{"from":"Bank","text":"Paid £4.50 at Pret","sentStamp":1797760800000,"receivedStamp":"1797760800900","sim":"sim1"}"#,
            "application/json", ""
        ),
        (
            #"{"deviceId":"d","packageName":"com.bank","appName":"Bank","title":"Pret","text":"You spent £4.50","postedAt":1797760800000}"#,
            "application/json", ""
        ),
        ("from=Bank&content=Paid+%C2%A34.50+at+Pret&timestamp=1797760800000", "application/x-www-form-urlencoded", ""),
        ("Paid £4.50 at Pret", "text/plain", "?at=2026-12-20T11:00:00+01:00"),
        ("Paid £4.50 at Pret", "application/x-www-form-urlencoded", "?at=2026-12-20 10:00"),
        ("", "text/plain", "?text=Paid+£4.50+at+Pret&title=%25evtprm2&timestamp=1797760800"),
        ("{\"text\": \"Paid £4.50 at Pret\n\"Thanks\"\", \"at\": 1797760800000}", "application/json", ""),
        (#"{"phrase": "4.50 at Pret", "at": "2026-12-20T10:00:00Z"}"#, "application/json", ""),
    ])
    func takesEverySendersPayload(body: String, type: String, query: String) {
        let entry = send(body, as: type, query: query)["entry"]
        #expect(
            entry["amount"] == "4.50" && entry["day"] == "2026-12-20"
                && entry["merchant"].scalar?.hasPrefix("Pret") == true)
    }

    @Test func plainWordsAreReadAsAPhrase() {
        #expect(send("12 lunch yesterday", as: "text/plain")["entry"]["day"] == "2026-12-20")
        #expect(send("see you at 7", as: "text/plain")["status"] == "review")
    }

    @Test func aBacklogCanBeSentAgainAndDeletedStaysDeleted() throws {
        let lines = ["08:00", "08:05"].map {
            #"{"app": "bank", "text": "Paid £1.75 at Harbour Tram", "at": "2026-12-20T\#($0):00+00:00"}"#
        }
        #expect(send(lines.joined(separator: "\n"), as: "text/plain")["message"] == "2 added")
        try box.run("delete", try #require(box.column("id")[0]))
        box.wait(seconds: 86400)
        #expect(send("[\(lines.joined(separator: ","))]")["results"].column("status") == ["duplicate", "duplicate"])
        #expect(try box.column("time") == ["08:00"])
    }

    @Test func aCaptureJoinsWhatWasJustTyped() throws {
        try box.add("48 SEK coffee with Sam")
        try box.add("48 SEK bus")
        let answered = send("Paid SEK 48.00 (£3.70) at STARBUCKS", as: "text/plain")["entry"]
        let entry = try box.json("show", answered["id"].scalar ?? "")
        #expect(entry["note"] == "coffee with Sam" && entry["converted"] == "3.70" && entry["source"] == "cli")
        #expect(try box.column("id").count == 2)
    }

    @Test func shopsThatDifferOnlyByATownAreTwo() {
        let replies = ["Milano", "Paris"].map { send("You spent £4.00 at Cafe \($0)", as: "text/plain") }
        #expect(JSON.array(replies).column("status") == ["added", "added"])
    }

    @Test func theBankSettlesATapWithNoAmountAndADeletionHoldsForEverySource() throws {
        send(#"{"merchant": "Corner Deli", "amount": "0"}"#)
        #expect(send(#"{"merchant": "Kiosk", "amount": 12.345}"#)["status"] == "review")
        let id = try #require(send(#"{"app": "bank", "text": "You spent £8.61 at Corner Deli"}"#)["entry"]["id"].scalar)
        #expect(try box.json("inbox").column("text") == ["Kiosk · 12.345"])
        try box.run("delete", id)
        #expect(send(#"{"app": "mail", "text": "Purchase of £8.61 at CORNER DELI"}"#)["status"] == "duplicate")
        #expect(try box.column("id").isEmpty)
    }

    @Test func aBatchAnswersEveryLineAndADryRunStoresNothing() throws {
        let line = #"{"text": "Paid £4.50 at Pret", "title": null, "app": null, "at": null}"#
        let outcome = box.attempt(["capture", "--batch", "--dry-run"], input: [line, "{oops", line])
        let answers = try outcome.output.split(separator: "\n").map { try JSON(parsing: Data($0.utf8)) }
        #expect(JSON.array(answers).column("status") == ["added", "ignored", "added"] && outcome.status == 1)
        #expect(try box.column("id").isEmpty)
    }

    @Test func aFixTeachesTheShape() throws {
        try box.run("capture", "Wallet move AB12C: 12.50 units gone, Fern Books thanks you (3 Dec)", "--app", "odd")
        try Client(box).fillIn("/inbox/1", ["amount": "12.50", "merchant": "Fern Books", "kind": "expense"])
        let next = try box.json(
            "capture", "Wallet move Q9Z77: 1,204.00 units gone, Olive Yard Ltd thanks you (14 Nov)", "--app", "odd")
        #expect(next["entry"]["amount"] == "1204.00" && next["entry"]["merchant"] == "Olive Yard", "\(next)")
        #expect(try box.json("inbox").items == [] && box.json("patterns").column("learnt") == ["true"])
    }

    @Test func ignoredMessagesStayThirtyDaysAndCanBePutRight() throws {
        for amount in ["60.00", "9.99"] { try box.run("capture", "£\(amount) will be collected by Gym Co") }
        try box.run("inbox", "accept", "1")
        #expect(try box.column("amount") == ["60.00"] && box.json("inbox", "--ignored").column("id") == ["2"])
        box.wait(seconds: 31 * 86400)
        #expect(try box.json("inbox", "--ignored").items == [])
    }
}
