import Core
import Phrases

/// A column of amounts, with its decimal mark and its currency settled.
struct MoneyColumn {
    let index: Int
    /// Each cell is read afresh, since a long file's would take too much memory.
    let written: LazyMapCollection<[Line], WrittenAmount?>
    let decimalMark: Character
    /// The currency that the file gives it, in most rows.
    let named: Currency?
    private let lines: [Line]
    private let currencyColumn: Int?
    private let usual: Currency
    private let isInMinorUnits: Bool
    /// One long fraction is a slip, but a bank that writes four decimals throughout means them to be rounded.
    private let rounds: Bool
    /// Whether any cell has `CR`, `DR` or a plus beside its figure.
    private(set) var hasMarks = false
    /// Nil where a cell is blank or cannot be read.
    private var values: [Money?] = []

    /// - Parameter account: The currency that the file names elsewhere.
    init(
        _ index: Int, currencyColumn: Int?, account: Currency?, lines: [Line], table: Table, layout: Layout,
        context: StatementContext
    ) throws {
        let written = lines.lazy.map { WrittenAmount($0[index]) }
        let preferred = [account, context.mainCurrency].compactMap(\.self)
        let inHeading = CurrencySigns.choose(among: layout.columns[index].headingCurrencies, preferring: preferred)
        self.index = index
        self.written = written
        self.lines = lines
        isInMinorUnits = layout.columns[index].isInMinorUnits
        let sample = layout.columns[index].amounts
        rounds = sample.count { $0.numeral.decimalCount >= 4 } * 2 > sample.count
        self.currencyColumn = inHeading == nil ? currencyColumn : nil
        let inRows = lines.indices.prefix(300).compactMap { row in
            CurrencySigns.choose(
                among: Column.currency(in: lines[row][currencyColumn]) ?? written[row]?.currencies ?? [],
                preferring: preferred)
        }
        let isBare = inHeading == nil && currencyColumn == nil && layout.tracker?.name != Tracker.outlay
        if isBare, context.options[.currency] == nil, let example = layout.columns[index].filled.first {
            try Self.askWhichDollar(of: sample, example: example, preferred: preferred)
        }
        named = inHeading ?? inRows.mostCommon ?? account
        usual =
            (inHeading == nil && inRows.count * 2 < written.prefix(300).count { $0 != nil } ? account : named)
            ?? context.mainCurrency

        let beside = layout.all([.amount, .net, .debit, .credit, .balance, .fee, .charged]).flatMap {
            layout.columns[$0].amounts
        }
        let above = table.preamble.flatMap(\.cells).compactMap(WrittenAmount.init)
        let isLocal = named != nil || table.headings.contains { Words($0).isForeignHeading }
        decimalMark = try DecimalEvidence(
            others: beside + above, currency: usual, isLocal: isLocal,
            elsewhere: layout.columns.filter(\.isFigures).flatMap(\.amounts),
            isUngrouped: layout.tracker?.name == Tracker.outlay, context: context
        )
        .mark(of: written) { lines[$0][index] }
        values.reserveCapacity(lines.count)
        for (row, amount) in written.enumerated() {
            if amount?.direction != nil || amount?.hasPlus == true { hasMarks = true }
            values.append(try? money(written: amount, at: row))
        }
    }

    /// A bare `$` could be any country's, unless the file or the user's own currency says which.
    private static func askWhichDollar(of amounts: [WrittenAmount], example: String, preferred: [Currency]) throws {
        let dollars = CurrencySigns.symbols["$"] ?? []
        guard amounts.count(where: { $0.currencies == dollars }) * 2 > amounts.count,
            !preferred.contains(where: dollars.contains)
        else { return }
        let readings = dollars.prefix(6).map { Question.Reading(answer: $0.code, meaning: .currency($0)) }
        throw Question(option: .currency, example: example, readings: readings)
    }

    /// Signed as it was written; nil for a blank cell.
    func money(at row: Int) throws -> Money? { try values[row] ?? money(written: written[row], at: row) }

    private func money(written amount: WrittenAmount?, at row: Int) throws -> Money? {
        guard let amount else {
            let cell = lines[row][index]
            if WrittenAmount.isBlank(cell) { return nil }
            throw Problem(.notAnAmount(cell))
        }
        let code = lines[row][currencyColumn]
        guard let meanings = WrittenAmount.isBlank(code) ? amount.currencies : Column.currency(in: code) else {
            throw Problem(.unknownCurrency(code))
        }
        let currency = CurrencySigns.choose(among: meanings, preferring: [usual]) ?? usual
        let units = try amount.signed(in: currency, decimalMark: decimalMark, rounds: rounds)
        return Money(isInMinorUnits ? units / currency.unit : units, currency)
    }

    /// Each row's signed minor units, for weighing evidence.
    var units: [Int?] { values.map { $0?.minorUnits } }
}
