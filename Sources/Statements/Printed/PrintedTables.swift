import Core
import Phrases

/// Finds the tables of payments among words that are laid out on pages. It has no rules for particular banks.
struct PrintedTables {
    private static let maximumTextBytes = 8 << 20

    private var accounts = [PrintedAccount()]
    private var heading: PrintedHeading?
    private var section: Entry.Direction?
    private var isListOfBalances = false
    private var isInterrupted = true
    /// The lines since the last row, which belong to the next account if one starts.
    private var outside: [PrintedLine] = []
    private var preamble: [String] = []
    private var isCard = false

    init(pages: [[PrintedWord]]) {
        var lines: [PrintedLine] = []
        for (page, words) in pages.enumerated() {
            for line in PrintedWord.lines(of: words) {
                lines.append(PrintedLine(Array(line.prefix(200)), number: lines.count + 1, page: page))
            }
        }
        isCard = lines.prefix(120).contains { $0.cells.contains { Words($0.text).has(.cardStatement, covering: 25) } }
        accounts[0].facts.isCard = isCard
        var index = 0
        while index < lines.count {
            let found = PrintedHeading(lines[index...])
            if let found { start(found) } else { take(lines[index], after: index > 0 ? lines[index - 1] : nil) }
            index += found?.lineCount ?? 1
        }
        noteFacts(upTo: outside.count)
    }

    /// Text whose columns are lined up with spaces.
    init(fixedWidth text: [UInt8]) {
        let lines = String(decoding: text.count > Self.maximumTextBytes ? [] : text, as: UTF8.self).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let words = lines.enumerated().flatMap { row, line in
            Array(line.prefix(400)).split(whereSeparator: \.isWhitespace).filter {
                $0.count < 3 || !$0.allSatisfy("-=_".contains)
            }.map { word in
                PrintedWord(
                    String(word), left: Double(6 * word.startIndex), top: Double(15 * row),
                    right: Double(6 * word.endIndex), bottom: Double(15 * row + 10))
            }
        }
        self.init(pages: [words])
    }

    var tables: [Table] { accounts.compactMap { $0.table(below: preamble) } }

    private mutating func start(_ found: PrintedHeading) {
        let title = outside.last.flatMap { $0.cells.contains(where: \.isFigure) ? nil : $0.cells[0].text } ?? ""
        let hasWords = found.columns.contains { $0.role == .description }
        isListOfBalances = !hasWords && Words(title).roles.contains(.balance)
        heading = found
        isInterrupted = true
        let numbered = outside.indices.compactMap { place in
            Self.accountNumber(in: outside[place]).map { (place: place, number: $0) }
        }
        let current = accounts[accounts.count - 1]
        let isSame =
            numbered.last.map {
                current.number.contains($0.number.suffix(4)) || $0.number.contains(current.number.suffix(4))
            } ?? true
        if let next = numbered.last, current.hasRows, !isSame,
            !current.facts.closings.isEmpty || outside.contains(where: { Words($0.text).has(.closing) }), !isCard
        {
            noteFacts(upTo: next.place)
            accounts.append(PrintedAccount())
        }
        let last = accounts.count - 1
        if accounts[last].number.isEmpty { accounts[last].number = numbered.last?.number ?? "" }
        if accounts[last].facts.headings.isEmpty || !accounts[last].hasRows {
            accounts[last].facts.headings = found.text.folded.filter { $0.isLetter || $0 == "," }
            accounts[last].dateRoles = found.dates.map(\.role)
            preamble += found.columns.map(\.place.text)
        }
        noteFacts(upTo: outside.count)
    }

    private mutating func take(_ line: PrintedLine, after above: PrintedLine?) {
        if line.page != above?.page || line.middle - (above?.middle ?? 0) > 3.5 * line.height { isInterrupted = true }
        guard let heading, !isListOfBalances else { return setAside(line) }
        let entry = PrintedEntry(line, under: heading, section: section)
        let last = accounts.count - 1
        let givesPeriod = !entry.dates.isEmpty && !entry.movesMoney && !WrittenDate.all(in: entry.text).isEmpty
        guard !givesPeriod, !entry.isSummary || line.cells.contains(where: \.isFigure) else { return setAside(line) }
        guard !entry.isSummary else {
            noteFacts(upTo: outside.count)
            let isOverdrawn = entry.figures[.debit] != nil && entry.figures.count == 1 && !isCard
            accounts[last].facts.note(line, below: nil, isInDebitColumn: isOverdrawn)
            preamble.append(line.text)
            isInterrupted = true
            return
        }
        let isIndented = line.left > (heading.dates.first?.place.left ?? 0) + 2 * line.height
        // A figure with no date is a row only where it follows on from rows.
        let isOnNextPage =
            entry.movesMoney && !entry.words.isEmpty && accounts[last].blocks.last?.last?.line.page == line.page - 1
        let followsOn = !isInterrupted || isOnNextPage || (outside.isEmpty && isFirstUnderHeading(above))
        guard !entry.dates.isEmpty || (isIndented && followsOn) else { return setAside(line) }
        noteFacts(upTo: outside.count)
        if isInterrupted { accounts[last].blocks.append([]) }
        accounts[last].blocks[accounts[last].blocks.count - 1].append(entry)
        isInterrupted = false
    }

    /// Whether the line above is the heading, or the balance that a page brings forward.
    private func isFirstUnderHeading(_ above: PrintedLine?) -> Bool {
        guard let above, let heading else { return false }
        let isHeading = heading.columns.contains { ($0.place.top...$0.place.bottom).contains(above.middle) }
        return isHeading || Words(above.text).has(.opening)
    }

    private mutating func setAside(_ line: PrintedLine) {
        outside.append(line)
        isInterrupted = true
        if preamble.count < 400 { preamble += line.cells.map(\.text).filter { $0.count <= 120 } }
        let title = Words(line.cells[0].text)
        guard line.cells[0].text.count <= 60, !line.cells.contains(where: \.isFigure) else { return }
        if title.has(.sectionIn, covering: 15) {
            section = .in
        } else if title.has(.sectionOut, covering: 15) {
            section = .out
        }
    }

    private mutating func noteFacts(upTo end: Int) {
        for place in 0..<end {
            accounts[accounts.count - 1].facts.note(
                outside[place], below: place > 0 ? outside[place - 1] : nil, isInDebitColumn: false)
        }
        outside.removeFirst(end)
    }

    private static func accountNumber(in line: PrintedLine) -> String? {
        guard !line.cells.contains(where: \.isFigure),
            let label = line.cells.firstIndex(where: { Words($0.text).has(.ownNumber, covering: 25) })
        else { return nil }
        let words = line.cells[label...].prefix(2).flatMap { $0.text.split { $0 == " " || $0 == ":" } }
        func isPart(_ word: Substring) -> Bool { word.contains(where: \.isNumber) || word.allSatisfy("Xx*•".contains) }
        let number = Statement.accountNumber(words.drop { !isPart($0) }.prefix(while: isPart).joined())
        return number.count >= 6 ? number : nil
    }
}
