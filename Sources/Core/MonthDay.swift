/// Which day of each month something falls on.
package enum MonthDay: Hashable, Sendable, CustomStringConvertible {
    package enum Place: String, CaseIterable, Sendable {
        case first, second, third, fourth, last
    }

    /// 1 to 31. A month too short for it gives its last day.
    case number(Int)
    /// Monday to Friday, with no regard to public holidays.
    case firstWorkingDay, lastWorkingDay
    case weekday(Place, Weekday)

    /// All but the numbers.
    package static let rules: [MonthDay] =
        [.lastWorkingDay, .firstWorkingDay]
        + Place.allCases.flatMap { place in Weekday.allCases.map { .weekday(place, $0) } }

    /// Reads `25`, `last-working-day`, `second-tuesday` or `2nd tuesday`.
    package init?(_ written: String) {
        if let number = Int(written) {
            guard (1...31).contains(number) else { return nil }
            self = .number(number)
            return
        }
        let synonyms = [
            "1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "weekday": "working-day",
            "workday": "working-day", "business": "working",
        ]
        let words = written.lowercased().split { $0 == " " || $0 == "-" }.map { synonyms[String($0)] ?? String($0) }
        guard let rule = Self.rules.first(where: { $0.description == words.joined(separator: "-") }) else { return nil }
        self = rule
    }

    /// What `init` reads back. It is stored.
    package var description: String {
        switch self {
        case .number(let number): String(number)
        case .firstWorkingDay: "first-working-day"
        case .lastWorkingDay: "last-working-day"
        case .weekday(let place, let weekday): "\(place.rawValue)-\(weekday.rawValue)"
        }
    }

    /// The date in the month that lies some months after that day's.
    package func date(months: Int, after day: Day) -> Day {
        let first = day.inMonth(after: months, day: 1)
        let last = day.inMonth(after: months, day: 31)
        switch self {
        case .number(let number): return day.inMonth(after: months, day: number)
        case .firstWorkingDay: return first + (first.weekday.isWeekend ? Weekday.monday.days(since: first.weekday) : 0)
        case .lastWorkingDay: return last - (last.weekday.isWeekend ? last.weekday.days(since: .friday) : 0)
        case .weekday(.last, let weekday): return last - last.weekday.days(since: weekday)
        case .weekday(let place, let weekday):
            let weeks = Place.allCases.firstIndex(of: place) ?? 0
            return first + weekday.days(since: first.weekday) + 7 * weeks
        }
    }
}

extension Weekday {
    fileprivate var isWeekend: Bool { self == .saturday || self == .sunday }
}
