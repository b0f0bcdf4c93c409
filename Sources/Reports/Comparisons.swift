import Core
import Entries
import Store

/// A period beside those before it.
package struct Comparison: Sendable {
    package struct Bar: Sendable {
        package let period: Period
        package let totals: Totals
    }

    /// Oldest first.
    package let bars: [Bar]
    package let chosen: Int
    package let isUnfinished: Bool
    /// The chosen period and the one before, each up to the point that the chosen one has reached.
    let soFar: Bar
    let soFarBefore: Bar?
    /// The payments of the chosen month, and of the one before, that are left out when the two are compared.
    var slipped: [Entry] = []
    var slippedBefore: [Entry] = []

    package var previous: Bar? { chosen > 0 ? bars[chosen - 1] : nil }

    /// How many percent more (or less, if negative) was spent than in the period before; nil if that had none.
    package var percentChange: Int? {
        let before = (soFarBefore?.totals.spent ?? 0) - slippedBefore.spent
        let now = soFar.totals.spent - slipped.spent
        guard before > 0, now >= 0, bars[chosen].totals.count > 0 else { return nil }
        let hundredfold = Int128(now - before) * 100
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
        let place = offsets.firstIndex(of: 0) ?? 0
        let parts = isUnfinished ? [soFar(-1), soFar(0)] : []
        let periods = offsets.map(period) + parts
        let sums = try zip(periods, ledger.reports.totals(anyTime, in: periods)).map(Comparison.Bar.init)
        let end = isUnfinished ? sums.count - 1 : place
        var comparison = Comparison(
            bars: sums.dropLast(parts.count), chosen: place, isUnfinished: isUnfinished, soFar: sums[end],
            soFarBefore: place > 0 ? sums[end - 1] : nil)
        if unit == .month, anyTime == Filter(), let before = comparison.soFarBefore {
            let now = comparison.soFar
            let least = max(1, max(now.totals.spent, before.totals.spent) / 25)
            comparison.slipped = try slipped(in: now.period, from: before.period, months: -1, atLeast: least)
            comparison.slippedBefore = try slipped(in: before.period, from: now.period, months: 1, atLeast: least)
        }
        return comparison
    }

    /// Each period of that unit that holds some of the days.
    package func bars(_ filter: Filter, by unit: PeriodUnit, over days: Period) throws -> [Comparison.Bar] {
        let all = (0...).lazy.map { self.settings.periods.period(unit, containing: days.lowerBound, offset: $0) }
        let periods = Array(all.prefix { $0.lowerBound <= days.upperBound })
        return try zip(periods, ledger.reports.totals(filter, in: periods)).map(Comparison.Bar.init)
    }

    /// The middle one of the last twelve whole months, or their mean where most had nothing. Nil with fewer than two.
    package func usualMonth(_ filter: Filter) throws -> Int? {
        let first = try ledger.reports.span()?.lowerBound ?? today
        let months = (1...12).map { settings.periods.period(.month, containing: today, offset: -$0) }.filter {
            $0.lowerBound + 6 >= first
        }
        var anyTime = filter
        anyTime.days = Filter().days
        let amounts = try ledger.reports.totals(anyTime, in: months).map(\.spent).sorted()
        guard amounts.count >= 2 else { return nil }
        let middle = (amounts[(amounts.count - 1) / 2] + amounts[amounts.count / 2]) / 2
        return middle > 0 ? middle : amounts.reduce(0) { $0 + $1 / amounts.count }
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
