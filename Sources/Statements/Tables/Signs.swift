import Core
import Merchants

/// Which way each amount went: by its column, by a word beside it, by the balance, or by its own sign.
struct Signs {
    /// Nil where the figures' own signs are not what decides.
    private(set) var isSpendingPositive: Bool?
    /// For each column and row, the direction that something other than the sign gives it.
    private var stated: [[Entry.Direction?]]
    /// For each column, the directions that are usually written negative. The other sign reverses them.
    private var usuallyNegative: [Set<Entry.Direction>] = []

    private let columns: [MoneyColumn]
    private let lines: [Line]
    private let layout: Layout
    private let words: WordsCache
    private let context: StatementContext

    init(
        _ columns: [MoneyColumn], lines: [Line], table: Table, layout: Layout, balance: RunningBalance?,
        words: WordsCache,
        context: StatementContext
    ) throws {
        self.columns = columns
        self.lines = lines
        self.layout = layout
        self.words = words
        self.context = context
        let units = columns.map(\.units)
        stated = columns.map { column in
            let role = layout.roles[column.index]
            let own: Entry.Direction? =
                if role == .debit {
                    .out
                } else if role == .credit {
                    .in
                } else {
                    nil
                }
            guard own != nil, column.hasMarks else { return Array(repeating: own, count: lines.count) }
            return column.written.map { $0?.direction ?? own }
        }
        if layout.isPairGuessed, columns.count == 2 {
            try orderPair(units, balance: balance)
        } else if table.hasSureSigns || layout.tracker?.name == Tracker.outlay {
            isSpendingPositive = context.options[.spending] == "positive"
        } else if table.roles != nil {
            isSpendingPositive = try isSpending(positiveIn: units[0], isLikelyAccount: true)
        } else if stated[0].first == .some(nil) {
            try readSingleColumn(units[0], balance: balance)
        }
        usuallyNegative = zip(units, stated).map { units, stated in
            Set(
                Entry.Direction.allCases.filter { direction in
                    zip(units, stated).reduce(0) { $0 + ($1.1 == direction ? ($1.0 ?? 0).signum() : 0) } < 0
                })
        }
    }

    /// - Returns: The amount, negative for money out.
    func signed(_ units: Int, column: Int, row: Int) throws -> Int {
        if let direction = stated[column][row] {
            return (direction == .out) != usuallyNegative[column].contains(direction) ? -units : units
        }
        guard let isSpendingPositive else { throw Problem(.noDirection) }
        return isSpendingPositive ? -units : units
    }

    /// Of two columns with no headings, money out comes first unless the signs, the balance or the rows say otherwise.
    private mutating func orderPair(_ units: [[Int?]], balance: RunningBalance?) throws {
        let negatives = units.map { $0.count { $0 ?? 0 < 0 } }
        let net = zip(units[0], units[1]).map { Optional(abs($1 ?? 0) - abs($0 ?? 0)) }
        let isSwapped =
            if let given = context.options[.spending] {
                given == "positive"
            } else if negatives != [0, 0] {
                negatives[1] > negatives[0]
            } else if let steps = balance?.steps(for: net), !Self.follows(net, steps) {
                try !isSpending(positiveIn: net.map { $0.map(-) }, isLikelyAccount: true)
            } else {
                try isSpending(positiveIn: net, isLikelyAccount: true)
            }
        if isSwapped { stated.swapAt(0, 1) }
        isSpendingPositive = isSwapped
    }

    private mutating func readSingleColumn(_ units: [Int?], balance: RunningBalance?) throws {
        let isSigned = units.contains { $0 ?? 0 < 0 }
        let steps = balance?.steps(for: units)
        if context.options[.spending] == nil {
            let given =
                try marked(isSigned: isSigned) ?? worded(isSigned: isSigned)
                ?? (isSigned ? nil : balanced(steps) ?? listed())
            stated[0] = given ?? stated[0]
        }
        guard !stated[0].contains(where: { $0 != nil }) || (isSigned && stated[0].contains(nil)) else { return }
        let follows = steps.map { Self.follows(units, $0) } ?? false
        isSpendingPositive = try isSpending(positiveIn: units, isLikelyAccount: follows || layout.tracker != nil)
    }

    private func isSpending(positiveIn amounts: [Int?], isLikelyAccount: Bool) throws -> Bool {
        let types = layout.all([.direction, .type])
        let samples = lines.indices.prefix(2000).filter { amounts[$0] ?? 0 != 0 }.map { row in
            SignEvidence.Sample(
                amount: amounts[row] ?? 0, written: lines[row][columns[0].index], text: text(of: row),
                stated: types.lazy.compactMap { words[lines[row][$0]].direction(covering: 70) }.first)
        }
        let evidence = SignEvidence(
            samples: samples, isCard: layout.isCard, isPersonal: layout.isPersonal, isLikelyAccount: isLikelyAccount,
            context: context)
        return try evidence.isSpendingPositive()
    }

    private func text(of row: Int) -> String {
        layout.all([.merchant, .description, .category, .type]).lazy.map { lines[row][$0] }.first { !$0.isEmpty } ?? ""
    }

    /// From `CR`, `DR` or a plus beside the figure.
    private func marked(isSigned: Bool) -> [Entry.Direction?]? {
        guard columns[0].hasMarks else { return nil }
        let hasUnmarked = columns[0].written.contains { $0?.hasPlus == false }
        let marks: [Entry.Direction?] = columns[0].written.map {
            $0?.direction ?? (!isSigned && hasUnmarked && $0?.hasPlus == true ? .in : nil)
        }
        return Self.completed(marks, isOpen: { _ in !isSigned })
    }

    /// From a column of directions or, where the amounts have no signs, of types.
    private func worded(isSigned: Bool) -> [Entry.Direction?]? {
        for column in layout.all(isSigned ? [.direction] : [.direction, .type]) {
            let directions = lines.map { line -> Entry.Direction? in
                let cell = line[column]
                let found = words[line[column]]
                if cell == "+" || cell == "-" { return cell == "+" ? .in : .out }
                if found.has(.refund, covering: 50) { return .in }
                let isRefunded = layout.all([.status]).contains { words[line[$0]].has(.refund) }
                return found.direction(covering: 30) ?? (isRefunded ? .in : nil)
                    ?? (layout.tracker != nil && !isSigned && found.has(.transfer) ? .out : nil)
            }
            guard layout.roles[column] == .direction || directions.count(where: { $0 != nil }) * 2 > lines.count,
                let all = Self.completed(directions, isOpen: { !isSigned && lines[$0][column].isEmpty })
            else { continue }
            return all
        }
        return nil
    }

    /// From the steps of a balance, which may be what the user has or what they owe. The first row has no step.
    private func balanced(_ steps: [Int?]?) throws -> [Entry.Direction?]? {
        guard let steps, steps.contains(where: { $0 ?? 0 < 0 }) else { return nil }
        let isOwed = try isSpending(positiveIn: steps, isLikelyAccount: true)
        func direction(of step: Int) -> Entry.Direction { (step > 0) == isOwed ? .out : .in }
        let known = steps.map { $0.map(direction) }
        let isAllSpending = !known.contains(.in)
        return known.indices.map { row in
            if known[row] != nil { return known[row] }
            if [.salary, .refund].contains(where: { words[text(of: row)].has($0) }) { return .in }
            return isAllSpending || Merchant(descriptor: text(of: row)).category != nil ? .out : nil
        }
    }

    /// A person's own list has no signs: its categories tell income from spending.
    private func listed() -> [Entry.Direction?]? {
        guard layout.isPersonal, let category = layout[.category] else { return nil }
        return lines.map {
            words[$0[category]].has(.salary) || words[$0[category]].direction(covering: 50) == .in ? .in : .out
        }
    }

    private static func follows(_ amounts: [Int?], _ steps: [Int?]) -> Bool {
        zip(steps, amounts).count { $0 != nil && $0 == $1 } * 2 > steps.count { $0 != nil }
    }

    /// Where only one of the two ways is marked, the rows that are open went the other.
    private static func completed(_ directions: [Entry.Direction?], isOpen: (Int) -> Bool) -> [Entry.Direction?]? {
        let seen = Set(directions.compactMap(\.self))
        guard seen.count == 1 else { return seen.isEmpty ? nil : directions }
        let unseen: Entry.Direction = seen.contains(.in) ? .out : .in
        return directions.indices.map { directions[$0] ?? (isOpen($0) ? unseen : nil) }
    }
}
