import BankMessages
import Core
import Foundation
import Mail
import Testing

struct ReadingTests {
    /// A semicolon ends a line, and a bar a table's cell.
    private func read(_ subject: String, _ body: String, from name: String = "Fern Books") throws -> String {
        var letter = Letter()
        letter.name = name
        letter.address = "hello@sender.example"
        letter.subject = subject
        letter.lines = body.split(separator: ";").map { $0.split(separator: "|").map(String.init) }
        let now = Day(number: 20_261_221).date
        switch try MailReading(letter, mainCurrency: .gbp, now: now, zone: .gmt).finding {
        case .receipt(let receipt): return "receipt \(receipt.payment.amount?.decimalText ?? "")"
        case .nothing: return "nothing"
        case .alert(let message, _):
            let reading = Reading(message, context: ReadingContext(mainCurrency: .gbp, received: Day(now, in: .gmt)))
            guard case .payment(let payment) = reading.verdict else { return "nothing" }
            return "alert \(payment.amount?.decimalText ?? "") \(payment.descriptor)"
        }
    }

    @Test func aReceiptCountsItsTotalAfterDiscountAndDelivery() throws {
        let body = "Thank you for your order;Atlas|£30.00;Subtotal|£30.00;Discount|-£3.00;Delivery|£2.50;Total|£29.50"
        #expect(try read("Your receipt", body) == "receipt 29.50")
    }

    @Test func anAlertsTableIsReadWithoutItsBalance() throws {
        let body =
            "A purchase was made with your card ending 4821;Merchant|OLIVE YARD;Amount|£41.40;Available balance|£812.00"
        #expect(try read("Card transaction alert", body, from: "Elm Bank") == "alert 41.40 OLIVE YARD")
    }

    @Test(arguments: [
        ("Your order has shipped", "Your parcel is on its way;Order total|£29.50"),
        ("Invoice 2041", "Amount due|£120.00;Please pay by 14 January"),
        ("Our winter sale", "Save up to 40%;Atlases from £9.99;Unsubscribe"),
    ])
    func noticesAreNoPayment(subject: String, body: String) throws { #expect(try read(subject, body) == "nothing") }
}
