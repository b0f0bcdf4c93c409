/// A word, or a run of words, and where it stands on a page. Distances are from the top left, in any one unit.
package struct PrintedWord: Sendable {
    package var text: String
    package var left: Double
    package var top: Double
    package var right: Double
    package var bottom: Double

    package init(_ text: String, left: Double, top: Double, right: Double, bottom: Double) {
        self.text = text
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom
    }

    package var height: Double { bottom - top }
    package var middle: Double { (top + bottom) / 2 }

    package func joined(with next: PrintedWord) -> PrintedWord {
        PrintedWord(
            "\(text) \(next.text)", left: min(left, next.left), top: min(top, next.top), right: max(right, next.right),
            bottom: max(bottom, next.bottom))
    }

    /// Zero where the two stand above one another.
    package func gap(to other: PrintedWord) -> Double { max(0, other.left - right, left - other.right) }

    /// From the top down, each from left to right.
    package static func lines(of words: [PrintedWord]) -> [[PrintedWord]] {
        var lines: [[PrintedWord]] = []
        for word in words.sorted(by: { $0.middle < $1.middle }) {
            if let first = lines.last?.first, word.middle - first.middle < 0.45 * min(first.height, word.height) {
                lines[lines.count - 1].append(word)
            } else {
                lines.append([word])
            }
        }
        return lines.map { $0.sorted { $0.left < $1.left } }
    }
}
