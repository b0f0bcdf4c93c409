/// Finds any of thousands of phrases in some tokens, blind to case, accents and punctuation.
///
/// Phrases are kept as running 64-bit hashes, so a search costs a look-up or so for each letter of the text.
package struct PhraseIndex<Value: Sendable>: Sendable {
    package struct Match {
        package let tokens: Range<Int>
        package let value: Value
        /// How many letters the phrase has.
        package let length: Int
        /// Whether it starts and ends where words do.
        package let isWhole: Bool
    }

    private struct Node {
        var whole: [Value] = []
        /// Those that may be followed by more letters.
        var stems: [Value] = []
    }

    /// Treats `wal mart` as `walmart`, and passes over "and".
    private let ignoresSpacing: Bool
    private var nodes: [UInt64: Node] = [:]
    /// The phrases that may start in the middle of a word.
    private var endings: [UInt64: Node] = [:]

    private static var start: UInt64 { 0xCBF2_9CE4_8422_2325 }
    private static var longestPhrase: Int { 60 }

    package init(ignoresSpacing: Bool = false) { self.ignoresSpacing = ignoresSpacing }

    /// A `*` at either end stands for more letters of the same word.
    package mutating func add(_ phrase: String, _ value: Value) {
        add(letters(of: Tokens(phrase))[...], value, isStem: phrase.utf8.last == 42, isEnding: phrase.utf8.first == 42)
    }

    /// A phrase's letters as the index sees them, with a space between words unless spacing is ignored.
    package func letters(of tokens: Tokens) -> [UInt32] {
        var letters: [UInt32] = []
        for token in tokens.all where !isPassedOver(token, in: tokens) {
            if !letters.isEmpty, !ignoresSpacing { letters.append(32) }
            letters += tokens.letters[token.letters]
        }
        return letters
    }

    package mutating func add(
        _ letters: ArraySlice<UInt32>, _ value: Value, isStem: Bool = false, isEnding: Bool = false
    ) {
        var hash = Self.start
        for (index, letter) in letters.enumerated() {
            // Marks the places where a search should read on. With spacing ignored, the first few letters do.
            let isWayPoint = ignoresSpacing ? index == 3 : letter == 32
            if isWayPoint, nodes[hash] == nil { nodes[hash] = Node() }
            hash = Self.mix(hash, letter)
        }
        switch (isEnding, isStem) {
        case (false, false): nodes[hash, default: Node()].whole.append(value)
        case (false, true): nodes[hash, default: Node()].stems.append(value)
        case (true, false): endings[hash, default: Node()].whole.append(value)
        case (true, true): endings[hash, default: Node()].stems.append(value)
        }
    }

    /// Every match, overlapping ones too, in order of where they start. None runs over a line's end.
    package func matches(in tokens: Tokens) -> [Match] {
        var found: [Match] = []
        for first in tokens.all.indices where !isPassedOver(tokens.all[first], in: tokens) {
            follow(from: first, in: tokens, into: &found)
            if !endings.isEmpty { findEndings(in: first, of: tokens, into: &found) }
        }
        return found
    }

    private func follow(from first: Int, in tokens: Tokens, into found: inout [Match]) {
        var hash = Self.start
        var length = 0
        for index in first..<min(tokens.count, first + Self.longestPhrase) {
            let token = tokens.all[index]
            if index > first, token.startsLine { return }
            if isPassedOver(token, in: tokens) { continue }
            if index > first, !ignoresSpacing { hash = Self.mix(hash, 32) }
            var isKnown = false
            for place in token.letters {
                hash = Self.mix(hash, tokens.letters[place])
                length += 1
                let isLast = place == token.letters.upperBound - 1
                guard length <= Self.longestPhrase else { return }
                guard isLast || length >= 3 else { continue }
                guard let node = nodes[hash] else {
                    if ignoresSpacing, length == 3 { return }
                    continue
                }
                isKnown = isLast
                for value in node.stems {
                    found.append(Match(tokens: first..<index + 1, value: value, length: length, isWhole: isLast))
                }
                for value in node.whole where isLast {
                    found.append(Match(tokens: first..<index + 1, value: value, length: length, isWhole: true))
                }
            }
            guard isKnown || ignoresSpacing else { return }
        }
    }

    private func findEndings(in index: Int, of tokens: Tokens, into found: inout [Match]) {
        let word = tokens.letters[tokens.all[index].letters].prefix(Self.longestPhrase)
        for start in word.indices {
            var hash = Self.start
            for end in start..<word.endIndex {
                hash = Self.mix(hash, word[end])
                guard end - start >= 2, let node = endings[hash] else { continue }
                for value in node.stems + (end == word.endIndex - 1 ? node.whole : []) {
                    found.append(
                        Match(
                            tokens: index..<index + 1, value: value, length: end - start + 1,
                            isWhole: end - start + 1 == word.count))
                }
            }
        }
    }

    private func isPassedOver(_ token: Token, in tokens: Tokens) -> Bool {
        token.letters.isEmpty
            || (ignoresSpacing && token.letters.count == 3 && tokens.letters[token.letters] == [97, 110, 100])
    }

    /// FNV-1a.
    private static func mix(_ hash: UInt64, _ letter: UInt32) -> UInt64 { (hash ^ UInt64(letter)) &* 0x100_0000_01B3 }
}
