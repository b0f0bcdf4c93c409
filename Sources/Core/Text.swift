// The work is done on `String`, since code that is generic over `StringProtocol` runs ten times slower across modules.
extension String {
    package var trimmed: String { withoutPadding() }
    package var oneLine: String { onOneLine() }
    package var nonEmpty: String? { isEmpty ? nil : self }

    fileprivate func withoutPadding() -> String {
        if let first = utf8.first, let last = utf8.last, (33..<127).contains(first), (33..<127).contains(last) {
            return self
        }
        guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[first...last])
    }

    fileprivate func onOneLine() -> String {
        var wasSpace = true
        let isPlain = unicodeScalars.allSatisfy { scalar in
            defer { wasSpace = scalar == " " }
            return scalar == " "
                ? !wasSpace : (33..<127).contains(scalar.value) || (0xA1..<0x1680).contains(scalar.value)
        }
        if isEmpty || (isPlain && !wasSpace) { return self }
        let words = unicodeScalars.split { $0.properties.isWhitespace || $0.properties.generalCategory == .control }
        // Overrides and isolates turn the rest of a line around.
        let steering = [0x202A...0x202E, 0x2066...0x2069] as [ClosedRange<UInt32>]
        let kept = words.map { word in word.filter { scalar in !steering.contains { $0.contains(scalar.value) } } }
        return kept.filter { !$0.isEmpty }.map { String($0) }.joined(separator: " ")
    }

    /// Without the unseen marks that right-to-left text puts around a figure.
    package var withoutDirectionMarks: String {
        guard utf8.contains(where: { $0 == 0xE2 || $0 == 0xD8 }) else { return self }
        return String(unicodeScalars.filter { !$0.properties.isBidiControl })
    }

    fileprivate func hasOnlyDigits() -> Bool { !isEmpty && utf8.allSatisfy { (48...57).contains($0) } }
}

extension StringProtocol {
    package var trimmed: String { String(self).withoutPadding() }

    /// The words, with one space between each and nothing that could steer a terminal.
    package var oneLine: String { String(self).onOneLine() }

    /// A user's text, made safe and short enough to stand in a message.
    package var quoted: String { "“\(prefix(200).oneLine.shortened(to: 60))”" }

    /// Whether there are one or more ASCII digits and nothing else.
    package var isDigits: Bool { String(self).hasOnlyDigits() }

    /// Whether it holds only letters, digits and those marks.
    package func isWord(allowing marks: String = "") -> Bool {
        allSatisfy { $0.isLetter || $0.isNumber || marks.contains($0) }
    }

    package func isASCIIWord(allowing marks: String = "") -> Bool { allSatisfy(\.isASCII) && isWord(allowing: marks) }

    package var nonEmpty: String? { isEmpty ? nil : String(self) }

    package var capitalisedFirst: String { prefix(1).uppercased() + dropFirst() }

    package func shortened(to length: Int) -> String { count <= length ? String(self) : prefix(length - 1) + "…" }
}

extension Int {
    package func padded(to digits: Int) -> String {
        let text = String(self)
        return String(repeating: "0", count: Swift.max(0, digits - text.utf8.count)) + text
    }
}

extension Array {
    package var nonEmpty: Self? { isEmpty ? nil : self }
}

extension Array where Element == String {
    /// The parts that have something to say, with a dot between them.
    package var dotted: String { filter { !$0.isEmpty }.joined(separator: " · ") }
}

extension Sequence where Element: Hashable {
    /// The first of each, in order.
    package func uniqued() -> [Element] {
        var seen = Set<Element>()
        return filter { seen.insert($0).inserted }
    }
}

extension Collection where Element: Hashable {
    /// Of those that are equally common, the first.
    package var mostCommon: Element? {
        let counts = Dictionary(lazy.map { ($0, 1) }, uniquingKeysWith: +)
        let most = counts.values.max()
        return first { counts[$0] == most }
    }
}
