/// How far apart the dates of something regular are.
package struct Interval: Hashable, Sendable, CustomStringConvertible {
    package let count: Int
    package let unit: PeriodUnit
    /// Nil where the dates keep the first one's number.
    package let monthDay: MonthDay?

    package static let monthEnd = Interval(1, .month, on: .number(31))

    package init(_ count: Int, _ unit: PeriodUnit, on monthDay: MonthDay? = nil) {
        self.count = count
        self.unit = unit
        self.monthDay = monthDay
    }

    /// Reads `month`, `2 weeks`, `quarter`, `month-end` or `last-working-day`.
    package init(_ written: String) throws {
        let text = written.lowercased().replacing("-end", with: "end").replacing("-day", with: "day").filter {
            $0 != " "
        }
        let named = [
            "daily": Interval(1, .day), "weekly": Interval(1, .week), "fortnight": Interval(2, .week),
            "monthly": Interval(1, .month),
            "quarter": Interval(3, .month), "yearly": Interval(1, .year),
            "monthend": .monthEnd,
            "lastday": .monthEnd,
        ]
        let rule = written.isDigits ? nil : MonthDay(written)
        if let known = named[text] ?? rule.map({ Interval(1, .month, on: $0) }) {
            self = known
            return
        }
        let digits = text.prefix(while: \.isNumber)
        let word = text.dropFirst(digits.count)
        guard let count = digits.isEmpty ? 1 : Int(digits), (1...366).contains(count),
            let unit = PeriodUnit(rawValue: String(word.dropLast(word.hasSuffix("s") ? 1 : 0)))
        else {
            throw Problem(.notAnInterval(written))
        }
        self.init(count, unit)
    }

    /// What `init` reads back, and what follows "every".
    package var description: String {
        if self == .monthEnd {
            "month-end"
        } else if let monthDay {
            monthDay.description
        } else if count == 1 {
            unit.rawValue
        } else {
            "\(count) \(unit.rawValue)s"
        }
    }

    /// The longest that it can be.
    package var days: Int {
        switch unit {
        case .day: count
        case .week: count * 7
        case .month: count * 31
        case .year: count * 366
        }
    }

    /// What paying this often comes to in a year.
    package func yearly(_ minorUnits: Int) -> Int {
        switch unit {
        case .day: minorUnits * 365 / count
        case .week: minorUnits * 52 / count
        case .month: minorUnits * 12 / count
        case .year: minorUnits / count
        }
    }
}

/// Regular dates. Each is worked out from the first, so a short month never shifts the later ones.
package struct Recurrence: Equatable, Sendable {
    package var first: Day
    package var interval: Interval
    package var last: Day?

    package init(first: Day, interval: Interval, last: Day? = nil) {
        self.first = first
        self.interval = interval
        self.last = last
    }

    package func dates(in period: Period) -> [Day] {
        let end = min(period.upperBound, last ?? .latest)
        return Array(dates(from: period.lowerBound).prefix { $0 <= end })
    }

    /// The first date on or after the day; nil once it has ended.
    package func next(from day: Day) -> Day? {
        dates(from: day).first { _ in true }.flatMap { $0 <= last ?? .latest ? $0 : nil }
    }

    private func dates(from day: Day) -> some Sequence<Day> {
        let passed = max(0, first.distance(to: day) / interval.days - 1)
        return (passed...).lazy.map(date).drop { $0 < max(day, first) }
    }

    private func date(_ index: Int) -> Day {
        let steps = index * interval.count
        return switch interval.unit {
        case .day: first + steps
        case .week: first + 7 * steps
        case .month: (interval.monthDay ?? .number(first.parts.day)).date(months: steps, after: first)
        case .year: first.inMonth(after: 12 * steps, day: first.parts.day)
        }
    }
}
