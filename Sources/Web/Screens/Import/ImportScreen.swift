import Core
import Entries
import HTML
import HTTP
import Intake
import Statements
import Wording

/// Where a file is dropped, past imports are undone, and everything is taken out.
enum ImportScreen {
    static let address = "/import"
    static let routes = [
        Route(.get, address) { try page($0, problem: nil) },
        Route(.post, address, access: .read, bodyLimit: Upload.maximumBytes, keepFiles),
        Route(.post, "/imports/{id}/undo") { visit in
            try visit.submit(thenGoTo: address) { try $0.undo.takeBackImport(id: visit.id) }
        },
    ]

    @Sendable
    static func keepFiles(_ visit: Visit) throws -> Response {
        guard let first = visit.files.first else {
            return try page(visit, problem: Problem(tr("No file arrived. Choose one.")))
        }
        let upload = try Upload(keeping: visit.files, in: visit.ledger.folder)
        let name = visit.files.count > 1 ? visit.files.count.counted("file") : first.name.shortened(to: 100)
        return .redirect(to: (["name": name] as Fields).address("\(address)/\(upload.id)"))
    }

    static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let past = try visit.ledger.imports.past()
        return try SettingsScreen.subpage(tr("Import and export"), visit, problem: problem) {
            fileDrop(
                tr("Choose statements, or drop them here"),
                detail: tr("PDF, CSV, a spreadsheet, OFX, CAMT, MT940, or another tracker's export"), to: address,
                takesSeveral: true)
            linkRow(
                tr("Export everything"), detail: tr("For a part, filter Activity and export from there"),
                to: ExportScreen.address)
            if !past.isEmpty { h2(.class("part")) { tr("Imported") } }
            for file in past {
                div(.class("ordered")) {
                    a(.class("row"), .href("/activity?period=all&import=\(file.id)")) {
                        lines(
                            file.name,
                            [visit.formats.day(Day(file.at, in: visit.ledger.timeZone)), tr("\(file.added) new")].dotted
                        )
                    }
                    actionButton(
                        tr("Undo"), to: "/imports/\(file.id)/undo", label: tr("Undo the import of \(file.name)"))
                }
            }
        }
    }
}
