import Assets
import Core
import Phrases

/// One line of a paper receipt: what its words call it, and the amount that ends it.
struct ReceiptLine {
    /// The sections of the lists in `words/receipts`.
    enum Label: String {
        case total, due, subtotal, tax, cash, change, card, aside, discount, greeting
    }

    struct Figure {
        /// In hundredths, whatever the currency.
        let value: Int
        let hasDecimals: Bool
        let isNegative: Bool
        let frame: [Int]
    }

    let pieces: [SeenText]
    let text: String
    var label: Label?
    private(set) var figures: [Figure] = []

    private static let labels: PhraseIndex<Label> = {
        var index = PhraseIndex<Label>(ignoresSpacing: true)
        for line in Asset.all(in: "words/receipts").flatMap({ WordList($0.bytes).lines }) {
            guard let label = Label(rawValue: line.section) else { continue }
            for phrase in WordList.items(of: line.text) { index.add(phrase, label) }
        }
        return index
    }()

    init(_ pieces: [SeenText]) {
        self.pieces = pieces
        text = pieces.map(\.level.text).joined(separator: " ").oneLine.shortened(to: 200)
        let matches = Self.labels.matches(
            in: Tokens(text.replacing("T0TAL", with: "TOTAL").replacing("TOTAI", with: "TOTAL")))
        let standing = matches.filter { match in
            !matches.contains { $0.length > match.length && $0.tokens.overlaps(match.tokens) }
        }.map(\.value)
        label = standing.contains(.aside) ? .aside : standing.first
        for piece in pieces { figures += Self.figures(in: piece, isLabelled: label != nil) }
    }

    /// From the top down. Paper curls, so each piece is set beside the nearest one to its left and not by a ruler.
    static func all(in seen: [SeenText]) -> [ReceiptLine] {
        var lines: [[SeenText]] = []
        for piece in seen.sorted(by: { $0.level.left < $1.level.left }) {
            func offset(_ line: [SeenText]) -> Double {
                let last = line[line.count - 1].level
                let isBeside = last.right - piece.level.left < piece.level.height
                return isBeside
                    ? abs(last.middle - piece.level.middle) / max(1, last.height, piece.level.height) : .infinity
            }
            if let nearest = lines.indices.min(by: { offset(lines[$0]) < offset(lines[$1]) }),
                offset(lines[nearest]) < 0.6
            {
                lines[nearest].append(piece)
            } else {
                lines.append([piece])
            }
        }
        return lines.sorted { $0[0].level.middle < $1[0].level.middle }.map(ReceiptLine.init)
    }

    /// A whole number counts only under a label.
    var amount: Figure? { figures.last(where: \.hasDecimals) ?? (label == nil ? nil : figures.last) }
    var words: String { text.split(separator: " ").filter { $0.count(where: \.isLetter) > 1 }.joined(separator: " ") }

    /// Dates, times, rates and references are left out.
    ///
    /// - Parameter isLabelled: Lets a space group thousands. On an item's line, it may follow a count.
    private static func figures(in piece: SeenText, isLabelled: Bool) -> [Figure] {
        var text = String(piece.level.text.prefix(200).replacing(/(\d[.,]) (\d\d)\b/) { "\($0.1)\($0.2)" })
        if isLabelled { text.replace(/(^|[^\d.,])(\d{1,3}) (\d{3})(?!\d)/) { "\($0.1)\($0.2)\($0.3)" } }
        return text.matches(of: /(-?)[^\d\s]{0,3}?(\d+(?:[.,:\/'-]\d+)*)(\s?%|-?)/).compactMap { match in
            guard !match.3.hasSuffix("%"), match.2.count <= 12, let numeral = Numeral(match.2),
                let money = try? numeral.money(in: .usd, decimalMark: nil)
            else { return nil }
            return Figure(
                value: money.minorUnits, hasDecimals: numeral.hasDecimals,
                isNegative: !match.1.isEmpty || match.3 == "-", frame: piece.frame)
        }
    }
}
