import Core
import Entries
import HTTP
import Reports
import Wording

enum ReportsAPI {
    static let routes = [
        Route(.get, "/api/v1/report") { visit in
            let grouping = try Grouping(named: visit.query["by"] ?? "category")
            return .json(
                try visit.ledger.reports.report(Filter({ visit.query[$0] }, in: visit.ledger), by: grouping).json)
        },
        Route(.get, "/api/v1/summary", scope: .totals) { .json(try $0.ledger.words.summary().json) },
        Route(.get, "/api/v1/categories") { .json(.array($0.ledger.categories.all.map(\.json))) },
    ]
}
