import Assets
import Core
import Phrases
import Testing

@testable import BankMessages

struct ReaderTests {
    /// The main currency, the message (a title may stand before a bar), and what it means.
    static let samples: [(String, String, String)] = [
        ("GBP", "You spent £8.20 at Fern Books", "expense 8.20 GBP Fern Books"),
        ("GBP", "Olive Yard|£31.00 with Visa ••4410", "expense 31.00 GBP Olive Yard"),
        ("GBP", "£3.10 at Kiosk Nine. You've spent £19.40 today", "expense 3.10 GBP Kiosk Nine"),
        ("GBP", "Paid 240 kr (£18.12) at Bageri Ek", "expense 240.00 SEK Bageri Ek charged 18.12"),
        ("GBP", "Ada Reyes sent you £12", "income 12.00 GBP Ada Reyes"),
        ("GBP", "Your refund of £35.00 from Hill Boots is on your card", "refund 35.00 GBP Hill Boots"),
        ("GBP", "You transferred £80.00 to your Holiday Pot", "transfer 80.00 GBP"),
        (
            "GBP", "You paid £9.00 at CALL OF THE WILD. Not you? Call us. Never share your OTP",
            "expense 9.00 GBP CALL OF THE WILD"
        ),
        ("CAD", "A purchase of $14.05 was made at MAPLE DINER", "expense 14.05 CAD MAPLE DINER"),
        ("NOK", "Du har betalt 1 249,00 kr hos Fjellsport", "expense 1249.00 NOK Fjellsport"),
        (
            "EUR", "Paiement de 1\u{202F}020,50\u{A0}€ chez ATELIER BLANC. Solde : 88,10 €",
            "expense 1020.50 EUR ATELIER BLANC"
        ),
        (
            "INR", "A/c XX204 debited by 1,10,250.00 on 18-12-26 to ravi.k@okbank. Avl Bal Rs.9,100.20",
            "expense 110250.00 INR ravi.k@okbank"
        ),
        (
            "KES", "TLK3D8Q1AB Confirmed. Ksh640.00 paid to MAMA NJERI. Transaction cost, Ksh7.00.",
            "expense 640.00 KES MAMA NJERI"
        ),
        ("KWD", "Purchase of KWD 2.375 at SOUQ CORNER", "expense 2.375 KWD SOUQ CORNER"),
        ("SAR", "شراء\nمبلغ: ٤٥٫٥٠ ريال\nلدى: NAKHLA", "expense 45.50 SAR NAKHLA"),
        ("JPY", "ご利用金額：１，２８０円\nご利用先：さくら書店", "expense 1280 JPY さくら書店"),
        (
            "USD",
            "<html><style>p{}</style><p>You made a purchase</p><table><tr><td>Merchant</td><td>B&amp;B HARDWARE</td></tr><tr><td>Amount</td><td>&#36;22.10</td></tr></table>",
            "expense 22.10 USD B&B HARDWARE"
        ),
        ("GBP", "Your payment of £20.00 to Fern Books was declined", "declined"),
        ("GBP", "Tap to approve your payment of £86.00 to Fern Books", "approval"),
        ("GBP", "Ada Reyes has requested £15.00", "request"),
        ("GBP", "Get up to £100 when you spend £500. T&Cs apply", "offer"),
        ("GBP", "Your balance is £412.90", "notice"),
        ("PLN", "Przelew 75,00 PLN, podaj kod 481-220", "code"),
        ("GBP", "Something about £12.00 and the thing that we talked about last time", "notice"),
        ("GBP", "New card transaction", "doubtful"),
        ("GBP", "You spent £86.20 on Groceries this week", "notice"),
        ("GBP", "Spend £50 at Tesco and get £5 back", "offer"),
        ("GBP", "Your £23.50 payment to Fern Books was cancelled", "doubtful"),
        ("GBP", "Enter 665544 on the website to pay £22 to Fern Books", "code"),
        ("GBP", "You spent £20.00 at Card Factory", "expense 20.00 GBP Card Factory"),
        ("GBP", "You spent £20.00 at Pets at Home on Friday", "expense 20.00 GBP Pets at Home"),
        ("ETB", "Credited with ETB 600.00 from Selam Abera with Ref No FT25133K8Q2", "income 600.00 ETB Selam Abera"),
        (
            "INR", "Fern Pension Trust has received Rs 900.00 from your A/c 2210",
            "expense 900.00 INR Fern Pension Trust"
        ),
        ("GBP", "£18 from Jo Eubanks", "income 18.00 GBP Jo Eubanks"),
        ("EUR", "Pagaste 120,00 EUR a la tarjeta de crédito *4410 desde la cuenta *7702", "transfer 120.00 EUR"),
        ("GBP", "Everyday Card|Olive Yard\n£16.40", "expense 16.40 GBP Olive Yard"),
        ("INR", "Rs.700.00 sent from A/c 8163 to Anil Rao. Bal:Rs.1940.22CR", "expense 700.00 INR Anil Rao"),
        ("ZAR", "R240,00 paid to a/c **1188. Avail R900,10", "doubtful"),
        ("GBP", "Your card was used. Balance £900.00, next instalment £50.00", "doubtful"),
        ("AED", "A failed purchase of AED 20.00 has been credited to you. Balance AED 95.10", "doubtful"),
        ("AED", "A failed txn of AED 20.00 has been credited to you. Balance AED 95.10", "refund 20.00 AED"),
        ("UAH", "Purchase at KIOSK. Sum:-84.60 UAH", "expense 84.60 UAH KIOSK"),
        ("MXN", "Pagaste $400.00 a tu tarjeta de crédito", "transfer 400.00 MXN"),
        ("SAR", "Purchase\nAmount: USD 8.00 (SAR 30.08)\nAt: Fern Books", "expense 8.00 USD Fern Books charged 30.08"),
        ("GBP", "£8.00 at Uber Eats", "expense 8.00 GBP Uber Eats"),
        ("NGN", "Credit\nAmt: NGN8,000.00\nAcc: 102****44\nBal: NGN9,100.00", "income 8000.00 NGN"),
        ("GBP", "You've topped up £30.00", "transfer 30.00 GBP"),
        ("GBP", "Refund -£6.00 on your purchase at Fern Books", "refund 6.00 GBP Fern Books"),
        ("GBP", "Payment declined|£9.00 at Fern Books. There wasn’t enough money in your account", "declined"),
        ("USD", "You cashed out $60.00 to your bank", "transfer 60.00 USD"),
        ("GBP", "£25.00 was withdrawn from your Rainy day pot", "transfer 25.00 GBP"),
        ("GBP", "You spent £4.20 at Fern Books. Add money to keep spending", "doubtful"),
        ("GBP", "Rs.500 debited from A/c XX1234 to Swiggy", "expense 500.00 INR Swiggy"),
    ]

    static func read(_ text: String, main: String) throws -> Reading {
        let parts = text.split(separator: "|", maxSplits: 1).map(String.init)
        return Reading(
            try BankMessage(text: parts.last ?? "", title: parts.count == 2 ? parts[0] : ""),
            context: ReadingContext(mainCurrency: try Currency(named: main), received: Day(number: 20_261_221)))
    }

    @Test(arguments: samples)
    func reads(main: String, text: String, expected: String) throws {
        let found =
            switch try Self.read(text, main: main).verdict {
            case .ruledOut(let reason): reason.rawValue
            case .doubtful: "doubtful"
            case .payment(let payment):
                [
                    payment.kind.rawValue, payment.amount?.decimalText, payment.amount?.currency.code,
                    payment.descriptor.nonEmpty, payment.charged.map { "charged \($0.decimalText)" },
                ]
                .compactMap(\.self).joined(separator: " ")
            }
        #expect(found == expected)
    }

    @Test(arguments: [
        ("on 19/12/26 at 7:05 PM", "2026-12-19 19:05"), ("on 12/20/2026", "2026-12-20 "),
        ("on 03/11/2026", "2026-11-03 "),
        ("on 2-Dec-26 08:15:09", "2026-12-02 08:15"), ("on November 30, 2026", "2026-11-30 "), ("on 2027-02-01", " "),
    ])
    func readsWhen(words: String, expected: String) throws {
        let payment = try Self.read("You paid £5.00 at Fern Books \(words)", main: "GBP").bestGuess
        #expect("\(payment.day?.description ?? "") \(payment.time?.description ?? "")" == expected)
    }

    @Test(arguments: [1, 2] as [UInt64])
    func noMutationCrashesIt(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let pool = Self.samples.map { Array($0.1.unicodeScalars) }
        let odd = Array("<>&;.,:/-*#@|\n 0919999999999999999£\u{301}\u{200F}\u{0}ǅﬃ٣年원".unicodeScalars)
        for _ in 0..<2500 {
            var text = pool.randomElement(using: &random)!
            for _ in 0..<Int.random(in: 1...6, using: &random) {
                let start = Int.random(in: 0...text.count, using: &random)
                let source = Bool.random(using: &random) ? odd : pool.randomElement(using: &random)!
                let piece = source.dropFirst(Int.random(in: 0..<source.count, using: &random)).prefix(
                    Int.random(in: 0...20, using: &random))
                text.replaceSubrange(
                    start..<min(text.count, start + Int.random(in: 0...30, using: &random)), with: piece)
            }
            let reading = try Self.read(
                String(String.UnicodeScalarView(text)), main: ["GBP", "JPY", "ZAR"].randomElement(using: &random)!)
            if case .payment(let payment) = reading.verdict { #expect(try #require(payment.amount).minorUnits > 0) }
            #expect(reading.safeToKeep.text.unicodeScalars.count <= reading.text.tokens.scalars.count)
            if let amount = reading.bestGuess.amount {
                #expect(
                    reading.shape(readAs: Entry(amount: amount, day: .earliest, source: .capture))?.isLearnt != false)
            }
        }
    }

    @Test(arguments: ["1 ", "£1 at A ", "<a", "to your ", "otp 1234 ", "元"])
    func aRepetitiveMessageEndsAndAnOversizedOneIsRefused(piece: String) throws {
        let text = String(repeating: piece, count: BankMessage.maximumBytes / piece.utf8.count)
        let reading = try Self.read(text, main: "GBP")
        _ = reading.verdict
        #expect(reading.text.count <= 6000)
        #expect(throws: Problem.self) { try BankMessage(text: text + text) }
    }

    @Test func everySectionOfTheVocabularyIsKnown() {
        for file in Asset.all(in: "words/messages") {
            let lines = WordList(file.bytes).lines
            #expect(lines.allSatisfy { Cue(rawValue: $0.section) != nil || $0.section == "currencies" }, "\(file.path)")
            #expect([0, 12].contains(lines.count { $0.section == "months" }), "\(file.path)")
        }
    }
}
