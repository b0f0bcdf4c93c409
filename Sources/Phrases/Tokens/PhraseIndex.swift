/// Finds any of thousands of phrases in some tokens, blind to case, accents and punctuation.
package struct PhraseIndex<Value: Sendable>: Sendable {
    package struct Match {
        package let tokens: Range<Int>
        package let value: Value
        /// How many letters the phrase has.
        package let length: Int
        /// Whether it starts and ends where words do.
        package let isWhole: Bool
    }

    private var table: PhraseTable
    private var values: [Value] = []

    /// - Parameter ignoresSpacing: Treats `wal mart` as `walmart`, and passes over "and".
    package init(ignoresSpacing: Bool = false) { table = PhraseTable(ignoresSpacing: ignoresSpacing) }

    /// A `*` at either end stands for more letters of the same word.
    package mutating func add(_ phrase: String, _ value: Value) {
        add(letters(of: Tokens(phrase))[...], value, isStem: phrase.utf8.last == 42, isEnding: phrase.utf8.first == 42)
    }

    /// A phrase's letters as the index sees them, with a space between words unless spacing is ignored.
    package func letters(of tokens: Tokens) -> [UInt32] { table.letters(of: tokens) }

    package mutating func add(
        _ letters: ArraySlice<UInt32>, _ value: Value, isStem: Bool = false, isEnding: Bool = false
    ) {
        table.add(letters, values.count, isStem: isStem, isEnding: isEnding)
        values.append(value)
    }

    /// Every match, overlapping ones too, in order of where they start. None runs over a line's end.
    package func matches(in tokens: Tokens) -> [Match] {
        table.matches(in: tokens).map {
            Match(tokens: $0.tokens, value: values[$0.value], length: $0.length, isWhole: $0.isWhole)
        }
    }
}
