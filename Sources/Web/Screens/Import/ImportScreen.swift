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
        Route(.post, address, access: .read, bodyLimit: Upload.maximumBytes) { visit in
            guard let file = visit.request.parts?["file"], !file.fileName.isEmpty else {
                return try page(visit, problem: Problem("No file arrived. Choose one."))
            }
            let upload = try Upload(keeping: file.bytes, in: visit.ledger.folder)
            return .redirect(
                to: (["name": file.fileName.shortened(to: 100)] as Fields).address("\(address)/\(upload.id)"))
        },
        Route(.post, "/imports/{id}/undo") { visit in
            try visit.submit(thenGoTo: address) { try $0.undo.takeBackImport(id: visit.id) }
        },
    ]

    static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let past = try visit.ledger.imports.past()
        return try SettingsScreen.subpage("Import and export", visit, problem: problem) {
            fileDrop(
                "Choose a statement, or drop it here",
                detail: "CSV, XLSX, OFX, QIF, CAMT.053, or another tracker's export", to: address)
            linkRow(
                "Export everything", detail: "For a part, filter Activity and export from there",
                to: ExportScreen.address)
            if !past.isEmpty { h2(.class("part")) { "Imported" } }
            for file in past {
                div(.class("ordered")) {
                    a(.class("row"), .href("/activity?period=all&import=\(file.id)")) {
                        lines(
                            file.name,
                            [visit.formats.day(Day(file.at, in: visit.ledger.timeZone)), "\(file.added) new"].dotted)
                    }
                    actionButton("Undo", to: "/imports/\(file.id)/undo", label: "Undo the import of \(file.name)")
                }
            }
        }
    }
}
