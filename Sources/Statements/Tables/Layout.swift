import Core
import Phrases

/// Which column is what.
struct Layout {
    let columns: [Column]
    private(set) var roles: [Role?]
    let tracker: Tracker?
    private let isFixed: Bool
    private let printed: PrintedFacts?
    /// Whether the values alone said which column is money out and which money in.
    private(set) var isPairGuessed = false

    init(_ table: Table) {
        let dated = table.lines.prefix(2000).filter { $0.cells.contains { WrittenDate($0, isNamed: true) != nil } }
        let sample = Array(dated.prefix(300))
        let width = max(table.headings.count, table.roles?.count ?? 0, sample.map(\.cells.count).max() ?? 0)
        let headings = Line(number: 0, cells: table.headings)
        columns = (0..<width).map { Column($0, heading: headings[$0], sample: sample) }
        let tracker = Tracker.writing(table.headings)
        self.tracker = tracker
        isFixed = table.roles != nil
        printed = table.printed
        roles = table.roles ?? columns.map { tracker?.roles[$0.heading.folded] ?? $0.role }
    }

    /// The same for every file that a bank writes this way. It is stored, so it must never change.
    var signature: String {
        if let printed { return printed.headings }
        let unsigned = [
            Table.otherParty, Table.corrects, Table.correction, Table.tradeCode, Table.batch, Table.formerName,
        ]
        let headings = columns.filter { !isFixed || !unsigned.contains($0.heading) }.map {
            $0.heading.folded.filter(\.isLetter)
        }.filter { !$0.isEmpty }
        return (headings.nonEmpty ?? all(Role.dates).map { "date \($0) of \(columns.count)" }).joined(separator: ",")
    }

    /// Whether a person keeps it: it has categories, and none of the columns that only a bank would add.
    var isPersonal: Bool {
        let banking: [Role] = [.booked, .valueDate, .balance, .status, .id, .account, .fee, .foreignAmount, .type]
        return tracker != nil || (self[.category] != nil && all(banking).isEmpty)
    }

    /// Whether it is a tracker's list that Outlay does not know by name: its accounts have names, and it has categories.
    var isFromTracker: Bool {
        let namesAccounts = all([.account]).contains {
            columns[$0].filled.allSatisfy { Statement.accountNumber($0).isEmpty }
        }
        return namesAccounts && self[.category] != nil && all([.booked, .valueDate, .balance, .fee]).isEmpty
    }

    var hasSeveralCurrencies: Bool { all([.currency]).contains { Set(columns[$0].filled).count > 1 } }

    var isCard: Bool {
        let words = ["card", "karte", "carte", "cartao", "tarjeta", "carta", "kaart", "kort", "カード", "利用"]
        return printed?.isCard ?? columns.contains { words.contains(where: $0.heading.folded.contains) }
    }

    /// The fullest column with that role.
    subscript(role: Role) -> Int? {
        all([role]).max { columns[$0].weight < columns[$1].weight }
    }

    func all(_ wanted: [Role]) -> [Int] { wanted.flatMap { role in roles.indices.filter { roles[$0] == role } } }

    /// Takes the user's word, as in `date=1,amount=Betrag`, and then fills what is still open from the values.
    mutating func complete(context: StatementContext) throws {
        if let mapping = context.options[.columns] {
            try overrule(with: mapping)
        } else {
            try? overrule(with: context.answers[.columns] ?? "")
        }
        // Of two amounts, the one beside the account's currency is what was charged.
        if self[.charged] == nil, all([.amount, .foreignAmount]).count > 1, let currency = self[.chargedCurrency],
            currency > 0, roles[currency - 1] == .amount
        {
            roles[currency - 1] = .charged
        }
        // Where rows are in several currencies, an amount whose heading names one is what was charged.
        if self[.charged] == nil, hasSeveralCurrencies, all([.amount, .foreignAmount]).count > 1,
            let fixed = all([.amount]).first(where: { !columns[$0].headingCurrencies.isEmpty })
        {
            roles[fixed] = .charged
        }
        if self[.charged] == nil, tracker == nil, let index = convertedColumn() { roles[index] = .charged }
        if all(Role.dates).isEmpty, let unix = columns.first(where: { $0.filled.first.map(Column.isUnixTime) == true })
        {
            roles[unix.index] = .date
        }
        if all([.amount, .net, .debit, .credit, .charged]).allSatisfy({ columns[$0].filled.isEmpty }) {
            try findMoney(context: context)
        }
        guard all([.merchant, .description]).allSatisfy({ columns[$0].filled.isEmpty }), tracker == nil else { return }
        // In a bank's file, a "label" is no tag.
        let spare: [Role?] = isPersonal ? [nil] : [nil, .tags]
        let texts = columns.filter { spare.contains(roles[$0.index]) && !$0.isFigures && $0.variety > 0 }
        if let richest = texts.max(by: { $0.variety < $1.variety }) { roles[richest.index] = .description }
    }

    /// Beside an amount in several currencies, the column that repeats it in just the rows of one of them.
    private func convertedColumn() -> Int? {
        guard let amount = self[.amount], let currency = all([.currency]).first(where: { abs($0 - amount) == 1 }),
            self[.foreignCurrency] == nil
        else { return nil }
        let codes = columns[currency].cells
        let paid = columns[amount].cells
        return columns.first { column in
            guard column.isFigures, column.index != amount, column.filled.count >= columns[amount].filled.count,
                ![.balance, .fee, .net, .debit, .credit].contains(roles[column.index])
            else { return false }
            let repeats = codes.indices.map { column.cells[$0] == paid[$0] }
            let same = Set(codes.indices.filter { repeats[$0] }.map { codes[$0] })
            return same.count == 1 && repeats.contains(false)
                && codes.indices.allSatisfy { repeats[$0] == same.contains(codes[$0]) }
        }?.index
    }

    private mutating func overrule(with mapping: String) throws {
        let pairs = try mapping.split(separator: ",").map { pair in
            let sides = pair.split(separator: "=", maxSplits: 1).map(\.trimmed)
            let column = columns.first {
                sides.count == 2 && (String($0.index + 1) == sides[1] || $0.heading.folded == sides[1].folded)
            }
            guard let column else {
                throw Problem(.noSuchColumn(String(pair)))
            }
            return (role: try Role(named: sides[0]), index: column.index)
        }
        for (role, _) in pairs where role != .other { for old in all([role]) { roles[old] = .other } }
        for (role, index) in pairs { roles[index] = role }
    }

    private mutating func findMoney(context: StatementContext) throws {
        var figures = columns.filter {
            $0.isFigures && (roles[$0.index] == nil || $0.named.contains(.amount) || roles[$0.index] == .foreignAmount)
        }
        figures = figures.filter(\.looksLikeMoney).nonEmpty ?? figures.filter { $0.filled.allSatisfy { $0.count <= 9 } }
        let values = figures.map { column in column.cells.map(Self.roughValue) }
        if let left = figures.indices.dropLast().first(where: { Self.alternate(values[$0], values[$0 + 1]) }) {
            roles[figures[left].index] = .debit
            roles[figures[left + 1].index] = .credit
            isPairGuessed = true
            if left + 2 < figures.count { roles[figures[left + 2].index] = .balance }
            return
        }
        for amount in figures.indices {
            guard
                let balance = figures.indices.first(where: {
                    $0 != amount && RunningBalance(values[$0]).steps(for: values[amount]) != nil
                })
            else { continue }
            roles[figures[amount].index] = .amount
            roles[figures[balance].index] = .balance
            return
        }
        let full = figures.filter {
            $0.amounts.count * 2 > $0.cells.count && Set($0.filled).count > ($0.cells.count > 3 ? 1 : 0)
        }
        let candidates = full.filter { $0.amounts.contains(where: \.isNegative) }.nonEmpty ?? full.nonEmpty ?? figures
        guard let first = candidates.first else { return }
        guard candidates.count > 1 else {
            roles[first.index] = .amount
            return
        }
        let readings = candidates.prefix(4).map {
            Question.Reading(answer: "amount=\($0.index + 1)", meaning: .column(holding: $0.filled[0]))
        }
        try overrule(
            with: context.ask(Question(option: .columns, readings: readings)))
    }

    /// In thousandths, good enough to compare columns before the currency is known.
    private static func roughValue(_ cell: String) -> Int? {
        guard let amount = WrittenAmount(cell), let fine = Currency("KWD") else { return nil }
        return try? amount.signed(in: fine, decimalMark: amount.numeral.decimalMark ?? " ")
    }

    /// Whether nearly every row has an amount in just one of the two.
    private static func alternate(_ left: [Int?], _ right: [Int?]) -> Bool {
        let isUsed = zip(left, right).map { (($0 ?? 0) != 0, ($1 ?? 0) != 0) }
        return isUsed.contains { $0.0 } && isUsed.contains { $0.1 } && !isUsed.contains { $0.0 && $0.1 }
    }
}
