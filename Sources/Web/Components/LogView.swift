import Core
import Entries
import HTML
import HTTP
import Reports
import Wording

/// Entries by day, newest first, with each day's total and a way on to older ones.
struct LogView {
    let visit: Visit
    let filter: Filter

    private static let pageSize = 30

    func html(whenEmpty advice: String) throws -> HTML {
        let cursor = try visit.query["cursor"].map(Cursor.init)
        // After a change the page asks for as many entries as it had, so that it keeps its place.
        let count = max(Self.pageSize, min(visit.query["count"].flatMap { Int($0) } ?? 0, 2000))
        let page = try visit.ledger.log.page(filter, after: cursor, limit: count)
        guard let newest = page.entries.first, let oldest = page.entries.last else { return emptyLine(advice) }
        let totals = try filter.within(oldest.day...newest.day).map(visit.ledger.reports.totalsByDay) ?? []
        let byDay = Dictionary(grouping: try visit.ledger.log.rows(for: page.entries, foundBy: filter), by: \.entry.day)
        let row = try EntryRow(visit: visit)
        return HTML {
            form(.id(EntryRow.deleteForm), .set("method", "post")) { hidden("back", row.back) }
            div(.class("log")) {
                for sums in totals.reversed() where byDay[sums.day] != nil {
                    let day = sums.day
                    let total = sums.totals
                    section(.class("day"), .set("data-day", day.description)) {
                        h2 {
                            span { visit.formats.day(day) }
                            dayTotal(total)
                        }
                        ul { for line in byDay[day] ?? [] { row.html(line.entry, route: line.route?.text) } }
                    }
                }
            }
            if let next = page.next {
                let older = visit.query.with(["cursor": next.description, "done": nil, "count": nil])
                a(.class("older"), .href(older.address(visit.request.path))) { tr("Older entries") }
            }
        }
    }

    @HTMLBuilder
    private func dayTotal(_ totals: Totals) -> HTML {
        if totals.unconverted > 0 { a(.href(CurrenciesScreen.address)) { missingRatesMark(totals) } }
        span { visit.money(totals.spent) }
    }
}
