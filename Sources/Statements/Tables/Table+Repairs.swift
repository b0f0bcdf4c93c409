import Core
import Phrases

/// Brings the odder ways of laying out a table to the usual one.
extension Table {
    /// Makes one column of a year, a month and a day that stand in three.
    static func joiningDateParts(in lines: [Line]) -> [Line] {
        let sample = lines.prefix(60)
        func date(in line: Line, from column: Int) -> String? {
            let parts = (column..<column + 3).compactMap { Int(line[$0]) }
            guard parts.count == 3, [parts[0], parts[2]].contains(where: (1990...2100).contains) else { return nil }
            let text = parts.map(String.init).joined(separator: "/")
            return WrittenDate(text) == nil ? nil : text
        }
        func count(from column: Int) -> Int { sample.count { date(in: $0, from: column) != nil } }
        guard !sample.contains(where: \.looksLikePayment),
            let column = (0..<10).max(by: { count(from: $0) < count(from: $1) }),
            let first = lines.firstIndex(where: { date(in: $0, from: column) != nil })
        else { return lines }
        return lines.enumerated().map { place, line in
            guard let cell = place == first - 1 ? "Date" : date(in: line, from: column), line.cells.count >= column + 3
            else { return line }
            var cells = line.cells
            cells.replaceSubrange(column..<column + 3, with: [cell])
            return line.with(cells: cells, width: line.width - 2)
        }
    }

    /// Joins again a description that unquoted commas cut up. The pieces must be words, so that no amount is taken in.
    mutating func mendLongRows() {
        guard lines.contains(where: { $0.cellCount > headings.count }),
            let column = headings.firstIndex(where: { [.description, .merchant].contains(Words($0).roles.first) })
        else { return }
        for place in lines.indices where lines[place].cellCount > headings.count {
            let pieces = column...column + lines[place].cellCount - headings.count
            var cells = lines[place].cells
            let areWords = cells[pieces].allSatisfy { $0.contains(where: \.isLetter) && WrittenAmount($0) == nil }
            guard areWords,
                WrittenAmount(lines[place][pieces.upperBound + 1]) != nil || lines[place][pieces.upperBound + 1].isEmpty
            else { continue }
            cells.replaceSubrange(pieces, with: [cells[pieces].joined(separator: ", ")])
            lines[place] = lines[place].with(cells: cells, width: headings.count)
        }
    }

    /// A card that is billed in two currencies has a column for each, and each row fills one.
    mutating func foldCurrencyColumns(main: Currency) {
        let named = headings.map { Self.currency(heading: $0, main: main) }
        let columns = named.indices.filter { named[$0] != nil }
        func filled(in line: Line) -> [Int] { columns.filter { !line[$0].allSatisfy { !"123456789".contains($0) } } }
        guard columns.count == 2, named[columns[0]] != named[columns[1]],
            lines.allSatisfy({ !$0.looksLikePayment || filled(in: $0).count <= 1 })
        else { return }
        for place in lines.indices {
            guard let used = filled(in: lines[place]).first else { continue }
            let amount = lines[place][used]
            lines[place] = lines[place].with(amount, in: columns[0]).with(named[used]?.code ?? "", in: columns[1])
        }
        headings[columns[0]] = "Amount"
        headings[columns[1]] = "Currency"
    }

    /// For a heading that says no more than which currency its amounts are in.
    private static func currency(heading: String, main: Currency) -> Currency? {
        guard Words(heading).roles.allSatisfy({ $0 == .amount }) else { return nil }
        let meanings = heading.split { $0.isWhitespace || "()".contains($0) }.lazy.map { word in
            let singulars = [word.folded.dropLast(), word.folded.dropLast(2)].compactMap {
                CurrencySigns.names[String($0)]
            }
            return TypedAmount.currencies(meantBy: String(word)).nonEmpty
                ?? (word.folded.hasSuffix("s") ? singulars.first : nil) ?? []
        }
        return CurrencySigns.choose(among: meanings.first { !$0.isEmpty } ?? [], preferring: [main])
    }
}
