import Core
import Phrases

/// Reads which account a table's rows are on, and what tells each from an equal row.
struct TableAccount {
    private let table: Table
    private let words: WordsCache
    /// The column with the account's own number, or else the number above the table.
    private let ownColumn: Int?
    private let ownNumber: String
    private let otherColumn, idColumn, holderColumn: Int?
    private let serialColumns: [Int]

    init(_ lines: [Line], table: Table, layout: Layout, words: WordsCache) {
        func columns(_ cue: Cue) -> [Column] { layout.columns.filter { words[$0.heading].label == cue } }
        let isFixed = table.roles != nil
        let own = isFixed ? layout[.account] : columns(.ownNumber).first { Self.holdsOwn($0, in: layout) }?.index
        let others = (columns(.otherParty) + columns(.ownNumber)).filter { $0.index != own && !isFixed }
        let sequences = columns(.sequence).filter { column in
            // One that counts from 1 is only the row's place in this file.
            !lines.contains { Int($0[column.index]) == 1 }
        }
        self.table = table
        self.words = words
        ownColumn = own
        ownNumber = Self.number(above: table, words: words)
        otherColumn = isFixed ? table.headings.firstIndex(of: Table.otherParty) : others.first?.index
        idColumn = layout.all([.id]).first { isFixed || layout.columns[$0].filled.allSatisfy { $0.count >= 6 } }
        holderColumn = columns(.holder).first { Set($0.cells).count == 1 }?.index
        serialColumns = (sequences + columns(.instalment)).map(\.index)
    }

    func fill(_ row: inout Statement.Row, from line: Line) {
        row.account = ownColumn.flatMap { Statement.accountNumber(line[$0]).nonEmpty } ?? ownNumber
        row.otherDigits = otherColumn.map { Statement.lastDigits(of: Statement.accountNumber(line[$0])) } ?? ""
        row.bankID = line[idColumn]
        row.serial = (serialColumns.map { line[$0] } + [Self.instalment(in: row.entry.descriptor)]).dotted
        guard table.roles != nil else { return }
        row.corrects = line[table.headings.firstIndex(of: Table.corrects)]
        row.onlyCancels = line[table.headings.firstIndex(of: Table.correction)] == "DELETE"
        row.batch = WrittenAmount(line[table.headings.firstIndex(of: Table.batch)]).flatMap {
            try? $0.numeral.money(in: row.entry.cost.currency, decimalMark: ".")
        }
        row.formerName = line[table.headings.firstIndex(of: Table.formerName)].nonEmpty ?? row.formerName
    }

    /// What stands above and below the rows, by account.
    func headings(in currency: Currency, mark: Character, order: DateOrder, today: Day) -> [String: Statement.Heading] {
        func units(_ cell: String?) -> Int? {
            cell.flatMap(WrittenAmount.init).flatMap { try? $0.signed(in: currency, decimalMark: mark) }
        }
        func day(_ text: String) -> Day? { WrittenDate(text)?.day(order, latest: today) }
        guard table.roles == nil else {
            return table.stated.mapValues { stated in
                Statement.Heading(
                    holder: stated.holder, title: stated.bank, first: day(stated.first), last: day(stated.last),
                    opening: units(stated.opening), closing: units(stated.closing))
            }
        }
        var heading = Statement.Heading(holder: table.lines[0][holderColumn])
        let around = table.preamble + table.lines.prefix(3) + table.lines.dropFirst(3).suffix(5)
        for line in around {
            guard let label = line.cells.first(where: { $0.contains(where: \.isLetter) }) else { continue }
            let isAbove = line.number < table.lines[0].number
            guard isAbove || words[label].starts(with: .summary, covering: 50) else { continue }
            let figure = line.cells.last { $0 != label && WrittenDate($0) == nil && WrittenAmount($0) != nil }
            switch words[label].label {
            case .opening: heading.opening = units(figure)
            case .closing:
                heading.closing = units(figure)
                let pieces = line.cells.flatMap { $0.split { $0 == " " || $0 == ":" } }
                heading.last = pieces.lazy.compactMap { day(String($0)) }.first
            case .holder where isAbove: heading.holder = Self.value(of: line)
            case nil where isAbove: heading.title += line.cells.joined(separator: " ") + "\n"
            default: break
            }
        }
        let numbers = Set(table.lines.prefix(300).map { Statement.accountNumber($0[ownColumn]) }).subtracting([""])
        return numbers.count <= 1 ? [numbers.first ?? ownNumber: heading] : [:]
    }

    /// A heading such as "Account" may be the other party's. The account's own is in every row, whoever was paid.
    private static func holdsOwn(_ column: Column, in layout: Layout) -> Bool {
        let numbers = column.cells.map(Statement.accountNumber)
        guard !numbers.isEmpty, !numbers.contains("") else { return false }
        guard Set(numbers).count > 1 else { return true }
        guard Set(numbers).count <= 5, let party = layout[.merchant] ?? layout[.description] else { return false }
        let pairs = Set(zip(numbers, layout.columns[party].cells).map { [$0, $1.filter(\.isLetter)] })
        return pairs.count >= 2 * Set(numbers).count
    }

    private static func number(above table: Table, words: WordsCache) -> String {
        let labelled = table.preamble.filter { words[$0[0]].label == .ownNumber }
        let cells = labelled.flatMap {
            [value(of: $0)] + $0.cells.dropFirst() + $0[0].split(separator: " ").map(String.init)
        }
        return cells.lazy.compactMap { Statement.accountNumber($0).nonEmpty }.first ?? ""
    }

    /// What follows a label, in the next cell or after a colon.
    private static func value(of line: Line) -> String {
        line[1].nonEmpty ?? line[0].drop { $0 != ":" }.dropFirst().trimmed
    }

    /// The `2/3` that ends a name.
    private static func instalment(in descriptor: String) -> String {
        guard descriptor.utf8.suffix(5).contains(UInt8(ascii: "/")) else { return "" }
        let ending = descriptor.split { !$0.isNumber && $0 != "/" }.last ?? ""
        let figures = ending.split(separator: "/").compactMap { Int($0) }
        return figures.count == 2 && figures[0] <= figures[1] ? "\(figures[0])/\(figures[1])" : ""
    }
}
