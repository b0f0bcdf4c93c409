import Core
import Phrases

/// A run of tokens that could name the other party.
struct Name {
    enum Origin {
        /// After "Merchant:".
        case label
        /// After "at" or "to". Rank 0 is the language's surest such word.
        case at(rank: Int)
        case from
        /// Before a postposition, or before "sent you".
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
    private let app: String
    /// Whether each token is part of an amount, a date or a footer.
    private var isSpokenFor: [Bool]
    /// Where capitals say nothing, small words must end a name however they are written.
    private let isAllOneCase: Bool

    private var tokens: Tokens { text.tokens }
    private static let longest = 24

    init(text: MarkedText, amounts: [Amount], moments: Moments, app: String) {
        self.text = text
        self.app = app.folded.filter(\.isLetter)
        isSpokenFor = zip(moments.covers, text.isFooter).map { $0 || $1 }
        for amount in amounts {
            for index in amount.tokens { isSpokenFor[index] = true }
        }
        let body = text.tokens.all[text.titleCount...]
        isAllOneCase =
            !body.contains { $0.casing == .lower } || !body.contains { $0.casing == .upper || $0.casing == .title }
    }

    /// Those that a word such as "at" leads to.
    func introduced() -> [Name] {
        text.grammar.compactMap { mark in
            guard !isSpokenFor[mark.tokens.lowerBound] else { return nil }
            let end = mark.tokens.upperBound
            switch mark.cue {
            case .merchant:
                let isLabel =
                    tokens.isSymbol(end, in: ":-=]】") || (tokens.symbol(end) == "." && tokens.symbol(end + 1) == ":")
                let startsLine =
                    tokens.all[mark.tokens.lowerBound].startsLine || tokens.all[mark.tokens.lowerBound].isUnspaced
                return name(from: end, mayBeSmall: isLabel).map {
                    Name(tokens: $0, origin: isLabel || startsLine ? .label : .at(rank: 1))
                }
            case .at, .from:
                // "A/c" and "d'Epargne" hold no preposition.
                guard !tokens.isGlued(end) || tokens.symbol(end) == ":" || tokens.all[end - 1].isUnspaced else {
                    return nil
                }
                return name(
                    from: end,
                    mayBeSmall: tokens.symbol(end) == ":"
                        || (mark.cue == .at && mark.rank == 0 && end - mark.tokens.lowerBound == 1
                            && tokens.all[end - 1].letters.count > 1 && isSpokenFor[max(0, end - 2)])
                )
                .map { Name(tokens: $0, origin: mark.cue == .at ? .at(rank: mark.rank) : .from) }
            default:
                return nil
            }
        }
            + tokens.all.indices.compactMap { index in
                tokens.symbol(index) == "@" && !tokens.isGlued(index)
                    ? name(from: index + 1, mayBeSmall: true).map { Name(tokens: $0, origin: .at(rank: 0)) } : nil
            }
    }

    /// Those that stand on their own, the title among them.
    func unintroduced() -> [Name] {
        var names: [Name] = []
        var index = 0
        while index < text.count {
            let isNumbered =
                tokens.integer(index) ?? 100 < 100 && !tokens.isGlued(index) && tokens.symbol(index + 1) == "-"
                && tokens.sort(index + 2) == .word
            guard tokens.sort(index) == .word || isNumbered, text.mark(covering: index) == nil, !isGrammar(index),
                !followsOwn(index),
                let range = name(from: index, mayBeSmall: index == 0 && text.titleCount > 0, isLed: false)
            else {
                index += 1
                continue
            }
            let isTitle =
                range.lowerBound < text.titleCount
                && !tokens.all[range.upperBound..<max(range.upperBound, text.titleCount)].contains { $0.sort == .word }
                && !(0..<range.lowerBound).contains { text.mark(covering: $0) != nil }
            let next = range.upperBound + (tokens.isSymbol(range.upperBound, in: ".'’") ? 1 : 0)
            let isSubject =
                text.has(.after, at: next)
                || (next...next + 1).contains { place in
                    [.income, .refund].contains(text.mark(covering: place)?.cue)
                        && text.sentences[place] == text.sentences[index] && tokens.sort(next) == .word
                }
            names.append(Name(tokens: range, origin: isTitle ? .title : isSubject ? .subject : .leftover))
            index = range.upperBound
        }
        return names
    }

    /// The name that starts at or just after that token, unless it is the user's own card or bank.
    private func name(from index: Int, mayBeSmall: Bool, isLed: Bool = true) -> Range<Int>? {
        if isLed, let shop = shopName(from: index) { return shop }
        var start = index
        while start - index < 4, tokens.sort(start) == .symbol, !isSpokenFor[start] { start += 1 }
        guard start < text.count, !isSpokenFor[start], canStart(at: start, mayBeSmall: mayBeSmall, isLed: isLed) else {
            return nil
        }
        if isLed, tokens.all[start].startsLine, tokens.symbol(start - 1) != ":", !tokens.all[index - 1].startsLine {
            return nil
        }
        var end = start + 1
        while end < text.count, end - start < Self.longest, !ends(at: end, nameFrom: start, isLed: isLed) { end += 1 }
        let isOwn =
            end < text.count && text.has(.own, at: end) && text.sentences[end] == text.sentences[start]
            && tokens.all[end].spacesBefore < 2
        while end > start,
            tokens.sort(end - 1) == .symbol
                || (end - start > 1 && tokens.all[end - 1].casing == .lower && text.has(.common, at: end - 1))
        { end -= 1 }
        let letters = (start..<end).filter { tokens.sort($0) == .word }.map(tokens.folded).joined()
        let saysBank = (start..<end).map(tokens.folded).contains {
            $0.hasSuffix("bank") || $0.hasPrefix("banc") || $0.hasPrefix("bank")
        }
        let isBank =
            letters.count >= 3
            && (app.contains(letters.hasSuffix("app") ? String(letters.dropLast(3)) : letters)
                || (!isLed && saysBank))
        // "AHMED RAZA AC# 4412" is somebody, but "HDFC Bank A/c" and "Monzo Mastercard" are the user's.
        let isSomebody =
            isLed && !isAllOneCase && end - start > 1 && !saysBank
            && tokens.all[start..<end].allSatisfy { $0.casing == .upper }
        let isPhone = isLed && letters.isEmpty && end > start && tokens.all[start].letters.count >= 9
        let isReference =
            (start..<end).dropFirst().allSatisfy(tokens.isGlued)
            && tokens.all[start..<end].reduce(0) { $0 + ($1.sort == .number ? $1.letters.count : 0) } >= 3
            && !(start..<end).contains { tokens.symbol($0) == "@" } && tokens.all[start].letters.count < (isLed ? 4 : 7)
        guard isPhone || (letters.count >= 2 && !isReference && !letters.allSatisfy { $0 == "x" }), !isBank,
            !isOwn || isPhone || isSomebody
        else { return nil }
        return start..<end
    }

    /// "At Card Factory." and "at Pets at Home": after the surest preposition, capitalised words that run to the end
    /// of the sentence or to small words are a name, whatever else they could mean.
    private func shopName(from start: Int) -> Range<Int>? {
        guard
            text.grammar(startingAt: start - 1).contains(where: {
                $0.cue == .at && $0.rank == 0 && $0.tokens.count == 1
            }),
            tokens.all[start - 1].casing == .lower, start > 1, isSpokenFor[start - 2]
        else { return nil }
        func isCapitalised(_ index: Int) -> Bool {
            index < text.count && tokens.all[index].casing == .title && !isSpokenFor[index]
                && text.sentences[index] == text.sentences[start - 1]
        }
        var end = start
        while isCapitalised(end)
            || (end > start && ["&", "at", "for"].contains(tokens.folded(end)) && isCapitalised(end + 1))
        { end += 1 }
        let endsCleanly =
            end == text.count
            || (tokens.symbol(end) == "." && !tokens.isGlued(end + 1) && tokens.all[end - 1].letters.count > 3)
            || (tokens.all[end].casing == .lower && text.has(.stop, at: end))
        return end - start > 1 && endsCleanly ? start..<end : nil
    }

    private func canStart(at index: Int, mayBeSmall: Bool, isLed: Bool) -> Bool {
        let token = tokens.all[index]
        if text.has(.own, at: index) || (token.sort == .word && tokens.isMask(index)) {
            return false
        }
        if token.sort == .number {
            return token.place.count >= 9 || (tokens.sort(index + 1) != .number && token.place.count <= 3)
        }
        let isKnown = text.mark(covering: index) != nil || text.has(.stop, at: index) || text.has(.merchant, at: index)
        guard token.casing == .lower else {
            let hasCapitals = token.casing != .none && !isAllOneCase
            let goesOn =
                tokens.sort(index + 1) == .word && tokens.all[index + 1].casing != .lower
                && text.mark(covering: index + 1) == nil
            let isShouted = isLed && token.casing == .upper && token.letters.count >= 7
            return !isKnown || (hasCapitals && (isShouted || (goesOn && !tokens.all[index + 1].startsLine)))
        }
        // An address such as "swiggy@icici" or "www.empik.com", or a brand such as "dm-drogerie".
        let isAddress =
            tokens.isGlued(index + 1)
            && (tokens.sort(index + 1) == .number || tokens.isSymbol(index + 1, in: "@._") && tokens.isGlued(index + 2))
        return !isKnown && (isAddress || ((mayBeSmall || isAllOneCase) && !isGrammar(index)))
    }

    private func ends(at index: Int, nameFrom start: Int, isLed: Bool) -> Bool {
        let (token, first) = (tokens.all[index], tokens.all[start])
        if isSpokenFor[index] || text.sentences[index] != text.sentences[start] { return true }
        if token.spacesBefore >= 2, tokens.symbol(index) != "*", tokens.symbol(index - 1) != "*" { return true }
        if let symbol = tokens.symbol(index) {
            if symbol == "." {
                return tokens.isGlued(index) && !tokens.isGlued(index + 1)
                    && (tokens.all[index - 1].letters.count > 2 || tokens.sort(index + 1) != .word || isKnown(index + 1)
                        || tokens.all[index + 1].casing == .lower)
            }
            // In a narration such as "NEFT-DEUT055-ACME LIMITED-JO BLOGGS", a dash or a slash parts the fields.
            if symbol == "-" || symbol == "/", token.isGlued,
                (tokens.sort(index - 1) == .number && index - start > 1) || isKnown(index - 1)
                    || (symbol == "-" && first.casing == .upper && index - start > 1 && !tokens.isGlued(index - 1)
                        && tokens.all[index - 1].letters.count > 3)
            {
                return true
            }
            if symbol == "-" || symbol == "–" {
                return !token.isGlued
                    && (isKnown(index + 1) || tokens.sort(index + 1) != .word || tokens.all[index + 1].casing == .lower)
            }
            if symbol == "*" { return tokens.symbol(index + 1) == "*" && !token.isGlued }
            return !"&'’/#@_+".unicodeScalars.contains(symbol)
        }
        // A long number after a name is a telephone's or a reference.
        if token.sort == .number {
            return !token.isGlued
                && (token.letters.count > 6 || tokens.letters[token.letters.lowerBound] == 48
                    || tokens.isSymbol(index + 1, in: "-/"))
        }
        if token.isUnspaced {
            let isMarked =
                text.mark(covering: index) != nil
                || text.grammar(startingAt: index).contains { $0.cue == .after || $0.tokens.count > 1 }
            return isMarked && (index - start > 1 || !first.isUnspaced)
        }
        if token.isGlued, tokens.sort(index - 1) == .symbol {
            return text.has(.after, at: index)
                || (tokens.isSymbol(index - 1, in: ".")
                    && (text.mark(covering: index) != nil || text.has(.stop, at: index)))
        }
        // A field's label, or "GBP" in "GBP balance".
        if tokens.symbol(index + 1) == ":", isKnown(index) || (token.casing == .title && first.casing == .upper) {
            return true
        }
        if token.letters.count == 3, text.mark(covering: index + 1)?.cue == .balance,
            Currency(tokens.folded(index)) != nil
        {
            return true
        }
        if text.has(.own, at: index) || text.has(.after, at: index) { return true }
        if token.casing == .lower, first.casing != .lower {
            // "Pick n Pay" and "Casa de Toño" go on through a small word.
            let goesOn =
                token.letters.count <= 3 && index + 1 < text.count && !isSpokenFor[index + 1] && !isKnown(index + 1)
                && tokens.all[index + 1].casing == first.casing
            return !goesOn || text.has(.stop, at: index) || text.has(.at, at: index)
                || text.mark(covering: index) != nil
        }
        guard isKnown(index) else { return !isLed && isGrammar(index) && token.casing != .upper }
        // A known word in the same capitals as the name, with more of the name or nothing after it, is part of it.
        let mark = text.mark(covering: index)
        let leadsFigure = (1...2).contains {
            index + $0 < text.count && (isSpokenFor[index + $0] || tokens.sort(index + $0) == .number)
        }
        return !isLed || isAllOneCase || token.casing != tokens.all[index - 1].casing || token.casing == .lower
            || token.casing == .none
            || mark?.tokens.count ?? 1 > 1 || leadsFigure || mark?.cue.labelsOtherAmount == true
            || mark?.cue == .declined
    }

    private func isKnown(_ index: Int) -> Bool {
        text.mark(covering: index) != nil
            || text.grammar(startingAt: index).contains { [.stop, .merchant, .own].contains($0.cue) }
    }

    private func isGrammar(_ index: Int) -> Bool {
        (max(0, index - 3)...index).contains { start in
            text.grammar(startingAt: start).contains {
                $0.tokens.contains(index) && $0.cue != .months && (!tokens.all[index].isUnspaced || $0.cue != .common)
            }
        }
    }

    /// "Visa Sapphire" and "your Monzo" name the card.
    private func followsOwn(_ index: Int) -> Bool {
        !tokens.all[index].startsLine && text.has(.own, at: index - 1) && tokens.all[index].spacesBefore < 2
    }
}
