/// A run of days, both ends included.
package typealias Period = ClosedRange<Day>

package enum PeriodUnit: String, CaseIterable, Sendable {
    case day, week, month, year
}

/// Cuts time into weeks, months and years that start when the user's do. Each day is in exactly one of each.
package struct Periods: Equatable, Sendable {
    package var weekStart: Weekday
    package var monthStart: MonthDay

    package init(weekStart: Weekday, monthStart: MonthDay) {
        self.weekStart = weekStart
        self.monthStart = monthStart
    }

    /// The period that holds the day, or the one `offset` periods later. A year is twelve months from January's.
    package func period(_ unit: PeriodUnit, containing day: Day, offset: Int = 0) -> Period {
        switch unit {
        case .day:
            return (day + offset)...(day + offset)
        case .week:
            let start = day - day.weekday.days(since: weekStart) + 7 * offset
            return start...(start + 6)
        case .month:
            return months(1, from: offset, after: startOfMonth(containing: day))
        case .year:
            let start = startOfMonth(containing: day)
            return months(12, from: 1 - start.parts.month + 12 * offset, after: start)
        }
    }

    /// `2026-12-21` for a day or the week starting on it, `2026-12` for a month, `2026` for a year.
    package func key(_ unit: PeriodUnit, containing day: Day) -> String {
        let start = period(unit, containing: day).lowerBound.description
        return switch unit {
        case .day, .week: start
        case .month: String(start.prefix(7))
        case .year: String(start.prefix(4))
        }
    }

    private func startOfMonth(containing day: Day) -> Day {
        let start = monthStart.date(months: 0, after: day)
        return start <= day ? start : monthStart.date(months: -1, after: day)
    }

    private func months(_ count: Int, from offset: Int, after day: Day) -> Period {
        monthStart.date(months: offset, after: day)...(monthStart.date(months: offset + count, after: day) - 1)
    }
}
