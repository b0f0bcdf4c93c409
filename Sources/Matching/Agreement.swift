import Core

/// How far an account's entries are borne out by its bank's balances.
package struct Agreement: Equatable, Sendable {
    /// Money that moved on days which no imported row accounts for.
    package struct Gap: Equatable, Sendable {
        package let days: Period
        /// Negative if it left the account.
        package let amount: Money
    }

    /// The last day up to which the balances follow on and nothing is in dispute. Nil without balances.
    package private(set) var day: Day?
    package private(set) var gaps: [Gap] = []

    /// Banks' files often end and start on their last and first row, some quiet days apart.
    private static let quietDays = 5

    /// - Parameter disputed: The first day with an entry that differs from the bank's word.
    package init(spans: [Span], disputed: Day?) {
        let balanced = spans.filter { $0.closing != nil }.sorted(by: Self.isEarlier)
        guard var reached = balanced.first else { return }
        var agreed: [Day] = []
        for (place, span) in balanced.enumerated() {
            if let closing = span.closing, span.missing != 0, !Self.isWithinSound(span, of: balanced) {
                gaps.append(Gap(days: span.days, amount: Money(span.missing, closing.currency)))
                agreed.append(span.days.lowerBound - 1)
            }
            if place > 0, let gap = Self.gap(between: reached, and: span) {
                gaps.append(gap)
                agreed.append(reached.days.upperBound)
            }
            if span.days.upperBound >= reached.days.upperBound { reached = span }
        }
        let last = (agreed + [reached.days.upperBound] + [disputed.map { $0 - 1 }].compactMap(\.self)).min()
        day = last.flatMap { $0 >= balanced[0].days.lowerBound ? $0 : nil }
    }

    /// The stretches of days that statements cover.
    package static func coverage(of spans: [Span]) -> [Period] {
        var periods: [Period] = []
        for span in spans.sorted(by: isEarlier) {
            if let last = periods.last, span.days.lowerBound <= last.upperBound + quietDays {
                periods[periods.count - 1] = last.lowerBound...max(last.upperBound, span.days.upperBound)
            } else {
                periods.append(span.days)
            }
        }
        return periods
    }

    private static func isEarlier(_ one: Span, _ other: Span) -> Bool {
        (one.days.lowerBound, one.days.upperBound) < (other.days.lowerBound, other.days.upperBound)
    }

    private static func isWithinSound(_ span: Span, of spans: [Span]) -> Bool {
        spans.contains {
            $0.missing == 0 && $0.importID != span.importID && span.days.clamped(to: $0.days) == span.days
        }
    }

    /// Statements that overlap leave no days between them.
    private static func gap(between earlier: Span, and later: Span) -> Gap? {
        guard let closing = earlier.closing, let opening = later.opening, opening.currency == closing.currency,
            opening != closing, later.days.lowerBound > earlier.days.upperBound
        else { return nil }
        return Gap(
            days: earlier.days.upperBound...later.days.lowerBound,
            amount: Money(opening.minorUnits &- closing.minorUnits, opening.currency))
    }
}
