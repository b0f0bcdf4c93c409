import Core

/// Why typed or spoken words could not be read.
package enum PhraseProblem: Sendable {
    case tooLong(limit: Int)
    case vagueAmount(String)
    case noAmountInPhrase(String)
    case rivalAmounts([String])
    case priceOfOneOrAll
    case wordOrCurrency(String, main: Currency)
    case noAmount
    case notAnAmount(String)
    case negativeAmount
    case sumIsNoAmount(String)
    case dayOrSum(String)
    case thousandsOrDecimals(String, currency: Currency)
    case notADate(String)
}

extension Problem {
    init(_ cause: PhraseProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
