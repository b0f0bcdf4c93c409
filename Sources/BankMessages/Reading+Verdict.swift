extension Reading {
    static let objections: [Cue: RuledOut] = [
        .declined: .declined, .code: .code, .approve: .approval, .future: .future, .request: .request, .offer: .offer,
        .notice: .notice,
    ]

    /// Whether the message is a payment, and what it says of it.
    package var verdict: Verdict {
        if holdsCode { return .ruledOut(.code) }
        guard let paid else { return verdictWithoutAmount }
        let objection = meanings.lazy.compactMap(\.meaning.objection).first ?? .notice
        if chanceOfNoPayment >= context.model.surenessToIgnore { return .ruledOut(objection) }
        return sureness >= context.model.surenessToBook
            ? .payment(bestGuess) : .doubtful(withoutCodes(bestGuess), why: doubt(about: paid))
    }

    /// The best that can be made of it as a payment.
    package var bestGuess: Payment {
        let meaning = likeliestPayment.meaning
        var payment = Payment()
        payment.kind = meaning.kind ?? .expense
        payment.direction = payment.kind.direction ?? (meaning == .transferIn ? .in : .out)
        payment.descriptor = name.map { text.tokens.text($0).oneLine } ?? ""
        payment.day = moments.day
        payment.time = moments.time
        guard let paid else { return payment }
        (payment.amount, payment.charged) = money(paidAs: paid.amount)
        return payment
    }

    /// The chance that the best guess has the right kind and amount.
    package var sureness: Float {
        let kind = likeliestPayment.meaning.kind
        // A bare figure among words that no bank uses may be anything.
        guard let paid, paid.amount.currencyTokens != nil || !cues.isEmpty else { return 0 }
        return paid.sureness * meanings.filter { $0.meaning.kind == kind }.reduce(0) { $0 + $1.chance }
    }

    package var chanceOfNoPayment: Float { meanings.filter { $0.meaning.kind == nil }.reduce(0) { $0 + $1.chance } }

    private var likeliestPayment: (meaning: Meaning, chance: Float) {
        meanings.first { $0.meaning.kind != nil } ?? meanings[0]
    }

    /// By what it would be if the best guess were wrong.
    private func doubt(about paid: Paid) -> Uncertainty {
        let kind = likeliestPayment.meaning.kind
        let rival = meanings.first { $0.meaning.kind != kind } ?? meanings[0]
        if paid.amount.currencyTokens == nil, cues.isEmpty { return Uncertainty(.noCurrency) }
        if 1 - paid.sureness > rival.chance { return Uncertainty(amounts.count > 1 ? .severalAmounts : .mayBeBalance) }
        if let objection = rival.meaning.objection {
            return objection == .code
                ? Uncertainty(.mayBeNoPayment) : Uncertainty(.objection, detail: objection.rawValue)
        }
        return switch rival.meaning.kind {
        case .transfer: Uncertainty(.mayBeTransfer)
        case .refund: Uncertainty(.mayBeRefund)
        default: Uncertainty(kind == .transfer || kind == .refund ? .mayBeOtherKind : .noDirection)
        }
    }

    /// No model is needed: with no amount nothing can be booked.
    private var verdictWithoutAmount: Verdict {
        if let reason = cues.lazy.compactMap({ Self.objections[$0.cue] }).first { return .ruledOut(reason) }
        let saysPaid = cues.contains { $0.cue.saysDirection || $0.cue == .payment }
        return saysPaid ? .doubtful(withoutCodes(bestGuess), why: Uncertainty(.noAmount)) : .ruledOut(.noPayment)
    }
}
