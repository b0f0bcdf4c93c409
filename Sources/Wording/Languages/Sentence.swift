/// Words as they stand in the source, with `{0}`, `{1}` and so on for what is put into them.
package struct Sentence: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var text = ""
    private(set) var values: [String] = []

    package init(stringLiteral text: String) { self.text = text }
    package init(stringInterpolation: Sentence) { self = stringInterpolation }
    package init(literalCapacity: Int, interpolationCount: Int) {}

    package mutating func appendLiteral(_ literal: String) { text += literal }

    package mutating func appendInterpolation<Value>(_ value: Value) { appendInterpolation("\(value)") }

    package mutating func appendInterpolation(_ words: String) {
        text += "{" + String(values.count) + "}"
        values.append(words)
    }
}

/// A sentence in the reader's language. `scripts/words.py` finds each call, so its text must be a literal.
///
/// - Parameter context: Tells it from another with the same English.
package func tr(_ sentence: Sentence, as context: String = "") -> String {
    filled(Language.current.forms(of: sentence.text, in: context)?.first ?? sentence.text, with: sentence.values)
}

/// In one pass, so that a value's own braces stay text.
private func filled(_ text: String, with values: [String]) -> String {
    guard !values.isEmpty else { return text }
    let pieces = text.utf8.split(separator: UInt8(ascii: "{"), omittingEmptySubsequences: false).map(Substring.init)
    return pieces.dropFirst().reduce(into: String(pieces[0])) { whole, piece in
        let place = piece.utf8.first.map { Int($0) - 48 } ?? -1
        let isSlot = values.indices.contains(place) && piece.utf8.dropFirst().first == UInt8(ascii: "}")
        whole += isSlot ? values[place] + Substring(piece.utf8.dropFirst(2)) : "{" + piece
    }
}

extension Int {
    /// `1 entry`, `2 entries`, in the reader's language.
    package func counted(_ one: String, _ many: String? = nil) -> String {
        let english = "{0} " + (self == 1 ? one : many ?? one + "s")
        return filled(Language.current.form(of: "{0} " + one, for: self) ?? english, with: [String(self)])
    }
}

extension Array where Element == String {
    /// `a, b or c`.
    package func listed(with conjunction: String = "and") -> String {
        guard let last, count > 1 else { return first ?? "" }
        let others = dropLast().joined(separator: ", ")
        return conjunction == "or" ? tr("\(others) or \(last)") : tr("\(others) and \(last)")
    }
}
