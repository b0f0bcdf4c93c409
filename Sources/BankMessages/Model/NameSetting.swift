import Core
import Merchants
import Phrases

/// What the rest of a message says about whether each token is part of a name.
struct NameSetting {
    private let text: MarkedText
    /// For each token, the nearest one on either side that has a known role, or that has another shape.
    private var knownBefore: [Int] = []
    private var knownAfter: [Int]
    private var runStarts: [Int] = []
    private var runEnds: [Int]
    /// Whether the lists have it as a chain's or a bank's, or the app is called so.
    private var listings: [Atom]
    /// The first word that says which way the money went.
    private let verb: Atom
    /// Whether capitals tell anything.
    private let hasSmallLetters: Atom
    /// Whether a label or a preposition leads to a name anywhere in it.
    private let hasLedName: Atom

    init(of reading: Reading, traits: TokenTraits) {
        let text = reading.text
        self.text = text
        verb = text.marks.first { $0.cue.saysDirection }.map { Atom($0.cue) } ?? "none"
        hasSmallLetters = Atom(text.tokens.all.contains { $0.casing == .lower })
        hasLedName = Atom(
            text.grammar.contains { mark in
                let next = traits[mark.tokens.upperBound].isSymbol ? mark.tokens.upperBound + 1 : mark.tokens.upperBound
                let isName =
                    next < text.count && !traits[next].isKnown && text.tokens.sort(next) == .word
                    && text.tokens.all[next].casing != .lower
                return [.at, .merchant, .from].contains(mark.cue) && isName && !text.isFooter[next]
            })
        knownAfter = Array(repeating: text.count, count: text.count)
        runEnds = knownAfter
        listings = Array(repeating: "none", count: text.count)
        func goesOn(at index: Int) -> Bool {
            guard index > 0, index < text.count, traits[index].gap != "line", traits[index].gap != "wide" else {
                return false
            }
            return [index - 1, index].allSatisfy {
                text.tokens.sort($0) == .word && text.tokens.all[$0].casing == text.tokens.all[index].casing
            }
        }
        for index in 0..<text.count {
            knownBefore.append(index == 0 || traits[index - 1].isKnown ? index - 1 : knownBefore[index - 1])
            runStarts.append(goesOn(at: index) ? runStarts[index - 1] : index)
        }
        for index in (0..<text.count).dropLast().reversed() {
            knownAfter[index] = traits[index + 1].isKnown ? index + 1 : knownAfter[index + 1]
            runEnds[index] = goesOn(at: index + 1) ? runEnds[index + 1] : index + 1
        }
        let app = Tokens(reading.message.app)
        let appWords = app.all.filter { $0.sort == .word }.map { Atom(letters: app.letters[$0.letters]) }
        for name in Merchant.chainNames(in: text.tokens) { for index in name { listings[index] = "chain" } }
        for name in Parties.bankNames(in: text.tokens) { for index in name { listings[index] = "bank" } }
        for index in 0..<text.count where appWords.contains(traits[index].word) { listings[index] = "app" }
    }

    func describe(_ index: Int, _ traits: TokenTraits, paid: Amount?, in features: inout Features) {
        let own = traits[index]
        let lead = traits[knownBefore[index]]
        let next = traits[knownAfter[index]]
        let start = runStarts[index]
        let end = runEnds[index]
        let opener = traits[traits[start - 1].isSymbol && traits[start].gap != "line" ? start - 2 : start - 1]
        let zone = zone(of: index, paid: paid)
        features.add("lead", lead.role, Atom(about: index - knownBefore[index]))
        features.add("lead-verb", lead.role, verb)
        features.add("word-lead", lead.word, verb)
        features.add("next", next.role, Atom(about: knownAfter[index] - index))
        features.add("between", lead.role, next.role, own.shape)
        features.add("run", Atom(about: end - start), own.shape, hasSmallLetters)
        features.add("run-edges", traits[start].gap, traits[end].gap, zone)
        features.add("run-opener", opener.role, traits[start - 1].shape, own.shape)
        features.add("word-opener", opener.word)
        features.add("run-closer", traits[end].role, traits[end].gap, own.shape)
        features.add("word-closer", traits[end].word)
        features.add("run-last", traits[end - 1].role, Atom(index == end - 1))
        features.add("word-run-last", traits[end - 1].word)
        features.add("word-run-first", traits[start].word)
        features.add("zone", zone, own.shape, hasLedName)
        features.add("zone-verb", zone, verb, own.role)
        features.add("listed", listings[index], zone)
        features.add("listed-shape", listings[index], own.shape, Atom(own.isKnown))
        features.add("opened", opener.role, own.shape, Atom(start == knownBefore[index] + 1))
        features.add("known", Atom(own.isKnown), own.shape, hasSmallLetters)
        guard let paid else { return }
        let follows = index >= paid.tokens.upperBound
        let distance = follows ? start - paid.tokens.upperBound : paid.tokens.lowerBound - end
        features.add("from-paid", Atom(follows), Atom(about: distance), hasLedName)
    }

    private func zone(of index: Int, paid: Amount?) -> Atom {
        guard index < text.titleCount else { return text.zone(of: index, around: paid) }
        return text.marks.first.map { $0.tokens.lowerBound < text.titleCount } == true ? "cued-title" : "title"
    }
}

extension MarkedText {
    /// Where a token stands, seen from the payment's amount.
    func zone(of index: Int, around paid: Amount?) -> Atom {
        if isFooter[index] { return "footer" }
        if index < titleCount { return "title" }
        guard let place = paid?.figure.lowerBound else { return "text" }
        if sentences[index] == sentences[place] { return index < place ? "before" : "after" }
        return index < place ? "earlier" : "later"
    }
}
