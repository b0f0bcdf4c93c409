import Core
import Phrases

/// One line of a page, cut into cells at its wide gaps.
struct PrintedLine {
    let number: Int
    let page: Int
    let words: [PrintedWord]
    private(set) var cells: [PrintedWord] = []

    init(_ words: [PrintedWord], number: Int, page: Int) {
        self.words = words
        self.number = number
        self.page = page
        for word in words {
            guard let last = cells.last, Self.belongs(word, to: last) else {
                cells.append(word)
                continue
            }
            cells[cells.count - 1] = last.joined(with: word)
        }
    }

    var text: String { cells.map(\.text).joined(separator: " ") }
    var middle: Double { words[0].middle }
    var height: Double { words[0].height }
    var left: Double { words[0].left }

    /// The date that starts at one of its words, as the inference can read it, and how many words it has.
    func date(at start: Int) -> (text: String, length: Int)? {
        guard start < words.count, words[start...].prefix(2).contains(where: { $0.text.contains(where: \.isNumber) })
        else { return nil }
        for length in (1...min(3, words.count - start)).reversed() {
            let run = words[start..<start + length]
            guard zip(run, run.dropFirst()).allSatisfy({ $0.gap(to: $1) < $0.height }) else { continue }
            let text = Self.plainDate(run.map(\.text))
            guard let date = WrittenDate(text, isNamed: !text.allSatisfy { $0.isNumber || $0 == "." || $0 == "," })
            else { continue }
            let hasMonthName = text.contains(where: \.isLetter)
            // In "12 Mar 24 Hour Fitness" the year must be one that a statement can have.
            let year = date.day(.dmy, latest: .latest)?.parts.year ?? date.day(.mdy, latest: .latest)?.parts.year
            let isOneDate =
                length == 1 || (hasMonthName && run.count { $0.text.contains(where: \.isLetter) } == 1)
                || text.count { $0 == "." } == 2
            guard isOneDate, year != nil, !(length == 3 && isNextDay(at: start + 2)) else { continue }
            return (text, length)
        }
        return nil
    }

    /// Whether what could be a year starts a second date, as in "12 Mar 13 Mar".
    private func isNextDay(at index: Int) -> Bool {
        index + 1 < words.count && words[index].text.count <= 2
            && WrittenDate("\(words[index].text) \(words[index + 1].text) 2000") != nil
    }

    private static func plainDate(_ words: [String]) -> String {
        let text = words.joined(separator: " ").trimmingCharacters(in: ["*", ","])
        let parts = text.split(whereSeparator: "/.-".contains)
        guard words.count == 1, parts.count == 2, parts.allSatisfy({ $0.isDigits && $0.count <= 2 }) else {
            return text
        }
        return parts.map { $0.count == 1 ? "0\($0)" : String($0) }.joined(separator: "/")
    }

    private static func belongs(_ word: PrintedWord, to cell: PrintedWord) -> Bool {
        let gap = cell.gap(to: word) / max(word.height, 1)
        let isMark = word.text.count <= 3 && !word.text.contains(where: \.isNumber)
        // A sign, a currency or `CR` may stand a little off from its figure.
        if isMark, gap < 2, cell.isFigure, WrittenAmount("\(cell.text) \(word.text)") != nil { return true }
        if gap < 3, ["-", "+", "−", "$", "£", "€"].contains(cell.text), word.isFigure { return true }
        return gap < 0.8 && !(cell.isFigure && word.isFigure)
    }
}

extension PrintedWord {
    /// Whether it is an amount that shows its decimals or its thousands.
    var isFigure: Bool {
        guard let amount = WrittenAmount(text) else { return false }
        return (1...2).contains(amount.numeral.decimalCount) || amount.numeral.doubtfulMark != nil
            || amount.numeral.repeatedMark != nil
    }
}
