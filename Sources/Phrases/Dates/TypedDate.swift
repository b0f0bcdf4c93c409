import Core

/// Reads dates as people type them in English, or as a glossary has it: `yesterday`, `last friday`, `3 days ago`, `21 dec`, `21/12`.
package struct TypedDate {
    private let habits: Habits

    package init(habits: Habits) { self.habits = habits }

    /// Reads text that should be a date and nothing else.
    package func read(_ text: String) throws -> Day {
        let words = habits.glossary.english(text.lowercased().split { $0.isWhitespace || $0 == "," }.map(String.init))
        guard let found = try date(startingWith: words[...], isExpected: true), found.length == words.count else {
            throw Problem(.notADate(text))
        }
        return found.day
    }

    /// The date that the lower-case words begin with, and how many words it takes.
    ///
    /// - Parameter isExpected: Lets `sat` and `sun` be days, as after "on".
    func date(startingWith words: ArraySlice<String>, isExpected: Bool = false) throws -> (day: Day, length: Int)? {
        guard let first = words.first else { return nil }
        if first == "on" || first == "the" {
            return try date(startingWith: words.dropFirst(), isExpected: true).map { ($0.day, $0.length + 1) }
        }
        let next = Array(words.prefix(4)) + ["", "", ""]
        if let found = relative(next, isExpected: isExpected) { return found }
        let isFraction = !isExpected && ["1/2", "1/3", "1/4", "3/4"].contains(first) && next[1].first?.isLetter == true
        if !isFraction, let day = try numeric(first) { return (day, 1) }
        if let found = try withMonthName(next) { return found }
        // "On the 5th" is the last one.
        guard isExpected, !first.isDigits, next[1].first?.isLetter != true, let number = Self.dayNumber(first) else {
            return nil
        }
        return (0...2).map { habits.today.inMonth(after: -$0, day: number) }.first {
            $0 <= habits.today && $0.parts.day == number
        }.map { ($0, 1) }
    }

    private func relative(_ words: [String], isExpected: Bool) -> (day: Day, length: Int)? {
        let today = habits.today
        switch (words[0], words[1], words[2]) {
        case ("today", _, _), ("tonight", _, _): return (today, 1)
        case ("this", "morning", _), ("this", "afternoon", _), ("this", "evening", _): return (today, 2)
        case ("yesterday", _, _): return (today - 1, 1)
        case ("tomorrow", _, _): return (today + 1, 1)
        case ("last", "night", _): return (today - 1, 2)
        case ("day", "before", "yesterday"): return (today - 2, 3)
        case ("ereyesterday", _, _): return (today - 2, 1)
        case ("ago", let count, let unit): return relative([count, unit, "ago"], isExpected: isExpected)
        case (let name, "last", _)
        where name != "last" && Self.weekday(words[2], mayBeShort: true) == nil && words[2] != "night":
            return relative(["last", name, ""], isExpected: isExpected)
        case ("last", let name, _):
            return Self.weekday(name, mayBeShort: true).map { (today - 1 - (today - 1).weekday.days(since: $0), 2) }
        case (let count, let unit, "ago"):
            let days = ["day": 1, "days": 1, "week": 7, "weeks": 7][unit]
            guard let days, let count = count == "a" ? 1 : Int(count), (0..<1000).contains(count) else { return nil }
            return (today - count * days, 3)
        default:
            // "On sun" is a day, and "on sun cream" is not.
            let standsAlone = words[1].first?.isLetter != true || ["at", "for", "with"].contains(words[1])
            return Self.weekday(words[0], mayBeShort: isExpected && standsAlone).map {
                (today - today.weekday.days(since: $0), 1)
            }
        }
    }

    /// `2026-12-21`, `21/12`, `21/12/26` or `21.12.2026`. Two parts with a point between them are an amount.
    private func numeric(_ word: String) throws -> Day? {
        guard let mark = word.first(where: { "/-.".contains($0) }) else { return nil }
        let parts = word.split(separator: mark, omittingEmptySubsequences: false)
        let numbers = parts.compactMap { $0.isDigits && $0.count <= 4 ? Int($0) : nil }
        guard numbers.count == parts.count, parts.count == 3 || (parts.count == 2 && mark == "/"),
            parts[1].count <= 2
        else { return nil }
        let date = WrittenDate(numbers[0], numbers[1], numbers.dropFirst(2).first)
        if parts[0].count == 4, parts.count == 3 { return try date.day(.ymd, latest: latest, writtenAs: word) }
        guard parts[0].count <= 2, parts.count == 2 || parts[2].count % 2 == 0 else { return nil }
        let isHabit = habits.putsMonthFirst && mark != "."
        let monthIsFirst = numbers[0] <= 12 && (numbers[1] > 12 || isHabit)
        return try date.day(monthIsFirst ? .mdy : .dmy, latest: latest, writtenAs: word)
    }

    /// With no year, a date is in the past unless it is within the coming week.
    private var latest: Day { habits.today + 7 }

    private func withMonthName(_ words: [String]) throws -> (day: Day, length: Int)? {
        let length = words[1] == "of" ? 3 : 2
        let first = words[0]
        let second = words[length - 1]
        let dayFirst = Self.dayNumber(first).flatMap { day in MonthNames.english[second].map { (day, $0) } }
        let monthFirst = Self.dayNumber(second).flatMap { day in MonthNames.english[first].map { (day, $0) } }
        guard let (day, month) = dayFirst ?? monthFirst else { return nil }
        // A four-digit number far from this year is the amount: "rent 1 dec 1950".
        let thisYear = habits.today.parts.year
        let year = Int(words[length]).flatMap { (thisYear - 30...thisYear + 1).contains($0) ? $0 : nil }
        let used = words.prefix(year == nil ? length : length + 1)
        return (
            try WrittenDate(day, month, year).day(.dmy, latest: latest, writtenAs: used.joined(separator: " ")),
            used.count
        )
    }

    private static func dayNumber(_ word: String) -> Int? {
        let digits = word.prefix { $0.isNumber }
        guard ["", "st", "nd", "rd", "th"].contains(word.dropFirst(digits.count)) else { return nil }
        return Int(digits).flatMap { (1...31).contains($0) ? $0 : nil }
    }

    private static func weekday(_ word: String, mayBeShort: Bool) -> Weekday? {
        let allowsShort = word.count >= 3 && (mayBeShort || ["tue", "tues", "thu", "thurs", "fri"].contains(word))
        return Weekday.allCases.first { $0.rawValue == word || (allowsShort && $0.rawValue.hasPrefix(word)) }
    }
}
