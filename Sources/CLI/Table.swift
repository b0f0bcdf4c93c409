import Core

struct Cell: ExpressibleByStringInterpolation {
    /// The raw value is the terminal's code for it.
    enum Style: Int {
        case plain = 0
        case bold = 1
        case muted = 2
        case red = 31
        case green = 32
        case blue = 34
    }

    var text: String
    var style = Style.plain
    var alignsRight = false

    init(_ text: String, _ style: Style = .plain) {
        self.text = text
        self.style = style
    }
    init(stringLiteral text: String) { self.init(text) }

    static func figure(_ text: String, _ style: Style = .plain) -> Cell {
        var cell = Cell(text, style)
        cell.alignsRight = true
        return cell
    }

    /// A bar as long as the value's share of the largest, to an eighth of a column.
    static func bar(_ value: Int, of most: Int) -> Cell {
        guard value > 0, most > 0 else { return "" }
        let eighths = max(1, Int(Double(value) / Double(most) * 24 * 8))
        let ends = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"]
        return Cell(String(repeating: "█", count: eighths / 8) + ends[eighths % 8], .blue)
    }

    /// Columns on a terminal, where emoji and East Asian characters take two.
    var width: Int {
        if text.utf8.allSatisfy({ $0 < 128 }) { return text.utf8.count }
        return text.reduce(0) { width, character in
            let isWide = character.unicodeScalars.contains { scalar in
                scalar.properties.isEmojiPresentation || Self.wide.contains { $0.contains(scalar.value) }
            }
            return width + (isWide ? 2 : 1)
        }
    }

    private static let wide: [ClosedRange<UInt32>] = [
        0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE0F...0xFE0F, 0xFF00...0xFF60,
        0x20000...0x3FFFD,
    ]
}

/// Rows in aligned columns. A column with nothing in it takes no room, unless it is the first.
struct Table {
    private let rows: [[Cell]]

    init(_ rows: [[Cell]]) { self.rows = rows }

    func text(inColour: Bool) -> String {
        let columns = 0..<(rows.map(\.count).max() ?? 0)
        let widths = columns.map { column in rows.map { column < $0.count ? $0[column].width : 0 }.max() ?? 0 }
        return rows.map { row in
            let cells = row.enumerated().filter { $0.offset == 0 || widths[$0.offset] > 0 }.map { column, cell in
                let padding = String(repeating: " ", count: widths[column] - cell.width)
                let isStyled = inColour && cell.style != .plain && !cell.text.isEmpty
                let text = isStyled ? "\u{1B}[\(cell.style.rawValue)m\(cell.text)\u{1B}[0m" : cell.text
                return cell.alignsRight ? padding + text : text + padding
            }
            var line = cells.joined(separator: "  ")
            while line.last == " " { line.removeLast() }
            return line
        }.joined(separator: "\n")
    }
}
