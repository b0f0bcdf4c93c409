import Core
import Merchants

/// A line under a heading, with its dates, figures and words set apart.
struct PrintedEntry {
    let line: PrintedLine
    private(set) var dates: [String] = []
    private(set) var figures: [Role: String] = [:]
    private(set) var words: [PrintedWord] = []
    /// The way that its section's title says the money went.
    let section: Entry.Direction?

    init(_ line: PrintedLine, under heading: PrintedHeading, section: Entry.Direction?) {
        self.line = line
        self.section = section
        var taken: [PrintedWord] = []
        for cell in line.cells.reversed() {
            guard let role = heading.moneyRole(of: cell), figures[role] == nil,
                cell.left > line.left || line.cells.count <= 2
            else { continue }
            figures[role] = cell.text
            taken.append(cell)
        }
        var index = 0
        while index < line.words.count {
            let word = line.words[index]
            let isFigure = taken.contains { $0.left <= word.left && word.right <= $0.right }
            let isUnderDate = heading.dates.contains {
                $0.place.gap(to: word) <= word.height || abs($0.place.left - word.left) < 2 * word.height
            }
            if !isFigure, isUnderDate, let date = line.date(at: index) {
                dates.append(date.text)
                index += date.length
                continue
            }
            if !isFigure { words.append(word) }
            index += 1
        }
    }

    var text: String { words.map(\.text).joined(separator: " ") }
    var movesMoney: Bool { [.amount, .debit, .credit].contains { figures[$0] != nil } }

    /// Whether it is a balance or a total. Total sells fuel and New Balance shoes.
    var isSummary: Bool {
        let found = Words(text)
        let isBalance = found.has(.opening, covering: 40) || found.has(.closing, covering: 40)
        guard dates.isEmpty else {
            return (isBalance || found.starts(with: .summary, covering: 70))
                && Merchant(descriptor: text).category == nil
        }
        let hasBothSums = figures[.debit] != nil && figures[.credit] != nil
        guard isBalance || found.starts(with: .summary) || found.has(.total, covering: 25) || found.starts(with: .total)
        else { return hasBothSums && text.isEmpty }
        let shop = isBalance ? text : words.dropFirst().map(\.text).joined(separator: " ")
        let namesSum =
            hasBothSums || found.has(.sectionIn) || found.has(.sectionOut) || found.starts(with: .summary, covering: 80)
        return namesSum || !movesMoney || Merchant(descriptor: shop).category == nil
    }
}
