import Core
import Foundation
import Merchants

/// What a message can be. The corpus's labels are these names, and the weights stand in this order.
package enum Meaning: String, CaseIterable, Sendable {
    case expense, income, refund
    case transferOut = "transfer-out"
    case transferIn = "transfer-in"
    case code, declined, approval, future, request, offer, notice

    /// Nil for a payment.
    package var objection: RuledOut? { RuledOut(rawValue: rawValue) }

    /// Nil for no payment.
    package var kind: Entry.Kind? {
        self == .transferOut || self == .transferIn ? .transfer : Entry.Kind(rawValue: rawValue)
    }
}

/// Whether a message is a payment, and of which kind.
extension Reading {
    /// The chance of each meaning, the likeliest first.
    func weighMeanings() -> [(meaning: Meaning, chance: Float)] {
        let scores = context.model.meaning.sum(meaningFeatures(isNamed: false))
        let odds = Meaning.allCases.indices.map { exp(scores[$0] - scores.max()) }
        let total = odds.reduce(0, +)
        return zip(Meaning.allCases, odds).map { ($0, $1 / total) }.sorted { $0.1 > $1.1 }
    }

    package func meaningFeatures(isNamed: Bool) -> Features {
        var features = Features(isNamed: isNamed)
        var traits = traits
        if let name { traits.know(name, as: "NAME") }
        if let paid { traits.know(paid.amount.tokens, as: "PAID") }
        describeWhole(traits, in: &features)
        describeCues(in: &features)
        describeOutline(traits, in: &features)
        describeWords(traits, in: &features)
        features.removeRepeats()
        return features
    }

    /// The word of direction that is nearest to the amount.
    private var verb: Atom {
        let place = paid?.amount.figure.lowerBound ?? 0
        func distance(_ mark: MarkedText.Mark) -> Int {
            let start = mark.tokens.lowerBound
            return abs(start - place) + (text.sentences[start] == text.sentences[place] ? 0 : 20)
        }
        return cues.filter { $0.cue.saysDirection && !isInRemark($0) }.min { distance($0) < distance($1) }.map {
            Atom($0.cue)
        } ?? "none"
    }

    /// Whether it is among the payer's own words: in quotes, or after a label such as "Reference:".
    private func isInRemark(_ mark: MarkedText.Mark) -> Bool {
        let start = mark.tokens.lowerBound
        guard start > paid?.amount.figure.lowerBound ?? 0 else { return false }
        let sentence = (0..<start).reversed().prefix { text.sentences[$0] == text.sentences[start] }
        let quotes = sentence.count { text.tokens.isSymbol($0, in: "\"“”„«»「」") }
        return quotes % 2 == 1 || sentence.contains { text.has(.remark, at: $0) }
    }

    private func describeWhole(_ traits: TokenTraits, in features: inout Features) {
        let verb = verb
        let sign: Atom = paid?.amount.sign.map { $0 == .out ? "minus" : "plus" } ?? "none"
        let nameLead =
            name.map { traits[traits[$0.lowerBound - 1].isSymbol ? $0.lowerBound - 2 : $0.lowerBound - 1].role }
            ?? "none"
        features.add("any")
        features.add("verb", verb)
        features.add("sign", sign)
        features.add("sign-verb", sign, verb)
        features.add("name-lead", nameLead, verb)
        features.add("length", Atom(about: text.count / 6), verb)
        features.add("card-ending", Atom(hasCardEnding), verb)
        features.add("moment", Atom(moments.day != nil), Atom(moments.time != nil))
        features.add(
            "code", Atom(!possibleCodes.isEmpty), Atom(cues.contains { $0.cue == .code || $0.cue == .codeword }))
        for amount in amounts where amount.figure != paid?.amount.figure {
            features.add("other", Atom(bytes: amount.role.rawValue.utf8), verb)
        }
        if let name {
            let merchant = Merchant(descriptor: text.tokens.text(name))
            features.add("shop", Atom(merchant.category != nil), verb, sign)
        }
        guard let amount = paid?.amount else { return features.add("no-amount") }
        features.add("paid", Atom(bytes: amount.role.rawValue.utf8), Atom(amount.currencyTokens != nil))
        features.add("paid-lead", amount.lead.map { Atom($0.cue) } ?? "none")
        features.add("round", Atom(amount.money.minorUnits % (50 * amount.money.currency.unit) == 0))
    }

    private func describeCues(in features: inout Features) {
        var earlier: [Cue] = []
        for mark in cues {
            let cue = Atom(mark.cue)
            if isInRemark(mark) { features.add("cue-remark", cue, verb) }
            features.add("cue", cue)
            features.add("cue-zone", cue, text.zone(of: mark.tokens.lowerBound, around: paid?.amount))
            features.add("cue-length", cue, Atom(mark.tokens.count > 1))
            guard !earlier.contains(mark.cue) else { continue }
            if earlier.isEmpty { features.add("cue-first", cue) }
            for other in earlier { features.add("cue-after", Atom(other), cue) }
            earlier.append(mark.cue)
        }
    }

    /// The order of what is known in it, such as `spent PAID at your savings`.
    private func describeOutline(_ traits: TokenTraits, in features: inout Features) {
        let verb = verb
        var last: Atom = "EDGE"
        var lastButOne: Atom = "EDGE"
        var preposition: Atom = "none"
        for index in 0..<text.count where traits[index].isKnown && !text.isFooter[index] {
            let role = traits[index].role
            guard role != last, role != "common", role != "stop", role != "WHEN" else { continue }
            features.add("known", role)
            features.add("outline", last, role)
            features.add("outline-3", lastButOne, last, role)
            features.add("led", preposition, role, verb)
            if role == "at" || role == "at-shop" || role == "from" { preposition = role }
            lastButOne = last
            last = role
        }
    }

    private func describeWords(_ traits: TokenTraits, in features: inout Features) {
        var last: Atom = "EDGE"
        var lastButOne: Atom = "EDGE"
        for index in 0..<text.count where !text.isFooter[index] {
            let own = traits[index]
            let isOwnWord = own.role != "NAME" && own.role != "PAID" && own.role != "MONEY" && own.role != "WHEN"
            let word = isOwnWord ? own.word : own.role
            features.add("word", word)
            if index < text.titleCount { features.add("word-title", word) }
            guard word != last, !own.isSymbol else { continue }
            features.add("word-pair", last, word)
            if text.tokens.all[index].isUnspaced { features.add("word-triple", lastButOne, last, word) }
            lastButOne = last
            last = word
            let letters = text.tokens.all[index].letters
            if isOwnWord, letters.count > 4, text.tokens.sort(index) == .word {
                features.add("word-stem", Atom(letters: text.tokens.letters[letters].prefix(4)))
                features.add("word-long-stem", Atom(letters: text.tokens.letters[letters].prefix(6)))
                features.add("word-ending", Atom(letters: text.tokens.letters[letters].suffix(3)))
            }
        }
    }
}
