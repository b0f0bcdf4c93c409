import Core
import Merchants
import Phrases

/// Turns one table's lines into a statement's rows, and lists those that it cannot.
struct TableReader {
    private let table: Table
    private let format: String
    private let layout: Layout
    private let signature: String
    private let context: StatementContext
    private let words = WordsCache()
    private let byHeading: [String: Int]
    private let accounts: Set<String>

    init(_ found: Table, format: String, context given: StatementContext) throws {
        var table = found
        if table.roles == nil, Tracker.writing(table.headings) == nil {
            table.mendLongRows()
            table.foldCurrencyColumns(main: given.mainCurrency)
        }
        var layout = Layout(table)
        var context = given
        signature = "\(table.roles == nil ? "table" : format) \(layout.signature)"
        context.answers = try context.earlierAnswers(signature)
        if context.options[.currency] == nil, let usual = context.answers[.currency].flatMap({ Currency($0) }) {
            context.mainCurrency = usual
        }
        try layout.complete(context: context)
        self.table = table
        self.format = layout.tracker?.name ?? format
        self.layout = layout
        self.context = context
        byHeading = Dictionary(layout.columns.map { ($0.heading.folded, $0.index) }) { first, _ in first }
        let account = layout.tracker == nil ? nil : layout[.account]
        accounts = account == nil ? [] : Set(table.lines.lazy.map { $0[account] })
    }

    func read(into statement: inout Statement) throws {
        let guessedPersonal = layout.isPersonal
        let categories = context.options[.categories] ?? context.answers[.categories]
        statement.format = format
        statement.layout = signature
        statement.isPersonal = categories.map { $0 == "keep" } ?? guessedPersonal
        statement.columns = layout.columns.map { column in
            (column.heading.nonEmpty ?? column.filled.first ?? "", layout.roles[column.index] ?? .other)
        }
        if layout[.category] != nil { statement.guesses[.categories] = statement.isPersonal ? "keep" : "guess" }
        statement.unbooked += table.pending
        guard !table.lines.isEmpty else { return }

        let lines = payments(in: &statement)
        let amounts = try TableAmounts(lines, table: table, layout: layout, words: words, context: context)
        let dates = try TableDates(
            lines, table: table, layout: layout, currency: amounts.namedCurrency, context: context)
        statement.guesses.merge(amounts.guesses) { $1 }
        statement.guesses[.dateOrder] = dates.order?.rawValue
        let texts = RowTexts(layout: layout, words: words, isPersonal: statement.isPersonal)
        let account = TableAccount(lines, table: table, layout: layout, words: words)
        let headings = account.headings(
            in: amounts.namedCurrency ?? context.mainCurrency, mark: amounts.decimalMark, order: dates.order ?? .dmy,
            today: context.today)
        statement.headings.merge(headings) { $1 }
        let start = statement.rows.count
        statement.rows.reserveCapacity(start + lines.count)
        for (index, line) in lines.enumerated() {
            do {
                guard var entry = try amounts.entry(at: index), !dates.isUnbooked(at: index) else {
                    statement.unbooked += 1
                    continue
                }
                (entry.day, entry.time) = try dates.moment(at: index)
                var row = Statement.Row(line: line.number, entry: entry, booked: dates.booked(at: index))
                texts.fill(&row, from: line, isCard: amounts.isCard)
                account.fill(&row, from: line)
                row.balance = amounts.balances?[index]
                if sort(of: line) == .transfer {
                    row.entry.kind = .transfer
                    row.category = ""
                }
                if format == Tracker.outlay {
                    try OutlayCSV.restore(&row, mark: amounts.decimalMark) { line[byHeading[$0]] }
                }
                statement.rows.append(row)
            } catch let problem as Problem {
                statement.problems.append(Statement.Fault(line: line.number, problem: problem))
            }
        }
        table.printed?.prove(&statement, from: start, mark: amounts.decimalMark)
    }

    private func sort(of line: Line) -> Tracker.Sort? {
        guard let tracker = layout.tracker, tracker.name != Tracker.outlay else { return nil }
        let isAdjustment = layout.all([.merchant, .note, .category, .type]).contains {
            words[line[$0]].has(.adjustment, covering: 60)
        }
        return tracker.sort({ line[byHeading[$0]] }, accounts) ?? (isAdjustment ? .noPayment : nil)
    }

    /// A column that says of each row that it is a debit, a credit or only a memo, as an authorisation is.
    private var memoColumn: Int? {
        layout.columns.first { column in
            let values = Set(column.filled)
            return values.count <= 3 && values.contains { words[$0].direction(covering: 100) != nil }
                && values.contains { words[$0].has(.memo, covering: 100) }
        }?.index
    }

    /// The ids of orders that were closed. Their refunds, whose ids start with them, are left out with them.
    private var closedOrders: Set<String> {
        guard let id = layout[.id], let status = layout[.status] else { return [] }
        return Set(table.lines.lazy.filter { words[$0[status]].has(.failed, covering: 45) }.map { $0[id] })
    }

    /// The lines that are, or were meant to be, booked payments.
    private func payments(in statement: inout Statement) -> [Line] {
        let dates = layout.all(Role.dates.dropLast()).nonEmpty ?? layout.all([.otherDate])
        let money = layout.all([.amount, .net, .debit, .credit, .charged])
        let states = layout.all([.status, .type])
        let texts = layout.all([.merchant, .description, .type])
        let marked = dates + layout.all([.balance])
        let settling = layout.all([.balance, .valueDate, .booked]).filter {
            table.roles == nil && layout.columns[$0].filled.count * 3 > layout.columns[$0].cells.count * 2
        }
        let widths = table.lines.prefix(300).map(\.cells.count).sorted()
        let width =
            table.roles?.count
            ?? max(table.headings.count, table.headings.isEmpty ? widths.last ?? 0 : widths[widths.count / 4])
        let amount = layout[.amount]
        let transferAmount = layout.tracker?.transferAmount.flatMap { byHeading[$0] }
        let memo = memoColumn
        let closed = closedOrders
        let id = layout[.id]
        // Below labels such as "Opening balance", a row of bare figures is their values, though one may look like a day's number.
        let summaries = Set(
            zip(table.lines, table.lines.dropFirst()).lazy.filter { labels, figures in
                dates.contains {
                    labels[$0].first?.isLetter == true && words[labels[$0]].starts(with: .summary)
                        && WrittenAmount(figures[$0]) != nil
                }
                    && !figures.cells.joined().contains(where: \.isLetter)
            }.map(\.1.number))
        return table.lines.compactMap { line in
            guard !summaries.contains(line.number) else { return nil }
            let hasDigits = { (column: Int) in line[column].unicodeScalars.contains { $0.digit != nil } }
            // The word may stand in place of a figure, or in the text of a row that has no balance yet.
            let isUnsettled = settling.contains { line[$0].isEmpty }
            let isPending =
                marked.contains { !line[$0].isEmpty && !hasDigits($0) && words[line[$0]].has(.pending) }
                || (isUnsettled && texts.contains { words[line[$0]].has(.pending) })
            let isMemo = memo != nil && words[line[memo]].has(.memo, covering: 100)
            let undoesClosedOrder =
                !closed.isEmpty && line[id].contains("_") && closed.contains(String(line[id].prefix { $0 != "_" }))
            if isPending || isMemo || undoesClosedOrder || sort(of: line) == .noPayment
                || states.contains(where: { isUnbooked(line[$0], role: layout.roles[$0]) })
            {
                statement.unbooked += 1
                return nil
            }
            let isDated = dates.contains { WrittenDate(line[$0], isNamed: true) != nil }
            let isPriced = money.contains(where: hasDigits)
            guard
                isDated || table.roles != nil
                    || isBroken(line, isPriced: isPriced, hasDateText: dates.contains(where: hasDigits))
            else { return nil }
            if format != Tracker.outlay, texts.contains(where: { isSummary(line[$0], isPriced: isPriced) }) {
                if isPriced { statement.unbooked += 1 }
                return nil
            }
            guard line.cellCount <= width, !money.contains(where: { isCutInTwo(line, at: $0) }) else {
                statement.problems.append(Statement.Fault(line: line.number, problem: Problem(.tooManyCells)))
                return nil
            }
            guard let amount, !line[transferAmount].isEmpty else { return line }
            return line.with(line[transferAmount], in: amount)
        }
    }

    /// As `4,50` is, with no quotation marks around it, in a file whose separator is the comma.
    private func isCutInTwo(_ line: Line, at column: Int) -> Bool {
        guard line.width > table.headings.count, !table.headings.isEmpty,
            WrittenAmount(line[column])?.numeral.hasDecimals == false
        else { return false }
        let next = line[column + 1]
        let rest = line[column + 1].prefix { $0 != "." }
        return rest.isDigits && (rest.count == 3 || (next.count <= 2 && line.cells.count > table.headings.count))
    }

    /// A tracker's uncleared rows are real spending.
    private func isUnbooked(_ state: String, role: Role?) -> Bool {
        guard !state.isEmpty else { return false }
        // In a column of states, "not" before another of them says that it did not happen.
        if role == .status, layout.tracker == nil, words[state].starts(with: .negation) {
            let rest = String(state.drop { $0 != " " }.dropFirst())
            if words[rest].has(.pending) || words[rest].has(.failed) { return false }
            if layout.all([.status]).contains(where: { layout.columns[$0].filled.contains(rest) }) { return true }
        }
        let found = words[state]
        let share = role == .status ? 45 : 100
        return found.has(.failed, covering: share) || found.has(.planned, covering: share)
            || (layout.tracker == nil && found.has(.pending, covering: share))
    }

    /// Whether a line with no date is a payment that went wrong, and not a title, a total or a note.
    private func isBroken(_ line: Line, isPriced: Bool, hasDateText: Bool) -> Bool {
        guard !line.cells.contains(where: { words[$0].starts(with: .summary) }) else { return false }
        guard isPriced else { return line.cells.count == 1 && WrittenDate(String(line.cells[0].prefix(10))) != nil }
        return hasDateText
            || line.cells.contains {
                $0.count(where: \.isLetter) > 1 && Column.currency(in: $0) == nil && WrittenAmount($0) == nil
            }
    }

    /// Total sells fuel and New Balance shoes.
    private func isSummary(_ text: String, isPriced: Bool) -> Bool {
        guard !text.isEmpty, words[text].starts(with: .summary, covering: isPriced ? 70 : 0) else { return false }
        return !isPriced || Merchant(descriptor: text).category == nil
    }
}
