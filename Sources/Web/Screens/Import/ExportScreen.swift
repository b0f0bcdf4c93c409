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
                (.csv, "Spreadsheet", "CSV, for Excel and Numbers"), (.json, "JSON", "For programs"),
                (.ledger, "Journal", "For hledger and ledger"),
            ]
            return try SettingsScreen.subpage(
                "Export \(count.counted("entry", "entries"))", visit, back: visit.back ?? ImportScreen.address
            ) {
                for (format, title, detail) in formats {
                    let file = visit.query.with(["format": format.rawValue, "back": nil]).address("/api/v1/export")
                    div(.class("row")) {
                        lines(title, detail)
                        button(.class("link"), .set("data-share", file), .label("Share \(title)"), .flag("hidden")) {
                            "Share"
                        }
                        a(.class("link"), .href(file), .flag("download"), .label("Download \(title)")) { "Download" }
                    }
                }
            }
        }
    ]
}
