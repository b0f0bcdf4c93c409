import Core
import Phrases

extension Reading {
    /// Whether the message is a payment, and what it says of it.
    package var verdict: Verdict {
        if holdsCode { return .ruledOut(.code) }
        let candidates = paidAmounts
        guard let paid = choose(among: candidates) ?? mislabelled else { return verdictWithoutAmount }
        let kind = kind(of: paid)
        var payment = payment(of: kind.kind, paid: paid)
        if kind.kind == .transfer {
            payment.direction = paid.sign ?? (first(.income) == nil && !isToCreditCard ? .out : .in)
        }

        let objection = objection(to: paid, isRefund: kind.kind == .refund)
        if let objection, objection.isSure { return .ruledOut(objection.reason) }
        let doubt =
            objection.map { Uncertainty(.objection, detail: $0.reason.rawValue) }
            ?? (kind.doubt ?? doubt(about: paid, among: candidates)).map { Uncertainty($0) }
        return doubt.map { .doubtful(withoutCodes(payment), why: $0) } ?? .payment(payment)
    }

    /// The best that can be made of a message that a person says is a payment.
    package var bestGuess: Payment {
        let paid = choose(among: paidAmounts)
        return payment(of: paid.map { kind(of: $0).kind } ?? .expense, paid: paid)
    }

    func choose(among candidates: [Amount]) -> Amount? {
        candidates.first { amount in
            amount.lead != nil || amount.sign != nil || text.has(.at, at: amount.tokens.upperBound)
                || cues.contains { $0.cue.saysDirection && isInSentence(of: amount, $0.tokens.lowerBound) }
        } ?? candidates.first
    }

    /// In "a fee of £5 was charged" and "charge over your limit: £300", the labelled figure is itself the payment.
    private var mislabelled: Amount? {
        amounts.first { amount in
            let isCandidate = amount.role == .fee || (amount.role == .limit && amounts.count == 1 && hasCardEnding)
            return isCandidate && !amount.money.isZero
                && cues.contains { $0.cue.saysDirection && isInSentence(of: amount, $0.tokens.lowerBound) }
        }
    }

    func payment(of kind: Entry.Kind, paid: Amount?) -> Payment {
        var payment = Payment()
        payment.kind = kind
        payment.direction = kind.direction ?? .out
        payment.amount = paid?.money
        payment.descriptor = name(for: kind, near: paid).map { text.tokens.text($0.tokens).oneLine } ?? ""
        payment.day = moments.day
        payment.time = moments.time
        guard let paid else { return payment }
        // Of one payment in two currencies, the foreign one is what was paid and the other what was charged.
        let twin = paidAmounts.first {
            $0.money.currency != paid.money.currency && $0.currencyTokens != nil && !isExchangeRate($0)
        }
        if let twin, twin.money.currency == context.mainCurrency {
            payment.charged = twin.money
        } else if let twin, paid.money.currency == context.mainCurrency, kind != .transfer {
            payment.amount = twin.money
            payment.charged = paid.money
        }
        return payment
    }

    private func isExchangeRate(_ amount: Amount) -> Bool {
        text.tokens.isSymbol(amount.tokens.upperBound, in: "=/")
            && amount.money.minorUnits == amount.money.currency.unit
            || text.tokens.symbol(amount.tokens.lowerBound - 1) == "="
                && amounts.contains { $0.money.minorUnits == $0.money.currency.unit }
    }

    private var verdictWithoutAmount: Verdict {
        if let reason = cues.lazy.compactMap({ Self.reasons[$0.cue] }).first { return .ruledOut(reason) }
        let hasOnlyOtherAmounts = !amounts.isEmpty && amounts.allSatisfy { $0.role != .paid && $0.role != .limit }
        let saysPaid = cues.contains { $0.cue.saysDirection || ($0.cue == .payment && !hasOnlyOtherAmounts) }
        return saysPaid ? .doubtful(withoutCodes(bestGuess), why: Uncertainty(.noAmount)) : .ruledOut(.noPayment)
    }

    package var hasCardEnding: Bool {
        let tokens = text.tokens
        return tokens.all.indices.contains { index in
            tokens.integer(index) != nil && (3...5).contains(tokens.all[index].place.count) && isCardEnding(index)
        }
    }

    func isCardEnding(_ index: Int) -> Bool {
        text.tokens.isSymbol(index - 1, in: "*•·#…")
            || (index > 0 && text.tokens.isMask(index - 1))
            || (text.tokens.symbol(index - 1) == "." && text.tokens.symbol(index - 2) == ".")
            || text.grammar.contains {
                $0.cue == .own && (index - 1...index).contains($0.tokens.upperBound)
                    && ($0.tokens.upperBound == index || text.tokens.sort(index - 1) == .symbol) && $0.rank > 1
            }
    }
}
