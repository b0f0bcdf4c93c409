import Core
import Phrases

/// What each row of a table moved, in which currency, and which way.
struct TableAmounts {
    private(set) var guesses: [ImportOption: String] = [:]
    /// Whether it reads like a card's statement.
    private(set) var isCard: Bool
    /// What went through the account: one column, or money out and then money in.
    private let columns: [MoneyColumn]
    private var foreign: MoneyColumn?
    /// Set when the fee is not yet in the amount.
    private var fee: MoneyColumn?
    private let signs: Signs
    /// Each row's balance as it is written, in minor units.
    let balances: [Int?]?

    var namedCurrency: Currency? { columns.lazy.compactMap(\.named).first }
    var decimalMark: Character { columns[0].decimalMark }

    init(_ lines: [Line], table: Table, layout: Layout, words: WordsCache, context: StatementContext) throws {
        let chosen = Self.accountColumns(of: layout)
        guard !chosen.isEmpty else { throw Problem(.noAmountColumn) }
        let paid =
            layout[.foreignAmount]
            ?? layout[.amount].flatMap { chosen.contains($0) || chosen == [layout[.net]] ? nil : $0 }
        let currencies = Self.currencyColumns(account: chosen[0], paid: paid, in: layout)
        var account = Self.currency(above: table, layout: layout, main: context.mainCurrency)
        func column(_ index: Int, currency: Int?) throws -> MoneyColumn {
            try MoneyColumn(
                index, currencyColumn: currency, account: account, lines: lines, table: table, layout: layout,
                context: context)
        }
        let columns = try chosen.map { try column($0, currency: currencies.account) }
        self.columns = columns
        account = columns.lazy.compactMap(\.named).first
        foreign = paid.flatMap { try? column($0, currency: currencies.paid) }
        balances = layout[.balance].flatMap { try? column($0, currency: currencies.account) }?.units
        let balance = balances.map(RunningBalance.init)
        signs = try Signs(
            columns, lines: lines, table: table, layout: layout, balance: balance, words: words, context: context)
        isCard = layout.isCard || signs.isSpendingPositive == true

        guesses[.decimalMark] = DecimalEvidence.name(of: columns[0].decimalMark)
        guesses[.spending] = signs.isSpendingPositive.map { $0 ? "positive" : "negative" }
        guesses[.currency] = account == nil || context.options[.currency] != nil ? context.mainCurrency.code : nil
        guard let index = layout[.fee], !chosen.contains(index), chosen != [layout[.net]] else { return }
        // A fee in another currency did not come out of this account.
        let feeCurrency = layout.columns.first { column in
            let namesFee = column.heading.split(separator: " ").contains { Words(String($0)).roles.contains(.fee) }
            return namesFee && column.filled.contains { Column.currency(in: $0) != nil }
        }?.index
        let fees = try column(index, currency: feeCurrency ?? currencies.account)
        let flows = lines.indices.map { (try? flow(at: $0))?.minorUnits }
        let withFees = zip(flows, fees.units).map { flow, fee in flow.map { $0 - abs(fee ?? 0) } }
        if balance.map({ $0.support(for: withFees) >= $0.support(for: flows) }) ?? true { fee = fees }
    }

    /// An entry with only its money filled in; nil if the row moved none.
    func entry(at row: Int) throws -> Entry? {
        guard let flow = try flow(at: row) else { return nil }
        let charge = try fee?.money(at: row).flatMap { $0.currency == flow.currency ? $0 : nil }
        let units = flow.minorUnits - abs(charge?.minorUnits ?? 0)
        guard units != 0 else { return nil }
        var entry = Entry(
            id: "", units < 0 ? .expense : .income, amount: Money(abs(units), flow.currency), day: .earliest,
            source: .import)
        if let paid = try? foreign?.money(at: row), !paid.isZero, paid.currency != flow.currency {
            entry.charged = entry.amount
            entry.amount = paid.size
        }
        return entry
    }

    /// Negative for money out.
    private func flow(at row: Int) throws -> Money? {
        var sum: Money?
        for (place, column) in columns.enumerated() {
            guard let money = try column.money(at: row), sum == nil || !money.isZero else { continue }
            let units = money.isZero ? 0 : try signs.signed(money.minorUnits, column: place, row: row)
            sum = Money((sum?.minorUnits ?? 0) + units, money.currency)
        }
        // A row may be nothing but a fee.
        if sum == nil, let charge = try fee?.money(at: row) { return Money(0, charge.currency) }
        guard sum != nil || foreign?.written[row] != nil else { throw Problem(.noAmount) }
        return sum
    }

    private static func accountColumns(of layout: Layout) -> [Int] {
        func covers(_ columns: [Int]) -> Bool {
            columns.reduce(0) { $0 + layout.columns[$1].amounts.count } * 2 >= layout.columns.first?.cells.count ?? 0
        }
        let pair = [layout[.debit], layout[.credit]].compactMap(\.self)
        if pair.count == 2, covers(pair), layout[.charged] == nil || !layout.hasSeveralCurrencies { return pair }
        let singles = [layout[.fee] == nil ? nil : layout[.net], layout[.charged], layout[.amount], layout[.net]]
            .compactMap(\.self)
        return singles.first { covers([$0]) }.map { [$0] } ?? pair.nonEmpty ?? Array(singles.prefix(1))
    }

    /// A plain currency column belongs to the amount beside it.
    private static func currencyColumns(account: Int, paid: Int?, in layout: Layout) -> (account: Int?, paid: Int?) {
        let plain = layout.all([.currency])
        func beside(_ column: Int) -> Int? { [column + 1, column - 1].first(where: plain.contains) }
        guard let paid else {
            let uniform = layout.all([.chargedCurrency, .foreignCurrency]).first {
                Set(layout.columns[$0].filled).count == 1 && layout.columns[$0].filled == layout.columns[$0].cells
            }
            return (beside(account) ?? plain.first ?? layout[.chargedCurrency] ?? uniform, nil)
        }
        if let own = layout[.foreignCurrency] {
            return (layout[.chargedCurrency] ?? beside(account) ?? plain.first, own)
        }
        // With one such column, it is the payment's if it varies or if nothing else could say.
        let isAccounts =
            plain.count == 1 && layout[.foreignAmount] != nil && beside(paid) == nil
            && layout.columns[account].headingCurrencies.isEmpty
        let own = isAccounts ? nil : beside(paid) ?? plain.last
        return (
            layout[.chargedCurrency] ?? plain.filter { $0 != own }.min { abs($0 - account) < abs($1 - account) }, own
        )
    }

    private static func codes(in text: String) -> [Currency] {
        let words = text.split { !$0.isLetter }.map(String.init)
        let codes = words.filter {
            words.count <= 5 && $0 == $0.uppercased() && (words.count == 1 || !CurrencySigns.wordLikeCodes.contains($0))
        }
        return codes.compactMap { Currency($0) }
    }

    /// The account's currency, where a balance's heading or the rows above the table name just one.
    private static func currency(above table: Table, layout: Layout, main: Currency) -> Currency? {
        let inHeadings = layout.all([.balance, .debit, .credit]).map { layout.columns[$0].headingCurrencies }
        let inCells = table.preamble.flatMap(\.cells).map {
            WrittenAmount($0)?.currencies ?? codes(in: $0)
        }
        let found = (inHeadings + inCells).compactMap { CurrencySigns.choose(among: $0, preferring: [main]) }.uniqued()
        return found.count == 1 ? found[0] : nil
    }
}
