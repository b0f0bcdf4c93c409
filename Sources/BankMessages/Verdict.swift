package enum Verdict: Equatable, Sendable {
    case payment(Payment)
    case doubtful(Payment, why: Uncertainty)
    case ruledOut(RuledOut)
}

/// Why a message is no payment. The names are stored.
package enum RuledOut: String, Sendable {
    case code, declined, approval, future, request, offer, notice, noPayment, pattern, lesson, shipping, unpaid
}

/// Why a person should look at a message before it is booked.
package struct Uncertainty: Equatable, Sendable {
    /// The names are stored.
    package enum Sort: String, Sendable {
        case mayBeSummary, mayBeFee, noCurrency, mayBeBalance, noPayee, severalAmounts, noDirection
        case mayBeAnothers, titleDisagrees, mayBeRepayment, mayBeTransfer, mayBeNoPayment, noAmount
        case unclearPhrase, twoReadings, mayBeRefund, looksDeclined, hiddenText, mayBeRecorded
        case unverifiedSender, mayBeOtherKind, contradicted, modelDiffers, totalUnconfirmed
        /// The detail is the address.
        case newSender
        /// The detail is the `RuledOut` that it may be.
        case objection
        /// The detail is the pattern's name.
        case patternWithoutAmount
    }

    package let sort: Sort
    package let detail: String

    package init(_ sort: Sort, detail: String = "") {
        self.sort = sort
        self.detail = detail
    }
}
