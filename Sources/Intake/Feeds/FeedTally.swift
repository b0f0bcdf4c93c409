import Core
import Statements

/// Follows one account's balance from fetch to fetch, to tell whether the feed's rows add up to it.
package struct FeedTally: Equatable, Sendable {
    /// Banks book late and correct themselves, so each fetch lists this many days again.
    private static let daysOfOverlap = 21

    /// The day from which the next fetch must list every row; nil before the first.
    package private(set) var next: Day?
    private var first: Day?
    private var agreedTo: Day?
    /// The balance before `next`, if the bank's balance leaves pending rows out, and if it counts them.
    private var openings: [Int] = []

    /// - Returns: The days from the first fetch to this one, with any money that their rows do not explain.
    mutating func count(_ page: FeedPage) -> [Span] {
        if next.map(page.days.contains) != true {
            self = FeedTally()
            first = page.days.lowerBound
        }
        let start = next ?? page.days.lowerBound
        let last = page.days.upperBound
        let rows = page.rows.filter { $0.amount.currency == page.balance?.currency ?? $0.amount.currency }
        func booked(through end: Day) -> Int {
            rows.filter { !$0.isPending && $0.booked >= start && $0.booked <= end }.reduce(0) {
                $0 &+ $1.amount.minorUnits
            }
        }
        let pending = rows.filter(\.isPending).reduce(0) { $0 &+ $1.amount.minorUnits }
        var spans = [Span(days: (first ?? start)...last)]
        if let balance = page.balance {
            let implied = [0, pending].map { balance.minorUnits &- booked(through: last) &- $0 }
            if openings.isEmpty { openings = implied }
            let missing = zip(implied, openings).map { $0 &- $1 }.min { $0.magnitude < $1.magnitude } ?? 0
            if missing == 0 { agreedTo = last }
            spans = self.spans(over: spans[0].days, closing: balance, missing: missing)
        }
        let following = max(start, last - Self.daysOfOverlap)
        openings = openings.map { $0 &+ booked(through: following - 1) }
        next = following
        return spans
    }

    private func spans(over days: Period, closing: Money, missing: Int) -> [Span] {
        var whole = Span(days: days)
        whole.closing = closing
        whole.missing = missing
        guard missing != 0, let agreedTo, agreedTo > days.lowerBound else { return [whole] }
        let doubted = min(agreedTo, days.upperBound)
        var sound = Span(days: days.lowerBound...doubted - 1)
        sound.closing = closing
        whole.days = doubted...days.upperBound
        return [sound, whole]
    }
}

/// These names are a file format: add to them, and never rename one.
extension FeedTally {
    package init(stored json: JSON) {
        next = json["next"].int.map(Day.init(number:))
        first = json["first"].int.map(Day.init(number:))
        agreedTo = json["agreedTo"].int.map(Day.init(number:))
        openings = json["openings"].items?.compactMap(\.int) ?? []
    }

    package var stored: JSON {
        [
            "next": JSON(next?.number), "first": JSON(first?.number), "agreedTo": JSON(agreedTo?.number),
            "openings": .array(openings.map { JSON($0) }),
        ]
    }
}
