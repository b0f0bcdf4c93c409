import Core
import Phrases

extension PhraseProblem: Worded {
    var words: String {
        switch self {
        case .tooLong(let limit):
            "That is more than \(limit) characters. Say it in fewer words."
        case .vagueAmount(let written):
            "How much is \(written.quoted)? Write the whole amount in digits."
        case .noAmountInPhrase(let text):
            "There is no amount in \(text.quoted). Put one in, as in “4.50 coffee”."
        case .rivalAmounts(let rivals):
            """
            The amount could be \(rivals.listed(with: "or")). Write only the amount with a currency or with \
            decimals, or give the rest with --note.
            """
        case .priceOfOneOrAll:
            "That could be the price of one or of all. Write the total, and give the count with --note."
        case .wordOrCurrency(let code, let main):
            "\(code) could be a word or a currency. Say which with --currency \(code) or --currency \(main)."
        case .noAmount:
            "There is no amount. Type one, such as 4.50."
        case .notAnAmount(let text):
            "\(text.quoted) is not an amount. Type digits, such as 4.50."
        case .negativeAmount:
            "An amount has no minus sign. For money that came back, make the entry a refund."
        case .thousandsOrDecimals(let text, let currency):
            """
            \(text.quoted) could mean thousands, or more decimals than \(currency) has. Write it with no thousands \
            mark, or with \(currency.decimals) decimals.
            """
        case .notADate(let text):
            "\(text.quoted) is not a date. Try yesterday, friday, 21 dec or 2026-12-21."
        }
    }
}
