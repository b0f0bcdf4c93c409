import Core
import Phrases

extension PhraseProblem: Worded {
    var words: String {
        switch self {
        case .tooLong(let limit):
            tr("That is more than \(limit) characters. Say it in fewer words.")
        case .vagueAmount(let written):
            tr("How much is \(written.quoted)? Write the whole amount in digits.")
        case .noAmountInPhrase(let text):
            tr("There is no amount in \(text.quoted). Put one in, as in “4.50 coffee”.")
        case .rivalAmounts(let rivals):
            tr(
                """
                The amount could be \(rivals.listed(with: "or")). Write only the amount with a currency or with \
                decimals, or give the rest with --note.
                """)
        case .priceOfOneOrAll:
            tr("That could be the price of one or of all. Write the total, and give the count with --note.")
        case .wordOrCurrency(let code, let main):
            tr("\(code) could be a word or a currency. Say which with --currency \(code) or --currency \(main).")
        case .noAmount:
            tr("There is no amount. Type one, such as 4.50.")
        case .notAnAmount(let text):
            tr("\(text.quoted) is not an amount. Type digits, such as 4.50.")
        case .sumIsNoAmount(let text):
            tr("\(text.quoted) does not come to an amount above zero. Check the sum.")
        case .dayOrSum(let text):
            tr(
                "\(text.quoted) could be a day or a sum. For a day add an amount; for a sum write decimals, as in 12.00/3."
            )
        case .negativeAmount:
            tr("An amount has no minus sign. For money that came back, make the entry a refund.")
        case .thousandsOrDecimals(let text, let currency):
            tr(
                """
                \(text.quoted) could mean thousands, or more decimals than \(currency) has. Write it with no thousands \
                mark, or with \(currency.decimals) decimals.
                """)
        case .notADate(let text):
            tr("\(text.quoted) is not a date. Try yesterday, friday, 21 dec or 2026-12-21.")
        }
    }
}
