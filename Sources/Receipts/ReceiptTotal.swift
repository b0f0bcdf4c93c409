import Core

/// Which of a receipt's amounts was paid, by its label and by the receipt's own arithmetic.
struct ReceiptTotal {
    let figure: ReceiptLine.Figure
    /// Whether something bears it out and nothing contradicts it.
    let isSure: Bool
    /// The lines that add up to it; empty if none do.
    let items: [ReceiptLine]

    /// Tills round cash to the nearest five.
    private static let rounding = 4

    init?(of lines: [ReceiptLine]) {
        func values(_ labels: ReceiptLine.Label...) -> [Int] {
            lines.filter { $0.label.map(labels.contains) == true }.compactMap { $0.amount?.value }
        }
        let paidInCash = values(.cash).flatMap { cash in values(.change).map { cash - $0 } }.filter { $0 > 0 }
        let tendered = values(.card) + (values(.change).isEmpty ? values(.cash) : paidInCash)
        let hasCents = lines.count { $0.amount?.hasDecimals == true } >= 3

        func checks(_ place: Int, _ value: Int) -> Int {
            [
                tendered.contains(value), Self.addsUp(value, below: lines[..<place]),
                !Self.items(making: value, in: lines[..<place]).isEmpty,
            ].count(where: \.self)
        }
        func score(_ place: Int, _ figure: ReceiptLine.Figure) -> Int {
            let weights: [ReceiptLine.Label?: Int] = [.due: 8, .total: 6, .card: 2, .subtotal: 0, nil: 0]
            guard let weight = weights[lines[place].label] else { return -10 }
            let repeats = min(2, lines.count { $0.amount?.value == figure.value } - 1)
            let isInTaxTable = lines[place].figures.count(where: \.hasDecimals) > 1
            let isOutgrown = lines.indices.dropFirst(place + 1).contains { later in
                guard [.total, .due].contains(lines[later].label), let value = lines[later].amount?.value,
                    value > figure.value
                else { return false }
                return Self.addsUp(value, below: lines[..<later]) || tendered.contains(value)
            }
            let doubts = [isInTaxTable, isOutgrown, isOutgrown, hasCents && !figure.hasDecimals].count(where: \.self)
            return weight + repeats + 3 * checks(place, figure.value) - 3 * doubts
        }
        let scored = lines.indices.compactMap { place in
            lines[place].amount.flatMap { $0.value > 0 ? (place: place, figure: $0, score: score(place, $0)) : nil }
        }
        guard let best = scored.max(by: { ($0.score, $0.figure.value) < ($1.score, $1.figure.value) }), best.score > 0
        else { return nil }
        figure = best.figure
        items = Self.items(making: best.figure.value, in: lines[..<best.place])
        let isContradicted =
            !paidInCash.isEmpty && !tendered.contains { abs($0 - best.figure.value) <= Self.rounding }
            && checks(best.place, best.figure.value) == 0
        let rival = scored.filter { abs($0.figure.value - best.figure.value) > Self.rounding }.map(\.score).max() ?? 0
        let isExceeded =
            checks(best.place, best.figure.value) == 0
            && scored.contains { $0.score >= 0 && $0.figure.hasDecimals && $0.figure.value > best.figure.value }
        isSure = best.score >= 6 && best.score - rival >= 2 && !isContradicted && !isExceeded
    }

    /// Whether an earlier sum and some of the taxes, charges and discounts after it come to a value.
    private static func addsUp(_ value: Int, below lines: ArraySlice<ReceiptLine>) -> Bool {
        lines.indices.suffix(10).contains { place in
            guard [.subtotal, .total].contains(lines[place].label), let start = lines[place].amount?.value,
                start != value
            else { return false }
            let steps = lines[(place + 1)...].compactMap { line in
                line.amount.map { $0.isNegative || line.label == .discount ? -$0.value : $0.value }
            }
            return steps.reduce([start]) { sums, step in sums + sums.map { $0 + step } }.contains(value)
        }
    }

    /// The run of unlabelled lines above the first sum, if it comes to a value.
    private static func items(making value: Int, in lines: ArraySlice<ReceiptLine>) -> [ReceiptLine] {
        let bought = lines.prefix { ![.subtotal, .total, .due].contains($0.label) || $0.amount?.hasDecimals != true }
        var items = bought.filter { $0.amount?.hasDecimals == true && ($0.label == nil || $0.label == .discount) }[...]
        func sum() -> Int {
            items.reduce(0) {
                $0 + ($1.amount?.value ?? 0) * ($1.amount?.isNegative == true || $1.label == .discount ? -1 : 1)
            }
        }
        // A line such as "2 x 1.20" gives a price that the next line's amount already holds.
        if sum() != value { items.removeAll { $0.words.isEmpty || $0.text.contains("/kg") } }
        return sum() == value ? Array(items) : []
    }
}
