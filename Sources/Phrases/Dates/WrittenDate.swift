import Core
import Foundation

package enum DateOrder: String, CaseIterable, Sendable {
    case dmy, mdy, ymd
}

/// A date as a cell, a message or a phrase has it, before the order of its parts is known.
package struct WrittenDate {
    /// A file may hold a million of these, so the numbers are kept short. One that does not fit is no date either way.
    private var shortParts: (Int16, Int16, Int16) = (0, 0, 0)
    private var minutes: Int16?
    /// Set when the cell itself shows the order.
    package private(set) var order: DateOrder?
    package private(set) var hasDots = false
    package private(set) var lacksYear = false
    private var isUTC = false

    private var parts: (Int, Int, Int) {
        get { (Int(shortParts.0), Int(shortParts.1), Int(shortParts.2)) }
        set { shortParts = (Int16(clamping: newValue.0), Int16(clamping: newValue.1), Int16(clamping: newValue.2)) }
    }

    private var time: TimeOfDay? {
        get { minutes.map { TimeOfDay(minutes: Int($0)) } }
        set { minutes = newValue.map { Int16($0.minutes) } }
    }

    /// - Parameter isNamed: Whether a heading says that this is a date, so that a bare number can be one.
    package init?(_ text: String, isNamed: Bool = false) {
        guard (5...48).contains(text.utf8.count) else { return nil }
        if let iso = Self.isoParts(of: text) {
            self.init(parts: iso)
            order = .ymd
            return
        }
        let divided = Self.withoutDateColons(text)
        self.init(pieces: Pieces(divided), text: divided, isNamed: isNamed)
    }

    /// `13:05:2026` is a date, since no time has four digits in a part.
    private static func withoutDateColons(_ text: String) -> String {
        guard text.utf8.prefix(5).contains(UInt8(ascii: ":")) else { return text }
        let parts = text.prefix { $0 != " " }.split(separator: ":")
        guard parts.count == 3, parts.contains(where: { $0.count == 4 && $0.isDigits }) else { return text }
        return text.replacing(":", with: "/", maxReplacements: 2)
    }

    /// For a reader that has found the numbers among other words. With no third, the date has no year.
    package init(_ first: Int, _ second: Int, _ third: Int?) {
        parts = (first, second, third ?? 0)
        lacksYear = third == nil
    }

    /// A short cut for the commonest form, `2026-12-21`.
    private static func isoParts(of text: String) -> (Int, Int, Int)? {
        guard text.utf8.count == 10 else { return nil }
        var number = 0
        for (place, byte) in text.utf8.enumerated() {
            guard place == 4 || place == 7 ? byte == UInt8(ascii: "-") : (48...57).contains(byte) else { return nil }
            if byte >= 48 { number = number * 10 + Int(byte - 48) }
        }
        return (number / 10000, number / 100 % 100, number % 100)
    }

    private init?(pieces: Pieces, text: String, isNamed: Bool) {
        if pieces.isBareNumber {
            guard let date = Self(number: text, isNamed: isNamed) else { return nil }
            self = date
            return
        }
        guard pieces.isClean else { return nil }
        var numbers = pieces.numbers
        if let month = pieces.month, numbers.count == 1, isNamed, numbers[0].digits <= 2 {
            parts = (0, month, numbers[0].value)
            order = .ymd
            lacksYear = true
        } else if let month = pieces.month {
            guard numbers.count == 2 else { return nil }
            let isYearFirst = numbers[0].digits == 4
            parts = (numbers[isYearFirst ? 0 : 1].value, month, numbers[isYearFirst ? 1 : 0].value)
            order = .ymd
        } else if isNamed, numbers.count == 2, numbers.allSatisfy({ $0.digits == 2 }),
            pieces.dividers.first == "/" || pieces.dividers == [".", "."]
        {
            parts = (numbers[0].value, numbers[1].value, 0)
            lacksYear = true
        } else if numbers.count == 1, numbers[0].digits == 8, let date = Self(digits: numbers[0].value, isNamed: true) {
            parts = date.parts
            order = date.order
        } else {
            guard numbers.count == 3 else { return nil }
            let isShortEnough = numbers[1].digits <= 2 && numbers[0].digits + numbers[2].digits <= 6
            let isEvenlyDivided = Set(pieces.dividers.prefix(2)).count <= 1
            guard isShortEnough, isEvenlyDivided || numbers[2].digits == 4 else { return nil }
            // Taiwan counts years from 1912.
            if numbers[0].digits == 3, (100...130).contains(numbers[0].value), isNamed {
                numbers[0] = (numbers[0].value + 1911, 4)
            }
            guard numbers[0].digits != 3, numbers[2].digits != 3 else { return nil }
            parts = (numbers[0].value, numbers[1].value, numbers[2].value)
            order = numbers[0].digits == 4 ? .ymd : nil
            hasDots = pieces.dividers.first == "."
        }
        time = pieces.time
        isUTC = pieces.isUTC
    }

    /// `20261221`, `20261221140500`, Unix seconds or milliseconds, or Excel's count of days.
    private init?(number text: String, isNamed: Bool) {
        let whole = text.prefix { $0 != "." && $0 != "," }
        guard let number = Int(whole) else { return nil }
        let isWhole = whole.endIndex == text.endIndex
        if isWhole, [8, 14].contains(whole.count), let date = Self(digits: Int(whole.prefix(8)) ?? 0, isNamed: isNamed)
        {
            self = date
        } else if isNamed, isWhole, whole.count == 6 {
            self.init(parts: (number / 10000, number / 100 % 100, number % 100))
        } else if isNamed, [10, 13].contains(whole.count), ["1", "2"].contains(whole.first) {
            self.init(seconds: Int(whole.prefix(10)) ?? 0, isUTC: true)
        } else if isNamed, (25_569..<73_050).contains(number), let days = Double(text.replacing(",", with: ".")) {
            self.init(seconds: Int(((days - 25_569) * 86400).rounded()), isUTC: false)
        } else {
            return nil
        }
    }

    private init?(digits number: Int, isNamed: Bool) {
        let yearFirst = (number / 10000, number / 100 % 100, number % 100)
        if (1970...2099).contains(yearFirst.0), Day(year: yearFirst.0, month: yearFirst.1, day: yearFirst.2) != nil {
            parts = yearFirst
            order = .ymd
        } else if isNamed, (1970...2099).contains(number % 10000) {
            parts = (number / 1_000_000, number / 10000 % 100, number % 10000)
        } else {
            return nil
        }
    }

    private init(parts: (Int, Int, Int)) { self.parts = parts }

    private init(seconds: Int, isUTC: Bool) {
        let moment = Date(timeIntervalSince1970: Double(seconds))
        parts = Day(moment, in: .gmt).parts
        order = .ymd
        time = TimeOfDay(moment, in: .gmt)
        self.isUTC = isUTC
    }

    /// Nil if there is no such day.
    ///
    /// - Parameter latest: A date with no year is the last such up to this day.
    package func day(_ assumed: DateOrder, latest: Day) -> Day? {
        let (year, month, day) = resolved(assumed, latest: latest)
        return Day(year: year, month: month, day: day)
    }

    /// The same, but it says why there is no such day.
    func day(_ assumed: DateOrder, latest: Day, writtenAs text: String) throws -> Day {
        let (year, month, day) = resolved(assumed, latest: latest)
        return try Day(year: year, month: month, day: day, writtenAs: text)
    }

    private func resolved(_ assumed: DateOrder, latest: Day) -> (year: Int, month: Int, day: Int) {
        var (year, month, day) =
            switch order ?? assumed {
            case .dmy: (parts.2, parts.1, parts.0)
            case .mdy: (parts.2, parts.0, parts.1)
            case .ymd: parts
            }
        let limit = latest.parts
        if lacksYear { year = (month, day) > (limit.month, limit.day) ? limit.year - 1 : limit.year }
        // A two-digit year is at most thirty years ahead.
        if year < 100 { year += year <= limit.year % 100 + 30 ? 2000 : 1900 }
        // Thailand counts from 543 BC.
        if (2500...2700).contains(year) { year -= 543 }
        if (1350...1500).contains(year), let day = Self.day(ofHijri: (year, month, day), thisYear: limit.year) {
            return day.parts
        }
        return (year, month, day)
    }

    /// The solar count is 621 behind the Gregorian, and the lunar one is some forty ahead of that.
    private static func day(ofHijri date: (year: Int, month: Int, day: Int), thisYear: Int) -> Day? {
        var calendar = Calendar(identifier: date.year <= thisYear - 615 ? .persian : .islamicUmmAlQura)
        calendar.timeZone = .gmt
        let parts = DateComponents(year: date.year, month: date.month, day: date.day, hour: 12)
        guard let moment = calendar.date(from: parts), calendar.component(.day, from: moment) == date.day,
            date.month <= 12
        else { return nil }
        return Day(moment, in: .gmt)
    }

    /// The day and time where the user is. Midnight is how exports write a day that has no time.
    package func moment(_ assumed: DateOrder, latest: Day, in zone: TimeZone) -> (day: Day, time: TimeOfDay?)? {
        guard let day = day(assumed, latest: latest) else { return nil }
        guard let time, time.minutes > 0 else { return (day, nil) }
        guard isUTC else { return (day, time) }
        let moment = day.date + Double(time.minutes * 60)
        return (Day(moment, in: zone), TimeOfDay(moment, in: zone))
    }

    /// A cell that holds only a time of day.
    package static func time(_ text: String) -> TimeOfDay? {
        let pieces = text.utf8.count <= 20 ? Pieces(text) : nil
        return pieces?.isClean == true && pieces?.numbers.isEmpty == true ? pieces?.time : nil
    }
}
