import Core
import Phrases

extension Reading {
    /// Whether the message is a payment, and what it says of it.
    package var verdict: Verdict {
        if holdsCode { return .ruledOut(.code) }
        let candidates = paidAmounts
        guard let paid = choose(among: candidates) ?? chargedFee else { return verdictWithoutAmount }
        let kind = kind(of: paid)
        var payment = payment(of: kind.kind, paid: paid)
        if kind.kind == .transfer {
            payment.direction = paid.sign ?? (first(.income) == nil && !speaksOfCreditCard ? .out : .in)
        }

        let objection = objection(to: paid, isRefund: kind.kind == .refund)
        if let objection, objection.isSure { return .ruledOut(objection.reason) }
        let doubt =
            objection.map { "it may be \($0.reason.explanation)" } ?? kind.doubt
            ?? doubt(about: paid, among: candidates)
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

    /// "A fee of £5 was charged" is itself the payment.
    private var chargedFee: Amount? {
        amounts.first { fee in
            fee.role == .fee && !fee.money.isZero
                && cues.contains { $0.cue.saysDirection && isInSentence(of: fee, $0.tokens.lowerBound) }
        }
    }

    func payment(of kind: Entry.Kind, paid: Amount?) -> Payment {
        var payment = Payment()
        payment.kind = kind
        payment.direction = kind.direction ?? .out
        payment.amount = paid?.money
        payment.descriptor = name(for: kind, near: paid).map { text.tokens.text($0.tokens).oneLine } ?? ""
        (payment.day, payment.time) = (moments.day, moments.time)
        guard let paid else { return payment }
        // Of one payment in two currencies, the foreign one is what was paid and the other what was charged.
        let twin = paidAmounts.first {
            $0.money.currency != paid.money.currency && $0.currencyTokens != nil && !isExchangeRate($0)
        }
        if let twin, twin.money.currency == context.mainCurrency {
            payment.charged = twin.money
        } else if let twin, paid.money.currency == context.mainCurrency, kind != .transfer {
            (payment.amount, payment.charged) = (twin.money, paid.money)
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
        let hasOnlyOtherAmounts = !amounts.isEmpty && amounts.allSatisfy { $0.role != .paid }
        let saysPaid = cues.contains { $0.cue.saysDirection || ($0.cue == .payment && !hasOnlyOtherAmounts) }
        return saysPaid ? .doubtful(withoutCodes(bestGuess), why: "it needs an amount") : .ruledOut(.noPayment)
    }

    // MARK: Kind

    private func kind(of paid: Amount) -> (kind: Entry.Kind, doubt: String?) {
        if first(.refund) != nil, paid.sign != .out || first(.spent) == nil { return (.refund, nil) }
        if first(.transfer) != nil || staysWithTheUser { return (.transfer, nil) }
        let place = paid.figure.lowerBound
        func distance(_ mark: MarkedText.Mark) -> Int {
            let apart =
                mark.tokens.lowerBound < place ? place - mark.tokens.upperBound : mark.tokens.lowerBound - place + 2
            return apart
                + (isInSentence(of: paid, mark.tokens.lowerBound) ? 0 : mark.tokens.lowerBound < place ? 20 : 40)
        }
        let nearest = cues.filter { $0.cue == .spent || $0.cue == .income }.min { distance($0) < distance($1) }
        switch paid.sign ?? nearest.map({ $0.cue == .spent ? .out : .in }) {
        case .out:
            let isHeadedAsIncome =
                paid.sign == nil && first(.income).map { $0.tokens.lowerBound < text.titleCount } == true
            return (.expense, isHeadedAsIncome ? "its title and its text disagree" : nil)
        case .in: return (kindOfMoneyIn(paid), nil)
        case nil: return kindWithoutDirection(paid)
        }
    }

    /// Money that goes to the user's savings, or from one thing of theirs to another, or pays off their credit card.
    private var staysWithTheUser: Bool {
        func leadsToOwn(_ mark: MarkedText.Mark) -> Bool {
            !text.isFooter[mark.tokens.lowerBound]
                && text.grammar(startingAt: mark.tokens.upperBound).contains { $0.cue == .own && $0.rank <= 1 }
        }
        let destinations = text.grammar.filter { $0.cue == .at && leadsToOwn($0) }
        guard !destinations.isEmpty, first(.income) == nil else { return false }
        let named = destinations.flatMap {
            ($0.tokens.upperBound..<$0.tokens.upperBound + 7).flatMap(text.grammar(startingAt:))
        }
        if first(.spent) == nil || first(.payment) != nil, named.contains(where: { $0.cue == .card && $0.rank == 0 }),
            !namesMerchant
        {
            return true
        }
        return !namesMerchant
            && (named.contains { $0.cue == .savings } || text.grammar.contains { $0.cue == .from && leadsToOwn($0) })
    }

    /// Money that comes to a credit card is a repayment or a refund, never income.
    private func kindOfMoneyIn(_ paid: Amount) -> Entry.Kind {
        let isPayment = first(.payment) != nil
        let hasPayer = name(for: .income, near: paid).map { if case .from = $0.origin { true } else { false } } ?? false
        if speaksOfCreditCard { return isPayment && !hasPayer ? .transfer : .refund }
        let isToCard = text.grammar.contains { $0.cue == .card && !text.isFooter[$0.tokens.lowerBound] }
        return isToCard && isPayment && !hasPayer ? .transfer : .income
    }

    private var speaksOfCreditCard: Bool {
        amounts.contains { $0.role == .limit }
            || text.grammar.contains { $0.cue == .card && $0.rank == 0 && !text.isFooter[$0.tokens.lowerBound] }
    }

    private func kindWithoutDirection(_ paid: Amount) -> (kind: Entry.Kind, doubt: String?) {
        let unsure = "it does not say which way the money went"
        let namesCard =
            text.grammar.contains { $0.cue == .own } && (hasCardEnding || amounts.contains { $0.role == .balance })
        // "£4.50 at Pret" needs no verb. "Spend £50 at Tesco" has one, which is not a report.
        let wordsBefore = text.tokens.all[min(text.titleCount, paid.tokens.lowerBound)..<paid.tokens.lowerBound].filter
        { $0.sort == .word }
        let isLedByName = wordsBefore.allSatisfy { $0.casing != .lower } && !text.has(.at, at: paid.tokens.upperBound)
        let isTerse =
            (wordsBefore.isEmpty || isLedByName) && text.tokens.all[text.titleCount...].count { $0.sort == .word } <= 12
        let isPayment = first(.payment) != nil
        func leadsToAccount(_ cue: Cue) -> Bool {
            text.grammar.contains {
                $0.cue == cue
                    && (text.has(.own, at: $0.tokens.upperBound) || text.has(.own, at: $0.tokens.upperBound + 1))
            }
        }
        if leadsToAccount(.from), leadsToAccount(.at) { return (.transfer, "it may be a move between your accounts") }
        switch name(for: .expense, near: paid)?.origin {
        case .at, .label:
            return (.expense, isPayment || namesCard || isTerse || paid.lead != nil ? nil : "it may not be a payment")
        case .from: return (isPayment ? .income : .expense, unsure)
        case .title, .leftover, .subject:
            return (.expense, isPayment || namesCard || (isTerse && paid.hasMarks) ? nil : unsure)
        case nil: return (.expense, unsure)
        }
    }

    private var hasCardEnding: Bool {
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

    // MARK: Doubts

    private static let reasons: [Cue: RuledOut] = [
        .declined: .declined, .code: .code, .approve: .approval, .future: .future, .request: .request, .offer: .offer,
        .notice: .notice,
    ]

    /// A cue against the message. One that comes after a complete report of a payment is an afterthought.
    private func objection(to paid: Amount, isRefund: Bool) -> (reason: RuledOut, isSure: Bool)? {
        let report = cues.first {
            $0.cue.saysDirection
                && ($0.tokens.lowerBound < paid.tokens.upperBound || isInSentence(of: paid, $0.tokens.lowerBound))
        }
        let reportEnd =
            amounts.first { $0.role != .paid && $0.tokens.lowerBound > paid.tokens.lowerBound }?.tokens.lowerBound
            ?? text.count
        let hasBalance = amounts.contains { $0.role == .balance || $0.role == .limit }
        let looksBooked = hasBalance || hasCardEnding || moments.time != nil
        var unsure: RuledOut?
        for mark in cues {
            guard let reason = Self.reasons[mark.cue] else { continue }
            let place = mark.tokens.lowerBound
            let isAfterthought =
                report != nil && place >= paid.tokens.upperBound
                && (!isInSentence(of: paid, place) || place > reportEnd)
            let followsReport = report.map { $0.tokens.lowerBound < place } ?? false
            switch reason {
            case .declined where isRefund: continue
            case .declined: return (reason, true)
            case .approval where isAfterthought && hasBalance, .code: unsure = isAfterthought ? unsure : reason
            case .approval: return (reason, true)
            case .offer where isAfterthought: unsure = looksBooked ? unsure : reason
            case _ where isAfterthought: continue
            case .future where mark.tokens.count > 1 || !followsReport || text.tokens.all[place].casing == .none:
                return (reason, true)
            case .request, .future: if followsReport, looksBooked { unsure = reason } else { return (reason, true) }
            default: if report != nil, followsReport || looksBooked { unsure = reason } else { return (reason, true) }
            }
        }
        return unsure.map { ($0 == .code ? .approval : $0, false) }
    }

    private func doubt(about paid: Amount, among candidates: [Amount]) -> String? {
        let next = amounts.first { $0.tokens.lowerBound > paid.tokens.lowerBound }?.tokens.lowerBound ?? text.count
        if cues.contains(where: {
            $0.cue == .doubt && $0.tokens.lowerBound < next && isInSentence(of: paid, $0.tokens.lowerBound)
        }) {
            return "it may be a summary, a reward or a cancellation"
        }
        if paid.role == .fee, amounts.contains(where: { $0.role == .paid && !$0.money.isZero }) {
            return "it may be only a fee"
        }
        if paid.currencyTokens == nil, paid.lead == nil, paid.sign == nil,
            candidates.count > 1 || first(.spent) ?? first(.income) == nil
        {
            return "the amount has no currency"
        }
        // A second payment has a party of its own; "you've spent £12 today" has none.
        let rival = candidates.first { other in
            other.money.currency == paid.money.currency && other.money != paid.money
                && other.lead?.cue.saysDirection == true
                && (isInSentence(of: paid, other.figure.lowerBound)
                    || introduced.contains { isInSentence(of: other, $0.tokens.lowerBound) })
        }
        return rival == nil ? nil : "it has more than one amount"
    }
}
