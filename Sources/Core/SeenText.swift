/// A run of text that was found in a picture.
package struct SeenText: Sendable {
    /// Where it would stand if the paper lay straight.
    package let level: PrintedWord
    /// Its left, top, right and bottom in the picture, in thousandths; empty for a PDF's own text.
    package let frame: [Int]

    package init(level: PrintedWord, frame: [Int]) {
        self.level = level
        self.frame = frame
    }
}

/// How it is kept beside an attachment: the text, four levelled edges and the frame, in a list.
extension SeenText {
    package init(stored json: JSON) {
        let numbers = (json.items ?? []).dropFirst().compactMap(\.int)
        let edges = (numbers + [0, 0, 0, 0]).map(Double.init)
        level = PrintedWord(
            json.items?.first?.scalar ?? "", left: edges[0], top: edges[1], right: edges[2], bottom: edges[3])
        frame = Array(numbers.dropFirst(4))
    }

    package var stored: JSON {
        let edges = [level.left, level.top, level.right, level.bottom].map { Int(max(-1e6, min($0.rounded(), 1e6))) }
        return .array([JSON(level.text)] + (edges + frame).map { JSON($0) })
    }
}
