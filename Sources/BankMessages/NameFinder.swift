import Core
import Merchants
import Phrases

/// A run of tokens that could name the other party.
struct Name {
    enum Origin {
        /// After "Merchant:".
        case label
        /// After "at" or "to". Rank 0 is the language's surest such word.
        case at(rank: Int)
        case from
        /// Before a postposition, or before a verb, as in "Ada sent you".
        case subject
        case title
        /// Words that nothing else accounts for.
        case leftover
    }

    let tokens: Range<Int>
    let origin: Origin
}

/// Finds what could be the merchant, the payee or the payer.
struct NameFinder {
    private let text: MarkedText
    private let edges: NameEdges
    /// The letters of the app's name, which is the bank's and no merchant's.
    private let app: String

    private var tokens: Tokens { text.tokens }

    init(text: MarkedText, amounts: [Amount], moments: Moments, app: String) {
        self.text = text
        self.app = app.folded.filter(\.isLetter)
        edges = NameEdges(text: text, amounts: amounts, moments: moments)
    }

    /// Those that a label, a preposition or an @ leads to.
    func introduced() -> [Name] {
        let led = text.grammar.filter { !edges.isSpokenFor($0.tokens.lowerBound) }.compactMap { mark in
            if mark.cue == .merchant {
                name(afterLabel: mark)
            } else if mark.cue == .at || mark.cue == .from {
                name(afterPreposition: mark)
            } else {
                nil
            }
        }
        let signs = tokens.all.indices.filter { tokens.symbol($0) == "@" && !tokens.isGlued($0) }
        return led
            + signs.compactMap { name(after: $0, mayBeSmall: true) }.map { Name(tokens: $0, origin: .at(rank: 0)) }
    }

    /// Those that stand on their own, the title among them.
    func unintroduced() -> [Name] {
        var names: [Name] = []
        var index = 0
        while index < text.count {
            let opensTitle = index == 0 && text.titleCount > 0
            let range = standsAlone(index) ? name(from: index, mayBeSmall: opensTitle, isLed: false) : nil
            if let range {
                names.append(
                    Name(tokens: range, origin: origin(ofUnintroduced: range)))
            }
            index = range?.upperBound ?? index + 1
        }
        return names
    }

    private func name(afterLabel label: MarkedText.Mark) -> Name? {
        let first = tokens.all[label.tokens.lowerBound]
        let end = label.tokens.upperBound
        let hasColon = tokens.isSymbol(end, in: ":-=]】") || (tokens.symbol(end) == "." && tokens.symbol(end + 1) == ":")
        let isField = hasColon || first.startsLine || first.isUnspaced
        return name(after: end - 1, mayBeSmall: hasColon).map {
            Name(tokens: $0, origin: isField ? .label : .at(rank: 1))
        }
    }

    private func name(afterPreposition mark: MarkedText.Mark) -> Name? {
        let last = mark.tokens.upperBound - 1
        let hasColon = tokens.symbol(last + 1) == ":"
        // "A/c" and "d'Epargne" hold no preposition. Scripts without capitals do join theirs to the name.
        guard !tokens.isGlued(last + 1) || hasColon || tokens.all[last].casing == .none else { return nil }
        // Nor is the U of "PEKARNA U LIPY" one.
        let isAmongCapitals =
            last > 0 && tokens.all[last - 1...last].allSatisfy { $0.casing == .upper } && !edges.isSpokenFor(last - 1)
        guard !isAmongCapitals || edges.isAllOneCase || tokens.all[last].letters.count > 1 else { return nil }
        // Straight after the amount, the surest preposition can lead to nothing but the shop.
        let isSurest = mark.cue == .at && mark.rank == 0 && mark.tokens.count == 1 && edges.isSpokenFor(last - 1)
        let shop = isSurest && tokens.all[last].casing == .lower ? edges.capitalisedRun(from: last + 1) : nil
        let mayBeSmall = hasColon || (isSurest && tokens.all[last].letters.count > 1) || isSmallChain(after: last)
        let range = shop ?? name(after: last, mayBeSmall: mayBeSmall)
        return range.map { Name(tokens: $0, origin: mark.cue == .at ? .at(rank: mark.rank) : .from) }
    }

    /// Some chains write their names in small letters, as dm and bp do.
    private func isSmallChain(after preposition: Int) -> Bool {
        let next = preposition + 1
        guard edges.isSpokenFor(preposition - 1), tokens.sort(next) == .word, tokens.all[next].casing == .lower,
            text.grammar(startingAt: next).isEmpty
        else { return false }
        return Merchant(descriptor: tokens.text(next..<next + 1)).isChain
    }

    /// The name that a token leads to, past any punctuation. Only a label reaches to the next line.
    private func name(after leader: Int, mayBeSmall: Bool) -> Range<Int>? {
        var start = leader + 1
        while start - leader <= 4, tokens.sort(start) == .symbol, !edges.isSpokenFor(start) { start += 1 }
        guard start < text.count else { return nil }
        let isLabelled = tokens.symbol(start - 1) == ":" || tokens.all[leader].startsLine
        return isLabelled || !tokens.all[start].startsLine
            ? name(from: start, mayBeSmall: mayBeSmall, isLed: true) : nil
    }

    private func name(from start: Int, mayBeSmall: Bool, isLed: Bool) -> Range<Int>? {
        guard edges.canStart(at: start, mayBeSmall: mayBeSmall, isLed: isLed) else { return nil }
        let end = edges.end(ofNameFrom: start, isLed: isLed)
        let range = edges.trimmed(start..<end)
        let words = range.filter { tokens.sort($0) == .word }.map(tokens.folded)
        if words.isEmpty { return isLed && tokens.all[start].letters.count >= 9 ? range : nil }

        let letters = words.joined()
        let saysBank = words.contains { $0.hasSuffix("bank") || $0.hasPrefix("banc") || $0.hasPrefix("bank") }
        let isTheApp =
            letters.count >= 3 && app.contains(letters.hasSuffix("app") ? String(letters.dropLast(3)) : letters)
        guard letters.count >= 2, !isTheApp, tokens.folded(end) != "bank", isLed || !saysBank,
            !isReference(range, isLed: isLed)
        else { return nil }

        // "HDFC Bank A/c" and "Monzo Mastercard" are the user's, but "AHMED RAZA AC# 4412" is somebody.
        let isOwn =
            text.has(.own, at: end) && text.sentences[end] == text.sentences[start] && tokens.all[end].spacesBefore < 2
        let isSomebody =
            isLed && !saysBank && !edges.isAllOneCase && range.count > 1
            && tokens.all[range].allSatisfy { $0.casing == .upper }
        return !isOwn || isSomebody ? range : nil
    }

    /// A few letters fused with digits, such as UCE4K9R2WB.
    private func isReference(_ range: Range<Int>, isLed: Bool) -> Bool {
        let digits = tokens.all[range].reduce(0) { $0 + ($1.sort == .number ? $1.letters.count : 0) }
        let isOneWord = range.dropFirst().allSatisfy(tokens.isGlued) && !range.contains { tokens.symbol($0) == "@" }
        return isOneWord && digits >= 3 && tokens.all[range.lowerBound].letters.count < (isLed ? 4 : 7)
    }

    private func standsAlone(_ index: Int) -> Bool {
        let token = tokens.all[index]
        // "7-Eleven".
        let isNumbered =
            token.sort == .number && token.place.count <= 2 && !token.isGlued && tokens.symbol(index + 1) == "-"
            && tokens.sort(index + 2) == .word
        // "Visa Sapphire" and "your Monzo" name the card.
        let namesCard = !token.startsLine && token.spacesBefore < 2 && text.has(.own, at: index - 1)
        // The rest of a reference, or a unit.
        let hangsOnNumber = token.isGlued && tokens.sort(index - 1) == .number && !edges.isSpokenFor(index - 1)
        return (token.sort == .word || isNumbered) && !namesCard && !hangsOnNumber && text.mark(covering: index) == nil
            && !edges.isGrammar(index)
    }

    /// Whether it is all that the title says.
    private func isTitle(_ range: Range<Int>) -> Bool {
        guard range.lowerBound < text.titleCount else { return false }
        let rest = tokens.all[range.upperBound..<max(range.upperBound, text.titleCount)]
        return !rest.contains { $0.sort == .word }
            && !(0..<range.lowerBound).contains { text.mark(covering: $0) != nil }
    }

    private func isSubject(_ range: Range<Int>) -> Bool {
        let next = range.upperBound + (tokens.isSymbol(range.upperBound, in: ".'’") ? 1 : 0)
        if text.has(.after, at: next) { return true }
        // One word, such as "has", may come before the verb.
        return tokens.sort(next) == .word
            && (next...next + 1).contains { place in
                [.income, .refund].contains(text.mark(covering: place)?.cue)
                    && text.sentences[place] == text.sentences[range.lowerBound]
            }
    }

    private func origin(ofUnintroduced range: Range<Int>) -> Name.Origin {
        if isTitle(range) { .title } else if isSubject(range) { .subject } else { .leftover }
    }
}
