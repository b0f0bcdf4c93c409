import Core

/// What a printed statement says of one account besides its rows. Figures are as they are written.
struct PrintedFacts {
    /// Tells this layout from others. It is stored.
    var headings = ""
    var isCard = false
    /// The numbers of the lines at which the rows are interrupted.
    var breaks: [Int] = []
    private(set) var openings: [String] = []
    private(set) var closings: [String] = []
    /// Every figure that is in no row.
    private var others: [String] = []
    private var hasTotals = false

    /// A figure's label stands before it, or in a row of labels above it.
    mutating func note(_ line: PrintedLine, below above: PrintedLine?, isInDebitColumn: Bool) {
        var label = ""
        for cell in line.cells {
            let pieces = cell.text.split(separator: " ").map(String.init)
            let ending = (1...min(4, pieces.count)).reversed().map { pieces.suffix($0).joined(separator: " ") }.first {
                text in
                var piece = cell
                piece.text = text
                return piece.isFigure
            }
            guard let figure = ending else {
                let isLabel = Words(cell.text).has(.opening) || Words(cell.text).has(.closing)
                label = isLabel ? cell.text : "\(label.suffix(60)) \(cell.text)"
                continue
            }
            label += " " + cell.text.dropLast(figure.count)
            let overhead = above?.cells.filter { $0.gap(to: cell) == 0 }.map(\.text).joined(separator: " ") ?? ""
            let words = Words(label.contains(where: \.isLetter) ? label : overhead)
            let signed = isInDebitColumn ? "-" + figure : balance(figure)
            if words.has(.opening) { openings.append(signed) }
            if words.has(.closing) { closings.append(signed) }
            hasTotals = hasTotals || words.has(.total)
            others.append(figure)
            // A balance line may fill several columns.
            if line.cells.drop(while: { $0.left <= cell.left }).first?.isFigure != true { label = "" }
        }
    }

    /// With a minus in place of the mark that says it is the other way from usual.
    func balance(_ figure: String) -> String {
        WrittenAmount(figure)?.direction == (isCard ? .in : .out) ? "-" + figure : figure
    }

    /// Checks the rows from `start` on. Where they add up only without their last runs, such as a worked example, those go.
    func prove(_ statement: inout Statement, from start: Int, mark: Character) {
        let whole = proof(of: statement.rows[start...], mark: mark)
        let ends =
            whole == .addsUp
            ? []
            : breaks.suffix(20).reversed().map { line in start + statement.rows[start...].count { $0.line <= line } }
        guard let end = ends.first(where: { proof(of: statement.rows[start..<$0], mark: mark) == .addsUp }) else {
            return statement.notes.append(.proof(whole))
        }
        statement.notes += [.proof(.addsUp), .rowsAfterEnd(statement.rows.count - end)]
        statement.rows.removeSubrange(end...)
    }

    private func proof(of rows: Slice<Statement.Rows>, mark: Character) -> Statement.Proof {
        guard let currency = rows.first?.entry.cost.currency else { return .unchecked }
        func units(_ figures: [String]) -> [Int] {
            figures.compactMap { try? WrittenAmount($0)?.signed(in: currency, decimalMark: mark) }
        }
        let flows = rows.map(\.entry.flow)
        let net = flows.reduce(0, &+)
        let opening = units(openings)
        let closing = units(closings)
        let printed = Set(units(others).map(abs) + [0])
        let totals = [flows.filter { $0 < 0 }, flows.filter { $0 > 0 }].map { abs($0.reduce(0, &+)) }
        // The first opening must lead to the last closing: those between may be only a page's.
        let lastBalances = [rows.first?.balance, rows.last?.balance].compactMap(\.self)
        let ends = closing.isEmpty ? lastBalances : [closing[0], closing[closing.count - 1]]
        let differences = ends.flatMap { end in opening.prefix(1).flatMap { [end - $0 - net, end - $0 + net] } }
        let hasItsTotals = totals.allSatisfy(printed.contains) && (differences.isEmpty || !totals.contains(0))
        if differences.contains(0) || hasItsTotals { return .addsUp }
        if let least = differences.map(abs).min() { return .differs(Money(least, currency)) }
        guard rows.count(where: { $0.balance != nil }) > 1 else { return hasTotals ? .differs(nil) : .unchecked }
        let spans = Balances(of: Array(0..<rows.count), in: Statement.Rows(rows), heading: Statement.Heading()).spans
        return spans.count == 1 && spans[0].opening != nil && spans[0].missing == 0 ? .addsUp : .differs(nil)
    }
}
