import Foundation

/// A date in the Gregorian calendar, with no time zone: once chosen it never moves.
package struct Day: Hashable, Strideable, Sendable, CustomStringConvertible {
    /// The part of a date that no calendar has.
    package enum Flaw: Sendable {
        case year, month
        case day(most: Int)
    }

    /// Days since 1 January 1970.
    private let serial: Int

    /// The years that an entry can have.
    package static let years = 1900...2199
    package static let earliest = Day(serial: serial(year: years.lowerBound, month: 1, day: 1))
    package static let latest = Day(serial: serial(year: years.upperBound, month: 12, day: 31))

    package init?(year: Int, month: Int, day: Int) {
        guard Self.years.contains(year), (1...12).contains(month),
            (1...Self.length(ofMonth: month, in: year)).contains(day)
        else { return nil }
        serial = Self.serial(year: year, month: month, day: day)
    }

    /// Reads `2026-12-21`.
    package init(iso text: String) throws {
        let parts = text.split(separator: "-", omittingEmptySubsequences: false)
        let numbers = parts.compactMap { $0.isDigits ? Int($0) : nil }
        guard parts.count == 3, numbers.count == 3, parts[0].count == 4 else {
            throw Problem(.notAnISODay(text))
        }
        self = try Day(year: numbers[0], month: numbers[1], day: numbers[2], writtenAs: text)
    }

    /// Like `init?(year:month:day:)`, but says why there is no such day.
    package init(year: Int, month: Int, day: Int, writtenAs text: String) throws {
        if let valid = Day(year: year, month: month, day: day) {
            self = valid
            return
        }
        let flaw: Flaw =
            if !Self.years.contains(year) { .year } else if !(1...12).contains(month) { .month } else {
                .day(most: Self.length(ofMonth: month, in: year))
            }
        throw Problem(.noSuchDay(text, because: flaw))
    }

    /// The date on the wall at that moment in that zone.
    package init(_ moment: Date, in zone: TimeZone) {
        let seconds = moment.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: moment))
        serial = Int((seconds / 86400).rounded(.down))
    }

    /// Reads what `number` wrote.
    package init(number: Int) {
        serial = Self.serial(year: number / 10000, month: number / 100 % 100, day: number % 100)
    }

    private init(serial: Int) { self.serial = serial }

    /// The date as a sortable integer, 20261221, which is how the ledger stores it.
    package var number: Int {
        let (year, month, day) = parts
        return year * 10000 + month * 100 + day
    }

    package var parts: (year: Int, month: Int, day: Int) {
        // Counts in 400-year eras of years that begin in March, which puts the leap day last.
        let (era, dayOfEra) = (serial + 719_468).quotientAndRemainder(dividingBy: 146_097)
        let yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36524 - dayOfEra / 146_096) / 365
        let dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100)
        let monthFromMarch = (5 * dayOfYear + 2) / 153
        let month = (monthFromMarch + 2) % 12 + 1
        return (era * 400 + yearOfEra + (month <= 2 ? 1 : 0), month, dayOfYear - (153 * monthFromMarch + 2) / 5 + 1)
    }

    package var weekday: Weekday { Weekday.allCases[(serial % 7 + 10) % 7] }

    /// Midnight UTC, for formatting in UTC.
    package var date: Date { Date(timeIntervalSince1970: Double(serial) * 86400) }

    package var description: String {
        let (year, month, day) = parts
        return "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))"
    }

    package func advanced(by days: Int) -> Day { Day(serial: serial + days) }
    package func distance(to other: Day) -> Int { other.serial - serial }
    package static func < (left: Day, right: Day) -> Bool { left.serial < right.serial }
    package static func == (left: Day, right: Day) -> Bool { left.serial == right.serial }
    package static func + (day: Day, days: Int) -> Day { day.advanced(by: days) }
    package static func - (day: Day, days: Int) -> Day { day.advanced(by: -days) }

    /// The given day of the month that lies some months from this one; a short month gives its last day.
    package func inMonth(after months: Int, day: Int) -> Day {
        let (year, month) = (parts.year * 12 + parts.month - 1 + months).quotientAndRemainder(dividingBy: 12)
        let length = Self.length(ofMonth: month + 1, in: year)
        return Day(serial: Self.serial(year: year, month: month + 1, day: min(day, length)))
    }

    private static func length(ofMonth month: Int, in year: Int) -> Int {
        switch month {
        case 2: year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }

    private static func serial(year: Int, month: Int, day: Int) -> Int {
        let year = month <= 2 ? year - 1 : year
        let dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
        return year * 365 + year / 4 - year / 100 + year / 400 + dayOfYear - 719_468
    }
}

extension Day: Decodable {
    package init(from decoder: any Decoder) throws { try self.init(iso: String(from: decoder)) }
}

package enum Weekday: String, CaseIterable, Sendable {
    case monday, tuesday, wednesday, thursday, friday, saturday, sunday

    /// How many days ago the other weekday last was: 0 to 6.
    package func days(since other: Weekday) -> Int { (position - other.position + 7) % 7 }

    private var position: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}
