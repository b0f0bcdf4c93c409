import Core
import Matching
import Reports
import Store

/// Which of a file's rows are on which day, so that a long file can be compared with the ledger a stretch at a time.
struct RowCalendar {
    private var places: [Day: [Int]] = [:]

    /// A stretch ends once it has this many rows and entries, if it is long beside the days that a match can reach over.
    static let stretchSize = 16_000
    private static let shortestStretch = 4 * Matcher.daysHeld

    mutating func add(_ place: Int, on day: Day) { places[day, default: []].append(place) }

    var days: Period { (places.keys.min() ?? .earliest)...(places.keys.max() ?? .earliest) }

    /// In the file's order.
    func places(in days: Period) -> [Int] { days.flatMap { places[$0] ?? [] }.sorted() }

    /// All its days, the oldest first. Some years of a household's are one stretch.
    func stretches(in ledger: Ledger) throws -> [Period] {
        let days = days
        let totals = try ledger.reports.totalsByDay(Filter(days: days))
        let stored = Dictionary(uniqueKeysWithValues: totals.map { ($0.day, $0.totals.count) })
        var stretches: [Period] = []
        var start = days.lowerBound
        var size = 0
        for day in days {
            size += (places[day]?.count ?? 0) + (stored[day] ?? 0)
            let isFull = size >= Self.stretchSize && start.distance(to: day) >= Self.shortestStretch
            guard isFull || day == days.upperBound else { continue }
            stretches.append(start...day)
            start = day + 1
            size = 0
        }
        return stretches
    }
}
