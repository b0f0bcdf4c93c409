import Core
import Foundation
import Testing

@testable import Reports
@testable import TestSupport

/// An invented month of a couple's payments on three accounts, and all that their phones and banks report of it.
private struct Life {
    enum Report {
        case message([String: String], at: String, phone: Int)
        case statement(String)
    }

    private struct Card {
        let app: String
        let digits: String
        let phones: [Int]
        var rows: [(booked: Int, text: String, pence: Int)] = []
    }

    private(set) var reports: [Report] = []
    private(set) var spent = 0
    private(set) var income = 0
    private var dice: SeededGenerator
    private var cards = [
        Card(app: "Monzo", digits: "4821", phones: [1]), Card(app: "Halifax", digits: "1003", phones: [2]),
        Card(app: "Halifax", digits: "6630", phones: [1, 2]),
    ]

    init(seed: UInt64) {
        dice = SeededGenerator(seed: seed)
        let shops = ["Oak Bakery", "Fern Books", "Tesco", "Olive Yard"]
        for day in 1...22 {
            for card in cards.indices {
                if card < 2, happens(6) { buy(280, at: "Harbour Tram", with: card, on: day, minute: 482) }
                if happens(5) {
                    buy(roll(300...9000), at: shops[roll(0...3)], with: card, on: day, minute: 600 + 100 * card)
                }
                if happens(1) { book(-roll(9100...9900), "QUILL INSURANCE", on: card, day: day) }
            }
        }
        book(250_000, "NORTHWIND SALARY", on: 0, day: 20)
        let moved = roll(100...400) * 100
        cards[0].rows.append((5, "TO HALIFAX 6630", -moved))
        cards[2].rows.append((5 + roll(0...2), "A EXAMPLE", moved))
        for card in cards { reports += [statement(of: card, days: 1...14), statement(of: card, days: 11...30)] }
        for _ in 1...10 { reports.append(reports[roll(0...reports.count - 1)]) }
        reports.shuffle(using: &dice)
    }

    private mutating func roll(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &dice) }
    private mutating func happens(_ inTen: Int) -> Bool { roll(1...10) <= inTen }

    private func figure(_ pence: Int) -> String {
        "\(pence < 0 ? "-" : "")\(abs(pence) / 100).\((abs(pence) % 100).padded(to: 2))"
    }

    private mutating func book(_ pence: Int, _ text: String, on card: Int, day: Int) {
        if pence < 0 { spent -= pence } else { income += pence }
        cards[card].rows.append((day + roll(0...3), text, pence))
    }

    private mutating func buy(_ pence: Int, at shop: String, with card: Int, on day: Int, minute: Int) {
        book(-pence, "\(shop.uppercased()) 0417", on: card, day: day)
        let text = "You spent £\(figure(pence)) at \(shop) with your card ending \(cards[card].digits)"
        for phone in cards[card].phones {
            let at =
                "\(day.padded(to: 2)) \((minute / 60).padded(to: 2)):\((minute % 60).padded(to: 2)):\(roll(10...50))"
            reports.append(.message(["text": text, "app": cards[card].app], at: at, phone: phone))
        }
    }

    private func statement(of card: Card, days: ClosedRange<Int>) -> Report {
        var (balance, lines) = (500_000, ["Date,Card number,Description,Amount,Balance"])
        for row in card.rows.sorted(by: { $0.booked < $1.booked }) {
            balance += row.pence
            guard days.contains(row.booked) else { continue }
            lines.append(
                "2026-11-\(row.booked.padded(to: 2)),****\(card.digits),\(row.text),\(figure(row.pence)),\(figure(balance))"
            )
        }
        return .statement(lines.joined(separator: "\n"))
    }
}

@Suite struct LifePropertyTests {
    /// Whatever the order, and however often each report comes.
    @Test(arguments: 1...(ProcessInfo.processInfo.environment["OUTLAY_LIVES"].flatMap { UInt64($0) } ?? 6))
    func theTotalsAreTheTruth(seed: UInt64) throws {
        let (life, box) = (Life(seed: seed), try Sandbox())
        let ledger = try box.ledger()
        for report in life.reports {
            switch report {
            case .message(let fields, let at, let phone): try box.send(fields, at: at, phone: phone)
            case .statement(let text): try box.bring(file: text)
            }
        }
        let totals = try ledger.read { try ledger.reports.totals(Filter()) }
        #expect(totals.spent == life.spent)
        #expect(totals.income == life.income)
        #expect(try box.questions() == [])
        #expect(try box.json("accounts").items?.map { $0["gaps"] } == [[], [], []])
        #expect(try box.json("check")["ok"] == .bool(true))
    }
}
