import Core
import Entries
import Store

/// A period beside those before it.
package struct Comparison: Sendable {
    package struct Bar: Sendable {
        package let period: Period
        package let totals: Totals
        /// What was spent by the same point as the chosen period has reached; all of it once that is over.
        package let likeForLike: Int
        /// The days up to that point.
        let compared: Period
    }

    /// Oldest first.
    package let bars: [Bar]
    package let chosen: Int
    package let isUnfinished: Bool

    package var previous: Bar? { chosen > 0 ? bars[chosen - 1] : nil }

    /// The like-for-like mean of the earlier periods that have entries.
    package var average: Int? {
        let earlier = bars[..<chosen].filter { $0.totals.count > 0 }
        return earlier.count < 2 ? nil : earlier.reduce(0) { $0 + $1.likeForLike / earlier.count }
    }

    /// How many percent more (or less, if negative) was spent than in the period before; nil if that had none.
    package var percentChange: Int? {
        guard let before = previous?.likeForLike, before > 0, bars[chosen].likeForLike >= 0,
            bars[chosen].totals.count > 0
        else { return nil }
        let hundredfold = Int128(bars[chosen].likeForLike - before) * 100
        return Int(clamping: (hundredfold + hundredfold.signum() * Int128(before / 2)) / Int128(before))
    }
}

/// Sets a period beside those before it.
package struct Comparisons: Subject {
    package let transaction: Ledger

    /// Compares the filter's days with earlier periods of that unit, or with earlier runs of as many days.
    package func compare(_ filter: Filter, unit: PeriodUnit?) throws -> Comparison {
        let chosen = filter.days
        func period(_ offset: Int) -> Period {
            unit.map { settings.periods.period($0, containing: chosen.lowerBound, offset: offset) }
                ?? (chosen.lowerBound + offset * chosen.count)...(chosen.upperBound + offset * chosen.count)
        }
        let count =
            switch unit {
            case .day: 14
            case .week, .month: 12
            case .year, nil: 6
            }
        // The chart ends at the present where it can, so that it stays still as one bar after another is opened.
        let today = today
        let ahead = (0..<count - 1).first { period($0).contains(today) } ?? 0
        let offsets = (ahead - count + 1...ahead).filter { $0 >= 0 || period($0).lowerBound >= .earliest }

        let isUnfinished = chosen.contains(today) && today < chosen.upperBound
        func soFar(_ offset: Int) -> Period {
            let whole = period(offset)
            let sameDay =
                switch unit {
                case .month: today.inMonth(after: offset, day: today.parts.day)
                case .year: today.inMonth(after: offset * 12, day: today.parts.day)
                default: whole.lowerBound + chosen.lowerBound.distance(to: today)
                }
            return whole.lowerBound...max(whole.lowerBound, min(sameDay, whole.upperBound))
        }
        var anyTime = filter
        anyTime.days = Day.earliest...Day.latest
        let sums = try ledger.reports.totals(
            anyTime, in: offsets.map(period) + (isUnfinished ? offsets.map(soFar) : []))
        let bars = offsets.enumerated().map { index, offset in
            Comparison.Bar(
                period: period(offset), totals: sums[index],
                likeForLike: sums[isUnfinished ? index + offsets.count : index].spent,
                compared: isUnfinished ? soFar(offset) : period(offset))
        }
        return Comparison(bars: bars, chosen: offsets.firstIndex(of: 0) ?? 0, isUnfinished: isUnfinished)
    }

    /// Each year from the first entry's to the last's, and at least the last six.
    package func everyYear(_ filter: Filter) throws -> [Comparison.Bar] {
        let span = try ledger.reports.span() ?? today...today
        let last = max(span.upperBound, today)
        let years = (0...).lazy.map {
            (offset: $0, period: self.settings.periods.period(.year, containing: last, offset: -$0))
        }
        .prefix { $0.offset < 6 || $0.period.upperBound >= span.lowerBound }
        let periods = Array(years.map(\.period)).reversed() as [Period]
        return try zip(periods, ledger.reports.totals(filter, in: periods)).map {
            Comparison.Bar(period: $0, totals: $1, likeForLike: $1.spent, compared: $0)
        }
    }

    /// The middle one of the days with spending in the eight weeks before today, so that rent day does not skew it.
    package func usualDay() throws -> Int? {
        let amounts = try ledger.reports.totalsByDay(Filter(days: (today - 56)...(today - 1))).map(\.totals.spent)
            .filter { $0 > 0 }
            .sorted()
        return amounts.count < 3 ? nil : amounts[amounts.count / 2]
    }
}

extension Ledger {
    package var comparisons: Comparisons { Comparisons(transaction: self) }
}
