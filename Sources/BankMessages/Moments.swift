import Core
import Phrases

/// The dates and times in a message.
struct Moments {
    /// The first date that is not in the future.
    private(set) var day: Day?
    private(set) var time: TimeOfDay?
    /// Whether each token is part of a date or a time.
    private(set) var covers: [Bool]

    private let text: MarkedText
    private let context: ReadingContext
    private var tokens: Tokens { text.tokens }

    init(in text: MarkedText, context: ReadingContext) {
        self.text = text
        self.context = context
        covers = [Bool](repeating: false, count: text.count)
        for index in 0..<text.count where !covers[index] {
            if let (end, found) = time(at: index) {
                cover(index..<end)
                time = time ?? found
            } else if let (end, readings) = numericDate(at: index) ?? namedDate(at: index) {
                cover(index..<end)
                if day == nil, !text.isFooter[index] { day = choose(among: readings) }
            }
        }
    }

    private typealias Reading = (year: Int?, month: Int, day: Int)

    private mutating func cover(_ range: Range<Int>) {
        for index in range where index < covers.count { covers[index] = true }
    }

    private func time(at index: Int) -> (end: Int, time: TimeOfDay)? {
        guard var hour = tokens.integer(index), tokens.all[index].place.count <= 2, tokens.isGlued(index + 1),
            tokens.isGlued(index + 2),
            let minute = tokens.integer(index + 2), tokens.all[index + 2].place.count == 2,
            [":", "h", "时", "時"].contains(tokens.folded(index + 1))
        else { return nil }
        var end = index + 3
        if tokens.symbol(end) == ":", tokens.integer(end + 1) != nil { end += 2 }
        let half = tokens.folded(end)
        if half == "am" || half == "pm" {
            if hour <= 12 { hour = hour % 12 + (half == "pm" ? 12 : 0) }
            end += 1
        }
        return TimeOfDay(hour: hour, minute: minute).map { (end, $0) }
    }

    /// `14/03/26`, `2026-03-14`, `14.03.2026`, `03/14` or `3月14日`.
    private func numericDate(at index: Int) -> (end: Int, readings: [Reading])? {
        guard tokens.sort(index) == .number else { return nil }
        var parts = [Int]()
        var end = index + 1
        var isYearFirst = false
        if let first = tokens.integer(index) {
            parts = [first]
            while parts.count < 3, tokens.isGlued(end), ["/", "-", "年", "月", "년", "월"].contains(tokens.folded(end)),
                let next = tokens.integer(end + 1)
            {
                isYearFirst = isYearFirst || tokens.sort(end) == .word
                parts.append(next)
                end += 2
            }
            if isYearFirst, ["日", "일"].contains(tokens.folded(end)) { end += 1 }
            if parts.count == 2, tokens.symbol(index + 1) == "-", tokens.symbol(end + 1) != ":" { return nil }
        } else {
            parts = tokens.text(index..<end).split(separator: ".").compactMap { Int($0) }
            guard parts.count == 3, tokens.all[index].place.count <= 10 else { return nil }
        }
        guard parts.count >= 2, parts[1] <= 31, parts[0] <= 31 || parts.count == 3 else { return nil }
        let year = parts.count == 3 ? parts[2] : nil
        let (dayFirst, monthFirst): (Reading, Reading) = ((year, parts[1], parts[0]), (year, parts[0], parts[1]))
        let yearFirst: Reading = year.map { (parts[0], parts[1], $0) } ?? monthFirst
        if isYearFirst || parts[0] > 31 { return (end, [yearFirst]) }
        let usesMonthFirst = ["USD", "PHP", "KRW", "JPY", "CNY", "TWD"].contains(context.mainCurrency.code)
        return (end, usesMonthFirst ? [monthFirst, dayFirst, yearFirst] : [dayFirst, monthFirst, yearFirst])
    }

    /// `30-APR-26`, `8Feb`, `12 Mar 2026` or `July 22, 2026`.
    private func namedDate(at index: Int) -> (end: Int, readings: [Reading])? {
        func skipping(_ place: Int) -> Int {
            tokens.isSymbol(place, in: "-/.,")
                || (tokens.sort(place) == .word && ["st", "nd", "rd", "th", "de"].contains(tokens.folded(place)))
                ? place + 1 : place
        }
        func month(at place: Int) -> MarkedText.Mark? { text.grammar(startingAt: place).last { $0.cue == .months } }
        var end: Int
        var reading: Reading
        if let day = tokens.integer(index), day <= 31, let month = month(at: skipping(index + 1)) {
            reading = (nil, month.rank, day)
            end = month.tokens.upperBound
        } else if let month = month(at: index), let day = tokens.integer(skipping(month.tokens.upperBound)), day <= 31 {
            reading = (nil, month.rank, day)
            end = skipping(month.tokens.upperBound) + 1
        } else {
            return nil
        }
        let place = skipping(end)
        if let year = tokens.integer(place), tokens.symbol(place + 1) != ":",
            (2000...2600).contains(year) || tokens.all[place].place.count == 2
        {
            reading.year = year
            end = place + 1
        }
        return (end, [reading])
    }

    /// A message comes soon after its payment, so a reading of the last few days is the one; else the usual order decides.
    private func choose(among readings: [Reading]) -> Day? {
        let latest = context.received + 1
        let days = readings.compactMap { reading -> Day? in
            let thisYear = latest.parts.year
            let years = reading.year.map { [$0 < 100 ? 2000 + $0 : $0] } ?? [thisYear, thisYear - 1]
            // With no year to go by, a date a little ahead is a due date, not one of last year.
            let oldest = latest - (reading.year == nil ? 300 : 3660)
            return years.lazy.compactMap { Day(year: $0, month: reading.month, day: reading.day) }.first {
                (oldest...latest).contains($0)
            }
        }
        return days.first { $0 >= context.received - 4 } ?? days.first
    }
}
