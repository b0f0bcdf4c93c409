extension StringProtocol {
    package var trimmed: String {
        guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[first...last])
    }

    /// The words, with one space between each and nothing that could steer a terminal.
    package var oneLine: String {
        let isPlain = utf8.allSatisfy { $0 >= 32 && $0 < 127 } && first != " " && last != " "
        if isPlain, !zip(utf8, utf8.dropFirst()).contains(where: { $0 == 32 && $1 == 32 }) { return String(self) }
        let words = String(self).unicodeScalars.split {
            $0.properties.isWhitespace || $0.properties.generalCategory == .control
        }
        return words.map { String($0) }.joined(separator: " ")
    }

    /// A user's text, made safe and short enough to stand in a message.
    package var quoted: String { "“\(prefix(200).oneLine.shortened(to: 60))”" }

    /// Whether there are one or more ASCII digits and nothing else.
    package var isDigits: Bool { !isEmpty && utf8.allSatisfy { (48...57).contains($0) } }

    package var nonEmpty: String? { isEmpty ? nil : String(self) }

    package var capitalisedFirst: String { prefix(1).uppercased() + dropFirst() }

    package func shortened(to length: Int) -> String { count <= length ? String(self) : prefix(length - 1) + "…" }
}

extension Int {
    package func padded(to digits: Int) -> String {
        let text = String(self)
        return String(repeating: "0", count: Swift.max(0, digits - text.utf8.count)) + text
    }

    /// `1 entry`, `2 entries`.
    package func counted(_ one: String, _ many: String? = nil) -> String {
        "\(self) \(self == 1 ? one : many ?? one + "s")"
    }
}

extension Array where Element == String {
    /// `a, b or c`.
    package func listed(with conjunction: String = "and") -> String {
        guard let last, count > 1 else { return first ?? "" }
        return "\(dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }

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
