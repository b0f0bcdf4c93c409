import Core
import Foundation
import Phrases

/// The figure that a model takes for the payment's.
struct Paid {
    let amount: Amount
    /// From 0 to 1.
    let sureness: Float
}

/// Which figure is the payment.
extension Reading {
    /// A figure that the model gives less than this is worse than none.
    private static let scoreOfNone: Float = -3

    /// Every figure that could be it: the amounts, and the whole numbers that nothing marks as money.
    func findCandidates() -> [Amount] {
        let tokens = text.tokens
        let bare = tokens.all.indices.compactMap { index -> Amount? in
            guard let number = tokens.integer(index), !traits[index].isKnown, !isCardEnding(index),
                tokens.letters[tokens.all[index].letters.lowerBound] != 48
            else { return nil }
            let money = Money(number * context.mainCurrency.unit, context.mainCurrency)
            return Amount(
                money: money, tokens: index..<index + 1, figure: index..<index + 1, role: .unmarked, hasMarks: false)
        }
        let marked = amounts.filter { !$0.money.isZero }.prefix(Self.mostCandidates)
        return Array((marked + marked.compactMap(withoutFirstGroup) + bare).prefix(Self.mostCandidates))
    }

    /// In "SHOP 4 689.00" the 4 may be the shop's.
    private func withoutFirstGroup(_ amount: Amount) -> Amount? {
        guard amount.figure.count > 1, amount.tokens.lowerBound == amount.figure.lowerBound,
            !traits[amount.figure.lowerBound - 1].isKnown,
            text.tokens.sort(amount.figure.lowerBound - 1) == .word,
            !text.tokens.all[amount.figure.lowerBound].startsLine
        else { return nil }
        var rest = amount
        rest.figure = amount.figure.dropFirst()
        rest.tokens = amount.tokens.dropFirst()
        guard let money = try? Numeral(text.tokens.text(rest.figure))?.money(in: amount.money.currency), !money.isZero
        else { return nil }
        rest.money = money
        return rest
    }

    private static let mostCandidates = 24

    func choosePaid() -> Paid? {
        let odds = candidates.map { exp(min(60, context.model.amount.sum(features(of: $0))[0])) }
        guard let best = odds.indices.max(by: { odds[$0] < odds[$1] }) else { return nil }
        let chosen = candidates[best]
        guard chosen.role != .unmarked || odds[best] > 0.5 else { return nil }
        // A figure that is written twice, or in two currencies, is no rival to itself.
        let money = money(paidAs: chosen).amount
        let agreeing = odds.indices.filter { self.money(paidAs: candidates[$0]).amount == money }.map { odds[$0] }
        return Paid(amount: chosen, sureness: agreeing.reduce(0, +) / odds.reduce(exp(Self.scoreOfNone), +))
    }

    /// Of one payment in two currencies, the foreign one is what was paid and the other what was charged.
    func money(paidAs paid: Amount) -> (amount: Money, charged: Money?) {
        let main = context.mainCurrency
        let twin = amounts.first { other in
            let isPlain = other.role == .paid && !other.money.isZero && !text.isFooter[other.figure.lowerBound]
            return other.money.currency != paid.money.currency && other.currencyTokens != nil && isPlain
                && !isExchangeRate(other)
        }
        guard let twin else { return (paid.money, nil) }
        if twin.money.currency == main { return (paid.money, twin.money) }
        return paid.money.currency == main ? (twin.money, paid.money) : (paid.money, nil)
    }

    private func isExchangeRate(_ amount: Amount) -> Bool {
        func isOne(_ amount: Amount) -> Bool { amount.money.minorUnits == amount.money.currency.unit }
        let isLeftSide = isOne(amount) && text.tokens.isSymbol(amount.tokens.upperBound, in: "=/")
        return isLeftSide || (text.tokens.symbol(amount.tokens.lowerBound - 1) == "=" && amounts.contains(where: isOne))
    }

    func features(of amount: Amount, isNamed: Bool = false) -> Features {
        var features = Features(isNamed: isNamed)
        let start = amount.tokens.lowerBound
        let end = amount.tokens.upperBound
        let role = Atom(bytes: amount.role.rawValue.utf8)
        let hasCurrency = Atom(amount.currencyTokens != nil)
        let earlier = amounts.filter { $0.tokens.upperBound <= start }
        let plain = amounts.filter { $0.role == .paid && $0.currencyTokens != nil }
        features.add("any")
        features.add("role", role, hasCurrency, Atom(amount.hasMarks))
        features.add("shape", traits[amount.figure.lowerBound].shape, hasCurrency)
        features.add("signed", Atom(amount.sign != nil), hasCurrency)
        features.add("lead", amount.lead.map { Atom($0.cue) } ?? "none", hasCurrency)
        features.add(
            "after-plain", Atom(about: earlier.count { $0.role == .paid && $0.currencyTokens != nil }), role,
            hasCurrency)
        features.add("plain", Atom(about: plain.count), role, hasCurrency)
        features.add("place", Atom(about: earlier.count), Atom(about: amounts.count), role)
        features.add("grouped", Atom(amount.figure.count > 1), Atom(bytes: amount.money.currency.code.utf8))
        features.add("shape-1", traits[start - 1].shape, traits[start].gap, Atom(amount.figure.count > 1))
        features.add("footer", Atom(text.isFooter[start]))
        features.add("title", Atom(start < text.titleCount), hasCurrency)
        features.add("repeated", Atom(amounts.count { $0.money == amount.money } > 1))
        features.add("foreign", Atom(amount.money.currency != context.mainCurrency))
        features.add("gaps", traits[start].gap, traits[end].gap, hasCurrency)
        features.add("roles-1", traits[start - 2].role, traits[start - 1].role)
        features.add("role-1", traits[start - 1].role, hasCurrency)
        features.add("role+1", traits[end].role, hasCurrency)
        features.add("roles+1", traits[end].role, traits[end + 1].role)
        features.add("word+1", traits[end].word)
        for index in (max(0, start - 4)..<start) where text.sentences[index] == text.sentences[start] {
            features.add("word-before", traits[index].word)
        }
        for mark in text.marks where text.sentences[mark.tokens.lowerBound] == text.sentences[start] {
            features.add("cue", Atom(mark.cue), Atom(mark.tokens.lowerBound < start))
        }
        return features
    }
}
