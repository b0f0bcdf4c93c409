import Core
import HTML
import HTTP
import Reports
import Safekeeping
import Wording

/// Takes out the entries that a filter finds, as a download or through the phone's share sheet.
enum ExportScreen {
    static let address = "/export"
    static let routes = [
        Route(.get, address) { visit in
            let count = try visit.ledger.reports.totals(Filter({ visit.query[$0] }, in: visit.ledger)).count
            let formats: [(ExportFormat, String, String)] = [
                (.csv, tr("Spreadsheet"), tr("CSV, for Excel and Numbers")), (.json, "JSON", tr("For programs")),
                (.ledger, tr("Journal"), tr("For hledger and ledger")),
            ]
            return try SettingsScreen.subpage(
                tr("Export \(count.counted("entry", "entries"))"), visit, back: visit.back ?? ImportScreen.address
            ) {
                for (format, title, detail) in formats {
                    let file = visit.query.with(["format": format.rawValue, "back": nil]).address("/api/v1/export")
                    div(.class("row"), .set("data-doing", tr("Exporting"))) {
                        lines(title, detail)
                        button(.class("link"), .set("data-share", file), .label(tr("Share \(title)")), .flag("hidden"))
                        {
                            tr("Share")
                        }
                        a(.class("link"), .href(file), .flag("download"), .label(tr("Download \(title)"))) {
                            tr("Download")
                        }
                    }
                }
            }
        }
    ]
}
