/// The search behind `PhraseIndex`. It knows values only by number, since generic code is slow across modules.
///
/// Phrases are kept as running 64-bit hashes, so a search costs a look-up or so for each letter of the text.
struct PhraseTable: Sendable {
    struct Match {
        let tokens: Range<Int>
        let value: Int
        let length: Int
        let isWhole: Bool
    }

    private struct Node {
        var whole: [Int] = []
        /// Those that may be followed by more letters.
        var stems: [Int] = []
    }

    /// Nearly every look-up misses, so a bit for each hash turns those away before the dictionary is asked.
    private struct Nodes {
        private var all: [UInt64: Node] = [:]
        private var bits = [UInt64](repeating: 0, count: 1 << 14)

        var isEmpty: Bool { all.isEmpty }

        subscript(hash: UInt64) -> Node? { bits[word(of: hash)] & 1 << (hash & 63) == 0 ? nil : all[hash] }

        mutating func update(_ hash: UInt64, _ alter: (inout Node) -> Void) {
            bits[word(of: hash)] |= 1 << (hash & 63)
            alter(&all[hash, default: Node()])
        }

        private func word(of hash: UInt64) -> Int { Int(truncatingIfNeeded: hash >> 6 ^ hash >> 40) & (bits.count - 1) }
    }

    private let ignoresSpacing: Bool
    private var nodes = Nodes()
    /// The phrases that may start in the middle of a word.
    private var endings = Nodes()

    private static var start: UInt64 { 0xCBF2_9CE4_8422_2325 }
    private static var longestPhrase: Int { 60 }

    init(ignoresSpacing: Bool) { self.ignoresSpacing = ignoresSpacing }

    func letters(of tokens: Tokens) -> [UInt32] {
        var letters: [UInt32] = []
        for token in tokens.all where !isPassedOver(token, in: tokens) {
            if !letters.isEmpty, !ignoresSpacing { letters.append(32) }
            letters += tokens.letters[token.letters]
        }
        return letters
    }

    mutating func add(
        _ letters: ArraySlice<UInt32>, _ value: Int, isStem: Bool, isEnding: Bool
    ) {
        var hash = Self.start
        for (index, letter) in letters.enumerated() {
            // Marks the places where a search should read on. With spacing ignored, the first few letters do.
            let isWayPoint = ignoresSpacing ? index == 3 : letter == 32
            if isWayPoint { nodes.update(hash) { _ in } }
            hash = Self.mix(hash, letter)
        }
        switch (isEnding, isStem) {
        case (false, false): nodes.update(hash) { $0.whole.append(value) }
        case (false, true): nodes.update(hash) { $0.stems.append(value) }
        case (true, false): endings.update(hash) { $0.whole.append(value) }
        case (true, true): endings.update(hash) { $0.stems.append(value) }
        }
    }

    func matches(in tokens: Tokens) -> [Match] {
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
