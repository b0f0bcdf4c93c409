import Core

/// One account's lines on a printed statement, and the table that they make.
struct PrintedAccount {
    var number = ""
    var facts = PrintedFacts()
    /// Runs of lines that nothing else interrupts.
    var blocks: [[PrintedEntry]] = []
    var dateRoles: [Role] = []

    private struct Row {
        let entry: PrintedEntry
        var dates: [String]
        var lines: [String]
    }

    var hasRows: Bool { blocks.joined().contains(where: \.movesMoney) }

    /// - Parameter preamble: What stands outside the rows and may give their year, currency or bank.
    func table(below preamble: [String]) -> Table? {
        let rows = rows()
        guard !rows.isEmpty else { return nil }
        let money = [Role.amount, .debit, .credit].filter { role in rows.contains { $0.entry.figures[role] != nil } }
        let hasTwoDates = dateRoles.count > 1 && rows.count { $0.dates.count > 1 } * 2 > rows.count
        let dates = hasTwoDates ? Array(dateRoles.prefix(2)) : [.anyDate]
        let isSigned = rows.contains { row in
            row.entry.figures[.amount].flatMap(WrittenAmount.init).map {
                $0.isNegative || $0.hasPlus || $0.direction != nil
            } ?? false
        }
        let goesBySection =
            money == [.amount] && !isSigned && rows.contains { $0.entry.section == .in }
            && rows.contains { $0.entry.section != .in }
        let roles = dates + [.description, .note] + (goesBySection ? [.debit, .credit] : money) + [.balance]

        var table = Table(headings: roles.map { Self.headings[$0] ?? $0.rawValue })
        table.printed = facts
        table.printed?.breaks = blocks.compactMap { $0.last?.line.number }
        table.lines = rows.map { row in
            var figures = row.entry.figures
            if goesBySection { figures[row.entry.section == .in ? .credit : .debit] = figures[.amount] }
            figures[.balance] = figures[.balance].map(facts.balance)
            let days = dates.indices.map { row.dates[min($0, row.dates.count - 1)] }
            let texts = [row.lines.first ?? "", row.lines.dropFirst().joined(separator: " ")]
            return Line(
                number: row.entry.line.number,
                cells: days + texts + roles.dropFirst(dates.count + 2).map { figures[$0] ?? "" })
        }
        let stated = [
            ["Account number", number], ["Opening balance", facts.openings.first ?? ""],
            ["Closing balance", facts.closings.last ?? ""],
        ]
        table.preamble = (stated.filter { !$0[1].isEmpty } + preamble.map { [$0] }).map { Line(number: 0, cells: $0) }
        return table
    }

    private static let headings: [Role: String] = [
        .date: "Transaction date", .anyDate: "Date", .otherDate: "Date", .valueDate: "Value date",
    ]

    /// A row is a line that moves money. With no date of its own, it has the last one above it.
    private func rows() -> [Row] {
        let endsWithAmount =
            blocks.reduce(0) { count, block in
                count + zip(block, block.dropFirst()).count { !$0.dates.isEmpty && !$0.movesMoney && $1.dates.isEmpty }
            } >= 2
        var rows: [Row] = []
        var dates: [String] = []
        for block in blocks {
            var between: [PrintedEntry] = []
            var previous: PrintedEntry?
            for entry in block {
                if !entry.dates.isEmpty, entry.movesMoney || endsWithAmount { dates = entry.dates }
                guard entry.movesMoney else {
                    between.append(entry)
                    continue
                }
                let start =
                    previous.map {
                        Self.start(among: between, after: $0, before: entry, endsWithAmount: endsWithAmount)
                    } ?? 0
                if previous != nil, !rows.isEmpty { rows[rows.count - 1].lines += between[..<start].map(\.text) }
                if entry.dates.isEmpty { dates = between[start...].last { !$0.dates.isEmpty }?.dates ?? dates }
                let texts = (between[start...] + [entry]).map(\.text).filter { !$0.isEmpty }
                if !dates.isEmpty { rows.append(Row(entry: entry, dates: dates, lines: texts)) }
                previous = dates.isEmpty ? nil : entry
                between = []
            }
            if previous != nil { rows[rows.count - 1].lines += between.map(\.text) }
        }
        return rows
    }

    /// Where, among the lines between two rows, the second row's words start: at its date, or else after the widest gap.
    private static func start(
        among lines: [PrintedEntry], after first: PrintedEntry, before second: PrintedEntry, endsWithAmount: Bool
    ) -> Int {
        if endsWithAmount, second.dates.isEmpty { return 0 }
        let middles = ([first] + lines + [second]).map(\.line.middle)
        let gaps = zip(middles, middles.dropFirst()).map { $1 - $0 }
        return gaps.lastIndex { $0 > (gaps.max() ?? 0) - 0.5 } ?? lines.count
    }
}
