import Core
import Phrases

/// Which way the money went. Verbs say most; where it came from and went to checks them.
extension Reading {
    typealias Judgement = (kind: Entry.Kind, doubt: Uncertainty.Sort?)

    func kind(of paid: Amount) -> Judgement {
        if describes(paid, as: .refund), !isTakenFromUser(paid) { return (.refund, nil) }
        if describes(paid, as: .transfer) || staysWithTheUser || isTopUp || isSplitTransfer(around: paid) {
            return (.transfer, nil)
        }
        if let sign = paid.sign { return (sign == .out ? .expense : kindOfMoneyIn(paid), nil) }
        guard let verb = nearestVerb(to: paid) else { return kindWithoutVerb(paid) }
        if verb.cue == .income {
            // "The failed payment has been credited" is money coming back.
            if let failure = first(.declined), failure.tokens.lowerBound < verb.tokens.lowerBound,
                amounts.contains(where: { $0.role == .balance })
            {
                return (.refund, nil)
            }
            let next = verb.tokens.upperBound
            if isOwnPaymentArriving(verb) { return (.expense, nil) }
            if text.has(.at, at: next), !leadsToOwn(.at),
                introduced.contains(where: { $0.tokens.lowerBound == next + 1 })
            {
                return (.expense, .mayBeAnothers)
            }
            // "The fund has received £50 from your account."
            let isSomeoneElses = hasSubject(verb) && leadsToOwn(.from) && !leadsToOwn(.at)
            return (isSomeoneElses ? .expense : kindOfMoneyIn(paid), nil)
        }
        // "Tessa paid your request", and "£35 from Callum: sent from his phone".
        let isPaidByAnother = hasSubject(verb) && isPossessive(at: verb.tokens.upperBound)
        let isFromAnother = verb.tokens.lowerBound > paid.tokens.upperBound && isFollowedByPayer(paid)
        if isPaidByAnother || (isFromAnother && !leadsToOwn(.from) && !namesMerchant) { return (.income, nil) }
        if let income = first(.income), income.tokens.lowerBound < text.titleCount {
            return (.expense, .titleDisagrees)
        }
        // "Paid to a/c 6492" does not say whose account that is.
        let next = verb.tokens.upperBound + 1
        let isToAnAccount =
            text.has(.at, at: next - 1) && text.has(.own, at: next) && !isPossessive(at: next)
            && !text.has(.card, at: next)
        // With no merchant, money that goes to a credit card may be paying it off.
        if !namesMerchant, text.has(.at, at: paid.tokens.upperBound),
            text.grammar(startingAt: paid.tokens.upperBound + 2).contains(where: { $0.cue == .card && $0.rank == 0 })
        {
            return (.expense, .mayBeRepayment)
        }
        return (.expense, isToAnAccount && !leadsToOwn(.from) && !namesMerchant ? .noDirection : nil)
    }

    /// A minus and a word of spending outweigh a word of refund, unless only the refund comes before the amount: some
    /// cards write a cancelled purchase with a minus, since it lowers what is owed.
    private func isTakenFromUser(_ paid: Amount) -> Bool {
        func leads(_ cue: Cue) -> Bool { first(cue).map { $0.tokens.lowerBound < paid.tokens.lowerBound } ?? false }
        return paid.sign == .out && first(.spent) != nil && (leads(.spent) || !leads(.refund))
    }

    /// In "You spent £4 at Pret. Add money to keep spending", the second sentence is about something else.
    private func describes(_ paid: Amount, as cue: Cue) -> Bool {
        guard let mark = first(cue) else { return false }
        let isLater = text.sentences[mark.tokens.lowerBound] > text.sentences[paid.figure.lowerBound]
        let isPurchase = namesShop && cues.contains { $0.cue == .spent && isInSentence(of: paid, $0.tokens.lowerBound) }
        return !(isLater && isPurchase)
    }

    private var namesShop: Bool { introduced.contains { if case .at(rank: 0) = $0.origin { true } else { false } } }

    /// A phone's top-up is spending, and has the phone's number.
    private var isTopUp: Bool {
        guard first(.topup) != nil, first(.spent) == nil, !namesMerchant else { return false }
        return !text.tokens.all.indices.contains {
            (9...13).contains(text.tokens.all[$0].place.count) && text.tokens.text($0..<$0 + 1).isDigits
        }
    }

    /// "You cashed out $120 to your bank" has its amount in the middle of the phrase.
    private func isSplitTransfer(around paid: Amount) -> Bool {
        let start = paid.tokens.lowerBound
        let end = paid.tokens.upperBound
        guard !namesShop, start > 0, end < text.count, isInSentence(of: paid, start - 1), isInSentence(of: paid, end)
        else { return false }
        let before = max(0, start - 5)..<start
        let joined = Tokens(text.tokens.text(before) + " " + text.tokens.text(end..<min(text.count, end + 6)))
        return Vocabulary.builtIn.index.matches(in: joined).contains {
            $0.value.cue == .transfer && $0.tokens.lowerBound < before.count && $0.tokens.upperBound > before.count
        }
    }

    /// "Your transfer of £50 has been credited to the account of Ada Reyes."
    private func isOwnPaymentArriving(_ verb: MarkedText.Mark) -> Bool {
        let next = verb.tokens.upperBound
        guard text.has(.at, at: next), !isPossessive(at: next + 1), !text.has(.own, at: next + 1) else { return false }
        return cues.contains { mark in
            mark.cue == .payment && mark.tokens.upperBound < next
                && (1...2).contains { isPossessive(at: mark.tokens.lowerBound - $0) }
        }
    }

    var isToCreditCard: Bool {
        let cards = words(.card)
        return cards.contains { $0.rank == 0 } || (!cards.isEmpty && amounts.contains { $0.role == .limit })
    }

    private func nearestVerb(to paid: Amount) -> MarkedText.Mark? {
        let place = paid.figure.lowerBound
        func distance(_ mark: MarkedText.Mark) -> Int {
            let isBefore = mark.tokens.lowerBound < place
            let apart = isBefore ? place - mark.tokens.upperBound : mark.tokens.lowerBound - place + 2
            guard !isInSentence(of: paid, mark.tokens.lowerBound) else { return apart }
            return apart + (isBefore ? 20 : 40)
        }
        // The CR of "Bal 19,407.22 CR" is the balance's.
        let balanceEnds = amounts.filter { $0.role != .paid }.map(\.tokens.upperBound)
        let verbs = cues.filter {
            ($0.cue == .spent || $0.cue == .income) && !balanceEnds.contains($0.tokens.lowerBound)
        }
        return verbs.min { distance($0) < distance($1) }
    }

    /// Money that goes to the user's savings, or from one thing of theirs to another, or pays off their credit card.
    private var staysWithTheUser: Bool {
        guard first(.income) == nil else { return false }
        func follows(_ preposition: MarkedText.Mark, within reach: Int) -> [MarkedText.Mark] {
            let start = preposition.tokens.upperBound
            return (start..<start + reach).flatMap(text.grammar(startingAt:))
        }
        let destinations = words(.at).filter { isPossessive(at: $0.tokens.upperBound) }
        let isToSavings = destinations.flatMap { follows($0, within: 7) }.contains { $0.cue == .savings }
        // A savings account pays shops too, so what comes from one must go to nobody.
        let isFromPot = words(.from).filter { isPossessive(at: $0.tokens.upperBound) }.flatMap {
            follows($0, within: 4)
        }
        .contains { $0.cue == .savings && $0.rank > 1 }
        guard !namesMerchant else {
            return isToSavings && !namesShop && !hasCardEnding && destinations.count == words(.at).count
        }
        if isToSavings || isFromPot { return true }
        if !destinations.isEmpty, words(.from).contains(where: { isPossessive(at: $0.tokens.upperBound) }) {
            return true
        }

        // A card that is paid, and not paid with: money goes to it, and either comes from an account or buys nothing.
        let cards = words(.at).flatMap { follows($0, within: isPossessive(at: $0.tokens.upperBound) ? 7 : 2) }.filter {
            $0.cue == .card
        }
        let comesFromAccount = words(.from).contains { preposition in
            let next = follows(preposition, within: 2)
            return next.contains { $0.cue == .own } && !next.contains { $0.cue == .card }
        }
        let buysNothing =
            first(.spent) == nil
            && words(.at).contains { $0.rank <= 2 && follows($0, within: 2).contains { $0.cue == .card } }
        let isCreditCard = cards.contains { $0.rank == 0 }
        return (isCreditCard && (comesFromAccount || (!destinations.isEmpty && first(.payment) != nil)))
            || (buysNothing && first(.payment) != nil && words(.own).count > 2)
    }

    /// Money that comes to a credit card is a repayment or a refund, never income.
    private func kindOfMoneyIn(_ paid: Amount) -> Entry.Kind {
        let hasPayer = name(for: .income, near: paid).map { if case .from = $0.origin { true } else { false } } ?? false
        if !words(.card).isEmpty, first(.payment) != nil, !hasPayer { return .transfer }
        return isToCreditCard ? .refund : .income
    }

    /// With no verb, only a message that is short or plainly a card's is trusted.
    private func kindWithoutVerb(_ paid: Amount) -> Judgement {
        if let credit = first(.credit) {
            let opens = credit.tokens.lowerBound == 0 || text.tokens.all[credit.tokens.lowerBound].startsLine
            let isSure = credit.tokens.lowerBound < paid.tokens.lowerBound && (opens || leadsToOwn(.at)) && !namesShop
            if isSure || first(.payment) == nil { return (kindOfMoneyIn(paid), isSure ? nil : .noDirection) }
        }
        if leadsToOwn(.from), leadsToOwn(.at) { return (.transfer, .mayBeTransfer) }
        let body = text.tokens.all.indices[text.titleCount...].filter {
            text.tokens.sort($0) == .word && !text.isFooter[$0]
        }
        let smallWords = body.filter {
            text.tokens.all[$0].casing == .lower
                || (text.tokens.all[$0].casing == .none && !text.tokens.all[$0].isUnspaced)
        }
        let isPayment = cues.contains {
            $0.cue == .payment
                && ($0.tokens.lowerBound < paid.tokens.upperBound || isInSentence(of: paid, $0.tokens.lowerBound))
        }
        let namesCard = !words(.own).isEmpty && (hasCardEnding || amounts.contains { $0.role == .balance })

        // "£4.50 at Pret" needs no verb. "Spend £50 at Tesco" has one, which is not a report.
        let before = body.filter { $0 < paid.tokens.lowerBound }
        let isLedByName =
            !smallWords.contains { $0 < paid.tokens.lowerBound && !text.has(.common, at: $0) }
            && !text.has(.at, at: paid.tokens.upperBound)
        let isTerse = (before.isEmpty || (isLedByName && before.count <= 4)) && body.count <= 12

        switch name(for: .expense, near: paid)?.origin {
        case .at:
            let isSure = isTerse || ((isPayment || namesCard) && smallWords.count <= 25)
            return (.expense, isSure ? nil : .mayBeNoPayment)
        case .label:
            let isSure = isPayment || ((namesCard || paid.lead != nil) && smallWords.count <= 3)
            return (.expense, isSure ? nil : .noDirection)
        case .from:
            return (.income, isTerse && isFollowedByPayer(paid) ? nil : .noDirection)
        case .title where namesCard:
            return (.expense, isTerse || isPayment ? nil : .noDirection)
        case .title, .leftover, .subject:
            let isSure =
                (isTerse && paid.hasMarks) || (isPayment && smallWords.count <= 8)

            return (.expense, isSure ? nil : .noDirection)
        case nil:
            return (.expense, .noDirection)
        }
    }

    /// The little words of one sort, outside the boilerplate.
    private func words(_ cue: Cue) -> [MarkedText.Mark] {
        text.grammar.filter { $0.cue == cue && !text.isFooter[$0.tokens.lowerBound] }
    }

    private func isPossessive(at index: Int) -> Bool {
        text.grammar(startingAt: index).contains { $0.cue == .own && $0.rank <= 1 }
    }

    /// Whether "from" or "to" is followed by something of the user's.
    private func leadsToOwn(_ preposition: Cue) -> Bool {
        words(preposition).contains {
            text.has(.own, at: $0.tokens.upperBound) || text.has(.own, at: $0.tokens.upperBound + 1)
        }
    }

    private func isFollowedByPayer(_ paid: Amount) -> Bool {
        let next = paid.tokens.upperBound
        return text.grammar(startingAt: next).contains { $0.cue == .from && $0.rank == 0 }
            && introduced.contains { $0.tokens.lowerBound == next + 1 }
    }

    /// Whether two capitalised words or more, and no figure or word for the user, open the verb's sentence.
    private func hasSubject(_ verb: MarkedText.Mark) -> Bool {
        let start = verb.tokens.lowerBound
        let opening = (0..<start).reversed().prefix { text.sentences[$0] == text.sentences[start] }
        let names = opening.filter { text.tokens.all[$0].casing != .lower }
        return names.count >= 2 && opening.count - names.count <= 1 && text.tokens.all[start].casing == .lower
            && names.allSatisfy { text.tokens.sort($0) == .word && text.grammar(startingAt: $0).isEmpty }
    }
}
