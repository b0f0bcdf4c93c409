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
            } else if let found = numericDate(at: index) ?? namedDate(at: index) {
                cover(index..<found.end)
                if day == nil, !text.isFooter[index] { day = choose(for: found) }
            }
        }
    }

    private struct Found {
        /// The token after it.
        let end: Int
        let date: WrittenDate
        /// The likeliest first.
        let orders: [DateOrder]
    }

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
    private func numericDate(at index: Int) -> Found? {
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
        let date = WrittenDate(parts[0], parts[1], parts.dropFirst(2).first)
        let yearFirst: DateOrder = date.lacksYear ? .mdy : .ymd
        if isYearFirst || parts[0] > 31 { return Found(end: end, date: date, orders: [yearFirst]) }
        let usesMonthFirst = ["USD", "PHP", "KRW", "JPY", "CNY", "TWD"].contains(context.mainCurrency.code)
        return Found(end: end, date: date, orders: usesMonthFirst ? [.mdy, .dmy, yearFirst] : [.dmy, .mdy, yearFirst])
    }

    /// `30-APR-26`, `8Feb`, `12 Mar 2026` or `July 22, 2026`.
    private func namedDate(at index: Int) -> Found? {
        func skipping(_ place: Int) -> Int {
            tokens.isSymbol(place, in: "-/.,")
                || (tokens.sort(place) == .word && ["st", "nd", "rd", "th", "de"].contains(tokens.folded(place)))
                ? place + 1 : place
        }
        func month(at place: Int) -> MarkedText.Mark? { text.grammar(startingAt: place).last { $0.cue == .months } }
        let end: Int
        let reading: (month: Int, day: Int)
        if let day = tokens.integer(index), day <= 31, let month = month(at: skipping(index + 1)) {
            reading = (month.month, day)
            end = month.tokens.upperBound
        } else if let month = month(at: index), let day = tokens.integer(skipping(month.tokens.upperBound)), day <= 31 {
            reading = (month.month, day)
            end = skipping(month.tokens.upperBound) + 1
        } else {
            return nil
        }
        let place = skipping(end)
        if let year = tokens.integer(place), tokens.symbol(place + 1) != ":",
            (2000...2600).contains(year) || tokens.all[place].place.count == 2
        {
            return Found(end: place + 1, date: WrittenDate(reading.day, reading.month, year), orders: [.dmy])
        }
        return Found(end: end, date: WrittenDate(reading.day, reading.month, nil), orders: [.dmy])
    }

    /// A message comes soon after its payment, so a reading of the last few days is the one; else the usual order decides.
    private func choose(for found: Found) -> Day? {
        let latest = context.received + 1
        // With no year to go by, a date a little ahead is a due date, not one of last year.
        let oldest = latest - (found.date.lacksYear ? 300 : 3660)
        let days = found.orders.compactMap { found.date.day($0, latest: latest) }.filter((oldest...latest).contains)
        return days.first { $0 >= context.received - 4 } ?? days.first
    }
}
