import Core

/// Checks one account's rows against its balances, and cuts its days wherever they do not follow on.
struct Balances {
    /// A row's effect on the account, and the balance that the file gives after it.
    private struct Step {
        let flow: Int
        let balance: Int?
    }

    /// The oldest first.
    private let days: [(day: Day, steps: [Step])]
    /// The same in the file's own order, which a balance may follow where the days do not.
    private let listed: [Step]
    /// Nil if the rows are in several.
    private let currency: Currency?
    private let heading: Statement.Heading

    /// A balance of a later day than this may hold payments that the file does not.
    private static let quietDays = 14

    init(of places: [Int], in rows: Statement.Rows, heading: Statement.Heading) {
        let first = rows[places[0]]
        let isNewestFirst = first.bookedDay > rows[places[places.count - 1]].bookedDay
        var listed: [Step] = []
        listed.reserveCapacity(places.count)
        var steps: [Day: [Step]] = [:]
        var isInOneCurrency = true
        for place in isNewestFirst ? places.reversed() : places {
            let row = rows[place]
            let step = Step(flow: row.entry.flow, balance: row.balance)
            listed.append(step)
            steps[row.bookedDay, default: []].append(step)
            if row.entry.cost.currency != first.entry.cost.currency { isInOneCurrency = false }
        }
        self.listed = listed
        days = steps.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
        currency = isInOneCurrency ? first.entry.cost.currency : nil
        self.heading = heading
    }

    var spans: [Span] {
        var spans = runningSpans ?? [statedSpan]
        let first = spans[0].days
        let last = spans[spans.count - 1].days
        spans[0].days = min(heading.first ?? .latest, first.lowerBound)...first.upperBound
        if let end = heading.last, end > last.upperBound, end <= last.upperBound + 3 * Self.quietDays {
            spans[spans.count - 1].days = spans[spans.count - 1].days.lowerBound...end
        }
        return spans
    }

    /// By the balance column, which on a card's statement may count debt upwards. Nil if it is no running balance.
    private var runningSpans: [Span]? {
        guard let currency, days.contains(where: { $0.steps.contains { $0.balance != nil } }) else { return nil }
        if let whole = [1, -1].lazy.compactMap({ unbrokenSpan(sign: $0, in: currency) }).first { return [whole] }
        func breaks(_ spans: [Span]) -> Int { spans.count - 1 + spans.count { $0.missing != 0 } }
        let readings = [1, -1].map { runs(sign: $0, in: currency) }
        let best = breaks(readings[1]) < breaks(readings[0]) ? readings[1] : readings[0]
        return breaks(best) <= max(1, days.count / 3) ? best : nil
    }

    private func unbrokenSpan(sign: Int, in currency: Currency) -> Span? {
        guard let first = listed[0].balance, let last = listed[listed.count - 1].balance,
            zip(listed, listed.dropFirst()).allSatisfy({ before, step in
                before.balance.map { $0 &+ sign * step.flow } == step.balance
            })
        else { return nil }
        var span = Span(days: days[0].day...days[days.count - 1].day)
        span.opening = Money(first * sign &- listed[0].flow, currency)
        span.closing = Money(last * sign, currency)
        return span
    }

    private func runs(sign: Int, in currency: Currency) -> [Span] {
        var spans: [Span] = []
        var start = days[0].day
        var unplaced = 0
        for (day, steps) in days {
            let flow = steps.reduce(0) { $0 &+ $1.flow }
            let before = spans.last?.closing?.minorUnits
            let ends = Self.ends(of: steps, sign: sign, expecting: before) ?? before.map { ($0, $0 &+ flow) }
            guard let (opening, closing) = ends else {
                unplaced &+= flow
                continue
            }
            let missing = closing &- opening &- flow
            if let last = spans.last, before == opening, missing == 0, last.missing == 0 {
                spans[spans.count - 1].days = last.days.lowerBound...day
            } else {
                if !spans.isEmpty { start = day }
                spans.append(Span(days: start...day))
                spans[spans.count - 1].opening = Money(opening &- unplaced, currency)
                spans[spans.count - 1].missing = missing
                unplaced = 0
            }
            spans[spans.count - 1].closing = Money(closing, currency)
        }
        return spans
    }

    /// A day's first and last balance, in whatever order the bank lists the day's rows.
    private static func ends(of steps: [Step], sign: Int, expecting expected: Int?) -> (Int, Int)? {
        let flow = steps.reduce(0) { $0 &+ $1.flow }
        let afters = steps.compactMap { $0.balance.map { $0 * sign } }
        guard let lastAfter = afters.last else { return nil }
        if let expected, afters.contains(expected &+ flow) { return (expected, expected &+ flow) }
        guard afters.count == steps.count, Set(afters).count > 1 else { return (lastAfter &- flow, lastAfter) }
        let befores = zip(afters, steps).map { $0 &- $1.flow }
        let allAfters = Set(afters)
        let allBefores = Set(befores)
        let opening = befores.first { !allAfters.contains($0) }
        let closing = afters.last { !allBefores.contains($0) } ?? opening.map { $0 &+ flow } ?? lastAfter
        return (opening ?? closing &- flow, closing)
    }

    /// By the balances that stand above or below the rows.
    private var statedSpan: Span {
        var span = Span(days: days[0].day...days[days.count - 1].day)
        let flow = days.lazy.flatMap(\.steps).reduce(0) { $0 &+ $1.flow }
        let isClosingLate = heading.last.map { $0 > span.days.upperBound + Self.quietDays } ?? false
        guard let currency, let closing = heading.closing, heading.opening != nil || !isClosingLate else { return span }
        // A card's statement may count debt upwards.
        let sign = heading.opening.map { closing &- $0 == -flow ? -1 : 1 } ?? 1
        let opening = heading.opening.map { $0 * sign } ?? closing &- flow
        span.opening = Money(opening, currency)
        span.closing = Money(closing * sign, currency)
        span.missing = closing * sign &- opening &- flow
        return span
    }
}

extension Statement.Row {
    fileprivate var bookedDay: Day { booked ?? entry.day }
}
