import Core
import Phrases

/// What the models are told of one token.
struct Traits {
    /// Folded. A number has only its shape.
    var word: Atom = "EDGE"
    var shape: Atom = "EDGE"
    /// What it is known to be, by the word lists or as a figure; else its shape.
    var role: Atom = "EDGE"
    /// What sets it off from the token before.
    var gap: Atom = "line"
    var isKnown = false
    var isSymbol = false
}

/// The traits of each token of a message. Beyond its ends are those of an edge.
struct TokenTraits {
    private var all: [Traits]

    /// The narrowest first.
    private static let grammar: [Cue] = [
        .creditCard, .your, .savings, .card, .merchant, .own, .atShop, .from, .at, .after, .stop, .common,
    ]

    init(text: MarkedText, amounts: [Amount], moments: Moments) {
        let tokens = text.tokens
        all = tokens.all.indices.map { index in
            let token = tokens.all[index]
            let shape = Self.shape(of: index, in: tokens)
            let word = token.sort == .word ? Atom(letters: tokens.letters[token.letters]) : shape
            return Traits(
                word: word, shape: shape, role: shape, gap: Self.gap(before: token), isSymbol: token.sort == .symbol)
        }
        for cue in Self.grammar.reversed() {
            for mark in text.grammar where mark.cue == cue { know(mark.tokens, as: Atom(cue)) }
        }
        for mark in text.marks { know(mark.tokens, as: Atom(mark.cue)) }
        for index in all.indices where moments.covers[index] { know(index..<index + 1, as: "WHEN") }
        for amount in amounts { know(amount.tokens, as: "MONEY") }
    }

    subscript(index: Int) -> Traits { all.indices.contains(index) ? all[index] : Traits() }

    mutating func know(_ range: Range<Int>, as role: Atom) {
        for index in range {
            all[index].role = role
            all[index].isKnown = true
        }
    }

    private static func gap(before token: Token) -> Atom {
        if token.startsLine { return "line" }
        return switch token.spacesBefore {
        case 0: "glued"
        case 1: "space"
        default: "wide"
        }
    }

    private static func shape(of index: Int, in tokens: Tokens) -> Atom {
        let token = tokens.all[index]
        if let symbol = tokens.symbol(index) {
            return symbol.value > 0x2190 && symbol.properties.isEmoji ? "EMOJI" : Atom(letters: [symbol.value])
        }
        guard token.sort == .word else {
            return switch token.letters.count {
            case ..<token.place.count: "9.9"
            case ...2: "99"
            case ...4: "9999"
            case ...7: "999999"
            default: "99999999"
            }
        }
        if token.isUnspaced { return script(of: tokens.letters[token.letters.lowerBound]) }
        if tokens.isMask(index) { return "XX" }
        return switch token.casing {
        case .upper: token.letters.count <= 3 ? "AA" : "AAAA"
        case .title: "Aa"
        case .lower: "aa"
        case .none: "CASELESS"
        }
    }

    private static func script(of letter: UInt32) -> Atom {
        switch letter {
        case ..<0x2000: "THAI"
        case 0x3040..<0x30A0: "HIRAGANA"
        case 0x30A0..<0x3100: "KATAKANA"
        case 0xAC00...: "HANGUL"
        default: "HAN"
        }
    }
}
