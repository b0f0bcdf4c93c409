import Core
import Phrases

/// Rows that share their columns. Every format is turned into these, so one reader serves them all.
struct Table {
    var headings: [String] = []
    var lines: [Line] = []
    /// The rows above it, which may name the currency or show how dates and numbers are written.
    var preamble: [Line] = []
    /// Given by a format that fixes its columns, and means spending to be negative.
    var roles: [Role]?
    /// Whether the format leaves a bank no way to get the signs wrong.
    var hasSureSigns = false
    /// How many rows stood under a title such as "Pending", and were left out.
    var pending = 0
    /// What a format with fixed columns says of each account, by its number.
    var stated: [String: Stated] = [:]
    /// Set for a table that was found on a printed page.
    var printed: PrintedFacts?

    /// Days and figures are as the file writes them.
    struct Stated {
        var holder = ""
        var bank = ""
        var first = ""
        var last = ""
        var opening: String?
        var closing: String?
    }

    /// The headings of the fixed formats' columns that have no role.
    static let otherParty = "OTHER"
    static let corrects = "CORRECTFITID"
    static let correction = "CORRECTACTION"
    static let tradeCode = "SIC"
    /// The whole amount of the batch that a row is part of.
    static let batch = "BATCH"
    /// The name that earlier releases gave a row, where that was another.
    static let formerName = "FORMER"

    static func checkLength(_ rows: Int) throws {
        guard rows > Statement.maximumRows else { return }
        throw Problem(.tooManyRows(limit: Statement.maximumRows), reason: .tooLarge)
    }

    /// The tables in a file or a sheet. A heading row starts one; a repeated heading goes on with its own.
    static func find(in given: [Line]) -> [Table] {
        let lines = joiningDateParts(in: given)
        var tables = [Table]()
        var preamble = [Line]()
        var current: Int?
        var isPending = false
        for line in lines {
            if line.cellCount == 1 {
                isPending = line.cells[0].count <= 30 && Words(line.cells[0]).has(.pending, covering: 35)
            }
            if isHeading(line) {
                let headings = line.cells + repeatElement("", count: max(0, line.width - line.cells.count))
                current = tables.firstIndex { $0.headings == headings } ?? tables.count
                if current == tables.count { tables.append(Table(headings: headings, preamble: preamble.suffix(40))) }
            } else if let current, isPending, line.looksLikePayment {
                tables[current].pending += 1
            } else if let current {
                tables[current].lines.append(line)
            } else {
                preamble.append(line)
            }
        }
        if tables.count == 1, tables[0].lines.isEmpty, !preamble.contains(where: \.looksLikePayment) { return tables }
        tables.removeAll { !$0.lines.contains(where: isDated) }
        return tables.isEmpty ? unheaded(in: lines) : tables
    }

    private static func isDated(_ line: Line) -> Bool { line.cells.contains { WrittenDate($0, isNamed: true) != nil } }

    /// It names a date and an amount, and holds neither.
    private static func isHeading(_ line: Line) -> Bool {
        let holdsFigure = line.cells.contains { cell in
            cell.utf8.count { (48...57).contains($0) } >= 2 && (WrittenDate(cell) != nil || WrittenAmount(cell) != nil)
        }
        guard line.cells.count >= 2, !holdsFigure else { return false }
        let roles = line.cells.map { $0.utf8.count <= 120 ? Words($0).roles : [] }
        let money: [Role] = [.amount, .net, .debit, .credit, .charged, .foreignAmount]
        let dated = roles.indices.filter { roles[$0].contains(where: Role.dates.contains) }
        let priced = roles.indices.filter { roles[$0].contains(where: money.contains) }
        return !dated.isEmpty && !priced.isEmpty && Set(dated + priced).count >= 2
            || Tracker.writing(line.cells) != nil
    }

    /// The table starts at the first payment that has its date where most do. A row of words just above is its heading.
    private static func unheaded(in lines: [Line]) -> [Table] {
        func datePlace(_ line: Line) -> Int? {
            guard line.cells.count(where: { WrittenAmount($0) != nil || WrittenDate($0) != nil }) >= 2 else {
                return nil
            }
            return line.cells.firstIndex { WrittenDate($0) != nil } ?? line.cells.firstIndex(where: Column.isUnixTime)
        }
        let places = lines.prefix(500).map(datePlace)
        guard let usual = places.compactMap(\.self).mostCommon, var start = places.firstIndex(of: usual) else {
            return []
        }
        let width = lines[start].cells.count
        func hasAmount(_ line: Line) -> Bool {
            line.cells.count >= width && line.cells.contains { WrittenAmount($0) != nil }
        }
        while start > 0, hasAmount(lines[start - 1]) { start -= 1 }
        let isHeaded = start > 0 && lines[start - 1].cells.count >= max(2, width - 1)
        return [
            Table(
                headings: isHeaded ? lines[start - 1].cells : [], lines: Array(lines[start...]),
                preamble: lines[..<start].suffix(40))
        ]
    }
}
