import Core
import Phrases

/// Where a name can begin, and where it ends. Capitals are the main guide, since names can hold any word.
struct NameEdges {
    /// Where capitals say nothing, a known word ends a name however it is written.
    let isAllOneCase: Bool
    private let text: MarkedText
    private var spokenFor: [Bool]

    private var tokens: Tokens { text.tokens }
    private static let mostTokens = 24

    init(text: MarkedText, amounts: [Amount], moments: Moments) {
        self.text = text
        spokenFor = zip(moments.covers, text.isFooter).map { $0 || $1 }
        for index in amounts.flatMap(\.tokens) { spokenFor[index] = true }
        let body = text.tokens.all[text.titleCount...]
        isAllOneCase =
            !body.contains { $0.casing == .lower } || !body.contains { $0.casing == .upper || $0.casing == .title }
    }

    /// Whether the token is part of an amount, a date or a footer.
    func isSpokenFor(_ index: Int) -> Bool { spokenFor.indices.contains(index) && spokenFor[index] }

    func isGrammar(_ index: Int) -> Bool {
        let isUnspaced = tokens.all[index].isUnspaced
        return (max(0, index - 3)...index).contains { start in
            text.grammar(startingAt: start).contains {
                $0.tokens.contains(index) && $0.cue != .months && !(isUnspaced && $0.cue == .common)
            }
        }
    }

    /// - Parameter isLed: Whether a label or a preposition leads to it.
    func canStart(at index: Int, mayBeSmall: Bool, isLed: Bool) -> Bool {
        let token = tokens.all[index]
        guard !isSpokenFor(index), !text.has(.own, at: index), !tokens.isMask(index) else { return false }
        // A telephone number, or the start of "99 Ranch".
        if token.sort == .number {
            return token.place.count >= 9 || (token.place.count <= 3 && tokens.sort(index + 1) != .number)
        }
        if token.casing == .lower {
            // "swiggy@icici" or "www.empik.com".
            let goesOn =
                tokens.sort(index + 1) == .number
                || (tokens.isSymbol(index + 1, in: "@._") && tokens.isGlued(index + 2))
            let isAddress = tokens.isGlued(index + 1) && goesOn
            return !isKnown(index) && (isAddress || ((mayBeSmall || isAllOneCase) && !isGrammar(index)))
        }
        guard isKnown(index) else { return true }
        guard token.casing != .none, !isAllOneCase else { return false }
        let isShouted = isLed && token.casing == .upper && token.letters.count >= 7
        let hasNextWord = tokens.sort(index + 1) == .word && !tokens.all[index + 1].startsLine
        return isShouted || (hasNextWord && casing(index + 1) != .lower && text.mark(covering: index + 1) == nil)
    }

    func end(ofNameFrom start: Int, isLed: Bool) -> Int {
        let limit = min(text.count, start + Self.mostTokens)
        return (start + 1..<limit).first { ends(at: $0, nameFrom: start, isLed: isLed) } ?? limit
    }

    /// Without the punctuation and small words that it ends in.
    func trimmed(_ name: Range<Int>) -> Range<Int> {
        func isLoose(_ index: Int) -> Bool {
            tokens.sort(index) == .symbol || (casing(index) == .lower && text.has(.common, at: index))
        }
        return name.lowerBound..<(name.dropFirst().last { !isLoose($0) } ?? name.lowerBound) + 1
    }

    /// "Card Factory" or "Pets at Home": two capitalised words or more that run to the sentence's end or to a small
    /// word such as "on", whatever else they could mean.
    func capitalisedRun(from start: Int) -> Range<Int>? {
        func isCapitalised(_ index: Int) -> Bool {
            casing(index) == .title && !isSpokenFor(index) && text.sentences[index] == text.sentences[start - 1]
        }
        func isLink(_ index: Int) -> Bool {
            index > start && ["&", "at", "for"].contains(tokens.folded(index)) && isCapitalised(index + 1)
        }
        var end = start
        while isCapitalised(end) || isLink(end) { end += 1 }
        guard end - start > 1 else { return nil }
        let atFullStop = tokens.symbol(end) == "." && !tokens.isGlued(end + 1) && tokens.all[end - 1].letters.count > 3
        return end == text.count || atFullStop || (casing(end) == .lower && text.has(.stop, at: end))
            ? start..<end : nil
    }

    private func ends(at index: Int, nameFrom start: Int, isLed: Bool) -> Bool {
        let token = tokens.all[index]
        if isSpokenFor(index) || text.sentences[index] != text.sentences[start] { return true }
        // Padding follows a name, except around a processor's star.
        if token.spacesBefore >= 2, tokens.symbol(index) != "*", tokens.symbol(index - 1) != "*" { return true }
        if let symbol = tokens.symbol(index) { return ends(atSymbol: symbol, index, nameFrom: start) }
        if token.sort == .number {
            let isPhoneOrReference =
                token.letters.count > 6 || tokens.letters[token.letters.lowerBound] == 48
                || tokens.isSymbol(index + 1, in: "-/")
            return !token.isGlued && isPhoneOrReference
        }
        if token.isUnspaced {
            let isMarked =
                text.mark(covering: index) != nil
                || text.grammar(startingAt: index).contains { $0.cue == .after || $0.tokens.count > 1 }
            return isMarked && (index - start > 1 || !tokens.all[start].isUnspaced)
        }
        // "Migros'ta" and "SHOP.Avl bal".
        if token.isGlued, let symbol = tokens.symbol(index - 1) {
            return text.has(.after, at: index)
                || (symbol == "." && (text.mark(covering: index) != nil || text.has(.stop, at: index)))
        }
        return ends(atWord: index, nameFrom: start, isLed: isLed)
    }

    private func ends(atSymbol symbol: Unicode.Scalar, _ index: Int, nameFrom start: Int) -> Bool {
        let isGlued = tokens.isGlued(index)
        let nameGoesOn = tokens.sort(index + 1) == .word && casing(index + 1) != .lower && !isKnown(index + 1)
        switch symbol {
        case ".":
            let isAbbreviation = tokens.all[index - 1].letters.count <= 2 && nameGoesOn
            return isGlued && !tokens.isGlued(index + 1) && !isAbbreviation
        case "-", "–", "/":
            guard isGlued else { return symbol != "/" && !nameGoesOn }
            // In a narration such as "NEFT-DEUT055-ACME LIMITED-JO BLOGGS" they part the fields.
            let followsReference = tokens.sort(index - 1) == .number && index - start > 1
            let followsLastWord =
                casing(start) == .upper && index - start > 1 && !tokens.isGlued(index - 1)
                && tokens.all[index - 1].letters.count > 3
            return followsReference || isKnown(index - 1) || (symbol == "-" && followsLastWord)
        case "*":
            return !isGlued && tokens.symbol(index + 1) == "*"
        default:
            return !"&'’#@_+".unicodeScalars.contains(symbol)
        }
    }

    private func ends(atWord index: Int, nameFrom start: Int, isLed: Bool) -> Bool {
        let token = tokens.all[index]
        let mark = text.mark(covering: index)
        let isFieldLabel =
            tokens.symbol(index + 1) == ":" && (isKnown(index) || (token.casing == .title && casing(start) == .upper))
        let namesBalance = text.mark(covering: index + 1)?.cue == .balance && Currency(tokens.folded(index)) != nil
        if isFieldLabel || namesBalance || text.has(.own, at: index) || text.has(.after, at: index) { return true }
        if token.casing == .lower, casing(start) != .lower {
            // "Pick n Pay" and "Casa de Toño" go on through a small word.
            let isLink =
                token.letters.count <= 3 && mark == nil && !text.has(.stop, at: index) && !text.has(.at, at: index)
            return !(isLink && casing(index + 1) == casing(start) && !isSpokenFor(index + 1) && !isKnown(index + 1))
        }
        guard isKnown(index) else { return !isLed && token.casing != .upper && isGrammar(index) }

        // A known word in the name's own capitals is part of it, unless it is plainly doing its job.
        let blendsIn =
            isLed && !isAllOneCase && [.upper, .title].contains(token.casing) && token.casing == casing(index - 1)
        let leadsFigure = (index + 1...index + 2).contains { isSpokenFor($0) || tokens.sort($0) == .number }
        let isTelling = mark.map { $0.tokens.count > 1 || $0.cue.labelsOtherAmount || $0.cue == .declined } ?? false
        return !blendsIn || leadsFigure || isTelling
    }

    private func casing(_ index: Int) -> Token.Casing { index < text.count ? tokens.all[index].casing : .none }

    /// Whether the word means something to the reader.
    private func isKnown(_ index: Int) -> Bool {
        text.mark(covering: index) != nil
            || text.grammar(startingAt: index).contains { [.stop, .merchant, .own].contains($0.cue) }
    }
}
