import Core
import Receipts
import Testing

struct PaperReceiptTests {
    /// A bar sets a line's amount apart, on the right.
    private func read(_ text: String, in currency: Currency = .gbp) -> PaperReceipt {
        let seen = text.split(separator: ";").enumerated().flatMap { row, line in
            line.split(separator: "|").enumerated().map { column, cell in
                let word = PrintedWord(
                    String(cell), left: Double(300 * column), top: Double(30 * row), right: Double(300 * column + 200),
                    bottom: Double(30 * row + 20))
                return SeenText(level: word, frame: [])
            }
        }
        return PaperReceipt(seen, mainCurrency: currency, today: Day(number: 20_261_221))
    }

    @Test(arguments: [
        ("Nook;Tea|2.00;Bun|1.50;TOTAL|3.50;CASH|10.00;CHANGE|6.50", "3.50"),
        ("Nook;Soup|20.00;Subtotal|20.00;Tax|1.60;Total|21.60;Suggested tip 20%|4.32", "21.60"),
        ("Nook;Soup|20.00;Total|20.00;Service|2.50;Total|22.50", "22.50"),
        ("Markt;Brot|3,20;Milch|1,10;SUMME|4,30;MwSt|0,28;Gesamt|4,02|0,28|4,30", "4.30"),
    ])
    func findsWhatWasPaid(text: String, total: String) {
        #expect(read(text).total?.decimalText == total)
        #expect(read(text).isSure)
    }

    @Test(arguments: [
        ("Kiosk;CVR 10203040;Kaffe|32,00;I alt|32,00", "DKK"), ("Nook;Tea|2.00;TOTAL|2.00 EUR", "EUR"),
        ("Nook;CAD DAIRY MILK|1.20;TOTAL|1.20", "GBP"),
        ("Diner;Salem, OR 97301;Pie|4.00;TOTAL|4.00", "USD"), ("Cafe;RFC ABC010203;Pan|$40.00;TOTAL|$40.00", "MXN"),
    ])
    func aReceiptFromAbroadIsInItsOwnCurrency(text: String, code: String) {
        #expect(read(text).total?.currency.code == code)
    }

    @Test func aSpaceGroupsATotalsThousands() {
        #expect(read("Sport;Jakke|1 299,00;TOTALT|1 299,00").total?.decimalText == "1299.00")
    }

    @Test func aTotalThatCashAndChangeContradictIsAskedAbout() {
        #expect(!read("Nook;Tea|2.00;Bun|1.50;TOTAL|8.50;CASH|10.00;CHANGE|6.50").isSure)
    }

    @Test func itemsAreGivenOnlyWhereTheyAddUp() {
        #expect(read("Nook;Tea|2.00;Bun|1.50;TOTAL|3.50").items.map(\.name) == ["Tea", "Bun"])
        #expect(read("Nook;Tea|2.00;Bun|1.40;TOTAL|3.50").items.isEmpty)
    }

    @Test(arguments: [
        ("04/03/2026 17:42", "GBP", "2026-03-04"), ("04/03/26", "USD", "2026-04-03"),
        ("12 0ct 2026", "GBP", "2026-10-12"),
    ])
    func readsTheDay(line: String, code: String, day: String) throws {
        #expect(try read("Nook;\(line);TOTAL|3.50", in: Currency(named: code)).day?.description == day)
    }
}
