import Core
import Phrases

/// A descriptor with the name found in it: `SQ *BLUE BOTTLE COF OAKLAND CA` has it between the star and the town.
struct Descriptor {
    let tokens: Tokens
    /// The name's first token, and the one after its last.
    private(set) var start = 0
    private(set) var end = 0
    private let clutter: [PhraseIndex<Knowledge.Clutter>.Match]

    init(_ text: String, knowledge: Knowledge) {
        tokens = Tokens(text.utf8.count > 300 ? String(text.unicodeScalars.prefix(300)) : text)
        clutter = knowledge.clutter.matches(in: tokens)
        start = findStart()
        end = findEnd()
    }

    /// Whether a name could begin here: at the start, among the clutter before it, or after a processor's star.
    func isStart(_ index: Int) -> Bool { index <= start || tokens.symbol(index - 1) == "*" }

    func isEnd(_ index: Int) -> Bool { index >= end || tokens.sort(index) == .number }

    func isTown(_ index: Int) -> Bool { clutter.contains { $0.value == .town && $0.tokens.contains(index) } }

    var tidyName: String {
        let range = start < end ? start..<end : 0..<tokens.count
        let words = range.filter { tokens.sort($0) == .word }.map { tokens.all[$0].casing }
        // Mixed case is the owner's own spelling.
        let needsCase = !words.contains(.title) && !(words.contains(.upper) && words.contains(.lower))
        let isAddress = range.contains { tokens.symbol($0) == "@" }
        let pieces = range.map { index in
            let written = tokens.text(index..<index + 1)
            let space = index > range.lowerBound && !tokens.isGlued(index) ? " " : ""
            return space
                + (needsCase && !isAddress && tokens.sort(index) == .word ? recased(written, at: index) : written)
        }
        return pieces.joined().shortened(to: 80)
    }

    private func recased(_ word: String, at index: Int) -> String {
        // Turkish İ gains a combining dot when it is made small.
        let lower = word.lowercased().replacing("i\u{307}", with: "i")
        let endsDomain = tokens.isSymbol(index - 1, in: ".") && word.count > 1
        let endsPossessive = tokens.isSymbol(index - 1, in: "'’") && word.count == 1
        let isEnding = tokens.isGlued(index) && (endsDomain || endsPossessive)
        if isEnding || (index > start && ["of", "and", "the", "de", "da", "do", "und", "y"].contains(lower)) {
            return lower
        }
        let hasNoVowel =
            word.count <= 3 && lower.allSatisfy { $0.isASCII && !"aeiouy".contains($0) }
            && !["st", "dr", "mr", "mrs"].contains(lower)
        let staysUpper = hasNoVowel || clutter.contains { $0.value == .capitals && $0.tokens == index..<index + 1 }
        return staysUpper ? word.uppercased() : word.prefix(1).uppercased() + lower.dropFirst()
    }

    private func findStart() -> Int {
        var index = 0
        while index < tokens.count {
            let prefix = clutter.filter { $0.value == .before && $0.tokens.lowerBound == index }.map(
                \.tokens.upperBound
            ).max()
            let isProcessor = tokens.symbol(index + 1) == "*" && tokens.all[index].letters.count <= 3
            var next = prefix ?? index + 1
            if prefix == nil, !isProcessor, tokens.sort(index) != .symbol {
                // A terminal's number, with whatever is fused to it; "7-Eleven" and "99 Ranch" are names.
                guard tokens.sort(index) == .number,
                    tokens.all[index].letters.count >= 4 || tokens.sort(index + 2) == .number
                else { break }
                while tokens.isGlued(next), tokens.all[next].letters.count <= 3 || tokens.sort(next) != .word {
                    next += 1
                }
            }
            guard tokens.all[min(next, tokens.count)...].contains(where: { $0.sort == .word }) else { break }
            index = next
        }
        return index
    }

    private func findEnd() -> Int {
        guard start < tokens.count else { return start }
        var end =
            (start + 1..<tokens.count).first { index in
                let token = tokens.all[index]
                let isWideGap =
                    token.spacesBefore >= 2 && tokens.all[start..<index].reduce(0) { $0 + $1.letters.count } > 5
                let isLateSlash =
                    tokens.symbol(index) == "/" && token.place.lowerBound - tokens.all[start].place.lowerBound > 3
                let isLongNumber = token.sort == .number && token.letters.count >= 3 && tokens.symbol(index + 1) != "@"
                return isWideGap || isLateSlash || isLongNumber || tokens.isSymbol(index, in: "#*,(\\|;")
            } ?? tokens.count
        while true {
            let suffix = clutter.filter {
                ($0.value == .after || $0.value == .town) && $0.tokens.upperBound == end
                    && $0.tokens.lowerBound > start + ($0.value == .town ? 1 : 0)
            }
            .map(\.tokens.lowerBound).min()
            // "Cafe Milano" and "Café de Paris" end in a place that is part of the name.
            if let suffix, !["of", "de", "for", "the", "in", "&"].contains(tokens.folded(suffix - 1)),
                !(tokens.symbol(suffix - 1) == "'")
            {
                end = suffix
            } else if end > start + 1,
                tokens.sort(end - 1) == .symbol || (tokens.sort(end - 1) == .number && tokens.isSymbol(end, in: "/"))
            {
                end -= 1
            } else {
                return end
            }
        }
    }
}
