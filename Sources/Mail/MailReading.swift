import BankMessages
import Core
import Foundation
import Merchants

/// What a mail is: a bank's alert, a shop's receipt, or no payment.
package struct MailReading {
    package enum Finding {
        /// Cut down to what a notification would say, for the reader of messages.
        case alert(BankMessage, isFromBank: Bool)
        case receipt(ShopReceipt)
        case nothing(RuledOut)
    }

    /// For a forward, the mail within it.
    package let letter: Letter
    package let isForward: Bool
    package let finding: Finding

    /// - Parameter now: Stands in for a date that is missing.
    package init(_ outer: Letter, mainCurrency: Currency, now: Date, zone: TimeZone) throws {
        func context(of letter: Letter) -> ReadingContext {
            ReadingContext(mainCurrency: mainCurrency, received: Day(letter.sent ?? now, in: zone))
        }
        let inner = try outer.forwarded(context: context(of: outer), zone: zone)
        isForward = inner != nil
        letter = inner ?? outer
        finding = try MailBody(letter, context: context(of: letter)).finding()
    }
}

extension Letter {
    /// `Elm Bank <alerts@elm.example>`.
    package var sender: String { name.isEmpty ? address : "\(name) <\(address)>" }
}

/// A mail's lines, read.
struct MailBody {
    let letter: Letter
    let context: ReadingContext
    let sender: MailLine
    let subject: MailLine
    let lines: [MailLine]

    init(_ letter: Letter, context: ReadingContext) throws {
        self.letter = letter
        self.context = context
        sender = try MailLine([letter.sender], context: context)
        subject = try MailLine([letter.subject], context: context)
        var lines: [MailLine] = []
        for cells in letter.lines {
            let line = try MailLine(cells, context: context)
            // A narrow layout stacks each value under its label.
            if let label = lines.last, label.isBareLabel,
                line.isLoneFigure || (label.text.hasSuffix(":") && label.wordCount <= 3 && cells.count == 1)
            {
                lines[lines.count - 1] = try MailLine(label.cells + cells, context: context)
            } else {
                lines.append(line)
            }
        }
        self.lines = lines
    }

    /// The subject, and the lines in which a mail says what it is.
    var opening: [MailLine] { [subject] + lines.prefix(8) }

    var wallet: Parties.Bank? { Parties.bank(in: letter.name, isAppName: true).flatMap { $0.isWallet ? $0 : nil } }

    /// By its sender's name, or by telling of an account and not of an order.
    private var isFromBank: Bool {
        guard wallet == nil else { return false }
        if sender.has(.bank) || Parties.bank(in: letter.name) != nil { return true }
        guard subject.mark(.receipt, .refund, .unpaid) == nil else { return false }
        let givesBalance = lines.contains { $0.reading.balance?.isZero == false && !$0.has(.unpaid) }
        let namesCardAndShop =
            lines.contains(where: \.reading.hasCardEnding) && lines.contains(where: \.reading.labelsMerchant)
        return givesBalance || (namesCardAndShop && orderNumber.isEmpty)
    }

    func finding() throws -> MailReading.Finding {
        if !isFromBank {
            if let reason = objection { return .nothing(reason) }
            if let receipt = ShopReceipt(in: self) { return .receipt(receipt) }
            // An advert is full of prices.
            if wallet == nil, lines.flatMap(\.figures).count(where: \.namesCurrency) > 5 { return .nothing(.offer) }
        }
        return .alert(try alert(), isFromBank: isFromBank || wallet != nil)
    }
}
