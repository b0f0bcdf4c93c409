import Core
import Phrases
import Testing
import Wording

struct PhraseTests {
    /// Monday 21 December 2026.
    let habits = Habits(today: Day(number: 20_261_221), currency: .gbp)

    private func reading(_ text: String, habits: Habits) throws -> String {
        let phrase = try Phrase(text, habits: habits)
        let amount = "\(phrase.kind) \(phrase.amount.decimalText) \(phrase.amount.currency)"
        return [amount, phrase.day?.description ?? "", phrase.merchant, phrase.note].joined(separator: "|")
    }

    @Test(arguments: [
        ("4,50 coffee", "expense 4.50 GBP|||coffee"),
        ("€12 lunch at Nando's yesterday #rome", "expense 12.00 EUR|2026-12-20|Nando's|lunch #rome"),
        ("#rome yesterday at Nando's 12€ lunch", "expense 12.00 EUR|2026-12-20|Nando's|lunch #rome"),
        ("+2480 salary", "income 2480.00 GBP|||salary"),
        ("taxi 1.200 kr last friday", "expense 1200.00 SEK|2026-12-18||taxi"),
        ("taxi 1 200 kr", "expense 1200.00 SEK|||taxi"),
        ("2 coffees 7.20", "expense 7.20 GBP|||2 coffees"),
        ("2 coffees 7", "expense 7.00 GBP|||2 coffees"),
        ("20 all day parking", "expense 20.00 GBP|||all day parking"),
        ("try 5 new cakes", "expense 5.00 GBP|||try new cakes"),
        ("10 top up", "expense 10.00 GBP|||top up"),
        ("600 TRY kebab", "expense 600.00 TRY|||kebab"),
        ("sek 48 bun", "expense 48.00 SEK|||bun"),
        ("KWD 2.375", "expense 2.375 KWD|||"),
        ("¥1,200 ramen", "expense 1200 JPY|||ramen"),
        ("1,204.50 rent on 1 dec", "expense 1204.50 GBP|2026-12-01||rent"),
        ("coffee 4 dec 19", "expense 4.00 GBP|2026-12-19||coffee"),
        ("3 at 7-Eleven 3 days ago", "expense 3.00 GBP|2026-12-18|7-Eleven|"),
        ("spent 8 on sun cream last monday", "expense 8.00 GBP|2026-12-14||sun cream"),
        ("35 refund from Clarks 3/11", "refund 35.00 GBP|2026-11-03|Clarks|"),
        ("2 pounds of apples 3.50", "expense 3.50 GBP|||2 pounds of apples"),
        ("1/2 pint 2.50 at 1pm on the 25th", "expense 2.50 GBP|2026-11-25||1/2 pint at 1pm"),
        ("got paid 500", "income 500.00 GBP|||"),
        ("£20 back from Sam", "refund 20.00 GBP||Sam|"),
        ("50p sweets", "expense 0.50 GBP|||sweets"),
        ("40 airport transfer", "expense 40.00 GBP|||airport transfer"),
        ("transfer 200 savings", "transfer 200.00 GBP|||savings"),
        ("18 train from Leeds to York", "expense 18.00 GBP|||train from Leeds to York"),
        ("٤٫٥٠ قهوة", "expense 4.50 GBP|||قهوة"),
    ])
    func reads(text: String, expected: String) throws { #expect(try reading(text, habits: habits) == expected) }

    @Test func bareSignsFollowTheMainCurrency() throws {
        #expect(
            try reading("$5", habits: Habits(today: habits.today, currency: Currency(named: "CAD")))
                == "expense 5.00 CAD|||")
        #expect(
            try reading("5 kr", habits: Habits(today: habits.today, currency: Currency(named: "NOK")))
                == "expense 5.00 NOK|||")
    }

    @Test(arguments: [
        ("3 x 2.50 beer", .ambiguous, "total"), ("coffee", Problem.Reason.invalid, "no amount"),
        ("5 coffee 30 february", .invalid, "28 days"),
        ("5 on 2026-02-30", .invalid, "not a calendar date"), ("99999999999999 yacht", .invalid, "too large"),
        ("¥4.50", .invalid, "no decimals"), ("4.505 coffee", .ambiguous, "thousands"),
        ("4.50 coffee 3.20 cake", .ambiguous, "4.50 or 3.20"), ("20 TOP UP", .ambiguous, "--currency"),
    ])
    func refuses(text: String, reason: Problem.Reason, cause: String) {
        let problem = #expect(throws: Problem.self) { try Phrase(text, habits: habits) }
        #expect(problem?.reason == reason)
        #expect(problem?.message.contains(cause) == true)
    }

    @Test func anyWordsGiveAnAmountOrAProblem() {
        let words = [
            "1", "200", "4.50", ",", ".", "-", "+", "€", "kr", "at", "on", "last", "dec", "31", "of", "#", "1/2", "ago",
            "days", "TOP", "from", "1 000",
        ]
        var random = SeededGenerator(seed: 1)
        for _ in 0..<2000 {
            let text = (0..<Int.random(in: 0...6, using: &random)).map { _ in
                words.randomElement(using: &random)! + (Bool.random(using: &random) ? " " : "")
            }.joined()
            do {
                #expect(try Phrase(text, habits: habits).amount.minorUnits >= 0)
            } catch {
                #expect(error is Problem, "\(text)")
            }
        }
    }
}
