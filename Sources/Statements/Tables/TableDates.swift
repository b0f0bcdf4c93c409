import Core
import Phrases

/// The days of a table's rows. The day of the purchase comes before the day it was booked.
struct TableDates {
    /// Nil if every date shows its own.
    let order: DateOrder?
    private let lines: [Line]
    private let columns: [Int]
    private let dates: [[WrittenDate?]]
    private let time: Int?
    private let context: StatementContext
    /// Which of `columns` says when a row was booked, where that is not the one in use.
    private let booking: Int?
    private var lastDay = Day.earliest

    init(_ lines: [Line], table: Table, layout: Layout, currency: Currency?, context: StatementContext) throws {
        var columns = layout.all(Role.dates.dropLast()).filter {
            !layout.columns[$0].filled.isEmpty || table.roles != nil
        }
        columns = Array((columns.nonEmpty ?? layout.all(Role.dates)).prefix(3))
        guard !columns.isEmpty else {
            throw Problem(.noDateColumn)
        }
        var dates = columns.map { column in lines.map { WrittenDate($0[column], isNamed: true) } }
        let cells = table.preamble.flatMap(\.cells)
        let above = cells.flatMap { $0.split(separator: " ") }.compactMap { WrittenDate(String($0)) }
        var context = context
        if dates[0].contains(where: { $0?.lacksYear == true }) {
            context.today = try Self.end(of: dates[0], among: cells.flatMap(WrittenDate.all(in:)), today: context.today)
        }
        let evidence = DateEvidence(
            columns: dates, others: above,
            currency: currency,
            hasForeignHeadings: table.roles == nil
                && table.headings.count { Words($0).isForeignHeading } * 2 >= max(1, table.headings.count),
            context: context)
        let fixed = context.options[.dateOrder] == nil ? layout.tracker?.dateOrder : nil
        let order = try fixed ?? evidence.order { lines[$0][columns[0]] }
        // Of two plain date columns, the earlier is the day of the purchase.
        if columns.count > 1, layout.roles[columns[0]] == layout.roles[columns[1]] {
            let gaps = zip(dates[0], dates[1]).prefix(300).compactMap { left, right in
                left?.day(order ?? .ymd, latest: context.today).flatMap {
                    right?.day(order ?? .ymd, latest: context.today).map($0.distance)
                }
            }
            if gaps.allSatisfy({ (-14...0).contains($0) }), gaps.contains(where: { $0 < 0 }) {
                columns.swapAt(0, 1)
                dates.swapAt(0, 1)
            }
        }
        self.lines = lines
        self.columns = columns
        self.dates = dates
        self.order = order
        self.context = context
        time = layout[.time]
        let usable = columns.indices.dropFirst().filter { layout.roles[columns[$0]] == .booked }
        booking = usable.first { dates[$0].count { $0 != nil } * 2 > lines.count }
        if booking != nil { lastDay = lines.indices.compactMap { day(in: 0, at: $0) }.max() ?? .earliest }
    }

    /// A day soon after the last row, for dates with no year: by the date above the table that follows the rows most closely.
    private static func end(of dates: [WrittenDate?], among others: [WrittenDate], today: Day) throws -> Day {
        let daysOfGrace = 20
        let orders = [DateOrder.dmy, .mdy]
        let issued = others.prefix(100).flatMap { date in orders.compactMap { date.day($0, latest: today) } }
        func distance(to end: Day) -> Int {
            let sums = orders.map { order in
                dates.prefix(50).reduce(0) { sum, date in
                    sum + (date?.day(order, latest: end + daysOfGrace).map { abs($0.distance(to: end)) } ?? 400)
                }
            }
            return sums.min() ?? 0
        }
        let plausible = issued.filter { $0 <= today + 90 }.nonEmpty ?? issued
        guard let end = plausible.min(by: { distance(to: $0) < distance(to: $1) }) else { throw Problem(.noYear) }
        let isMidway = distance(to: end) > 100 * min(50, dates.count)
        // A list of a whole year ends at its latest date.
        return isMidway ? plausible.max() ?? end : end + daysOfGrace
    }

    func moment(at index: Int) throws -> (Day, TimeOfDay?) {
        let line = lines[index]
        guard let used = columns.indices.first(where: { !WrittenAmount.isBlank(line[columns[$0]]) }) else {
            throw Problem(.noDate)
        }
        guard let moment = dates[used][index]?.moment(order ?? .ymd, latest: context.today, in: context.zone) else {
            throw Problem(.notADate(line[columns[used]]))
        }
        return (moment.day, moment.time ?? (time == nil ? nil : WrittenDate.time(line[time])))
    }

    func booked(at index: Int) -> Day? { columns.count > 1 ? day(in: booking ?? 1, at: index) : nil }

    /// A recent row that lacks the booking date which the others have is still pending.
    func isUnbooked(at index: Int) -> Bool {
        guard let booking, lines[index][columns[booking]].isEmpty else { return false }
        return day(in: 0, at: index).map { $0 >= lastDay - 10 } ?? false
    }

    private func day(in column: Int, at index: Int) -> Day? {
        dates[column][index]?.day(order ?? .ymd, latest: context.today)
    }
}
