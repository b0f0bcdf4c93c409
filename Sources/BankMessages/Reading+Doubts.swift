import Core

/// What speaks against a message being a payment, or against trusting how it was read.
extension Reading {
    static let reasons: [Cue: RuledOut] = [
        .declined: .declined, .code: .code, .approve: .approval, .future: .future, .request: .request, .offer: .offer,
        .notice: .notice,
    ]

    /// A cue against the message. One that comes after a complete report of a payment is an afterthought.
    func objection(to paid: Amount, isRefund: Bool) -> (reason: RuledOut, isSure: Bool)? {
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
            case .declined where first(.income).map { $0.tokens.lowerBound > place } == true: unsure = reason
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

    func doubt(about paid: Amount, among candidates: [Amount]) -> Uncertainty.Sort? {
        let next = amounts.first { $0.tokens.lowerBound > paid.tokens.lowerBound }?.tokens.lowerBound ?? text.count
        if cues.contains(where: {
            $0.cue == .doubt && $0.tokens.lowerBound < next && isInSentence(of: paid, $0.tokens.lowerBound)
        }) {
            return .mayBeSummary
        }
        if paid.role == .fee, amounts.contains(where: { $0.role == .paid && !$0.money.isZero }) {
            return .mayBeFee
        }
        if paid.currencyTokens == nil, paid.lead == nil, paid.sign == nil,
            candidates.count > 1 || first(.spent) ?? first(.income) == nil
        {
            return .noCurrency
        }
        // The payment comes before the balance, unless it has a verb of its own.
        let followsOther = amounts.contains {
            $0.role != .paid && !$0.money.isZero && $0.tokens.upperBound <= paid.tokens.lowerBound
        }
        let hasOwnVerb =
            paid.sign != nil || paid.lead?.cue.saysDirection == true || paid.lead?.cue == .amount
            || text.mark(covering: paid.tokens.upperBound)?.cue.saysDirection == true
        if followsOther, !hasOwnVerb { return .mayBeBalance }
        let hasAnyParty =
            text.grammar.contains { $0.cue == .own } || amounts.count > 1 || name(for: .expense, near: paid) != nil
        if !hasAnyParty, first(.refund) ?? first(.transfer) ?? first(.topup) ?? first(.income) == nil,
            moments.time == nil
        {
            return .noPayee
        }
        // A second payment has a party of its own; "you've spent £12 today" has none.
        let rival = candidates.first { other in
            other.money.currency == paid.money.currency && other.money != paid.money
                && other.lead?.cue.saysDirection == true
                && introduced.contains {
                    isInSentence(of: other, $0.tokens.lowerBound) && $0.tokens.lowerBound > other.figure.lowerBound
                }
        }
        return rival == nil ? nil : .severalAmounts
    }
}
