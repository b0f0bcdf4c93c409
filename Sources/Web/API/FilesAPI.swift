import Core
import HTTP
import Intake
import Reports
import Safekeeping
import Services
import Statements
import Store
import Wording

/// Files in and out.
enum FilesAPI {
    static let routes = [
        Route(.post, "/api/v1/import", access: .long, bodyLimit: Upload.maximumBytes, importFile),
        Route(.get, "/api/v1/export") { visit in
            let format = try ExportFormat(named: visit.query["format"] ?? "csv")
            var response = Response(type: format.mediaType, body: [])
            try visit.ledger.export.write(Filter({ visit.query[$0] }, in: visit.ledger), as: format) {
                response.body += $0.utf8
            }
            return response.saved(as: "outlay-\(visit.ledger.today).\(format.fileExtension)")
        },
    ]

    @Sendable
    private static func importFile(_ visit: Visit) throws -> Response {
        let ledger = visit.ledger
        let isDry = visit.request.isAsked(for: "dry-run")
        var options: [ImportOption: String] = [:]
        for option in ImportOption.allCases { options[option] = visit.query[option.rawValue]?.nonEmpty }
        do {
            let name = visit.query["name"] ?? "Statement"
            let given =
                visit.request.files.count > 1
                ? visit.files
                : [NamedFile(name: name, bytes: Array(visit.request.parts?["file"]?.bytes ?? visit.request.body))]
            var files = try StatementFiles(for: ledger).unpack(given, password: visit.request.headers["pdf-password"])
            let statements = try ledger.importing.statements(taking: &files, options: options)
            func run(_ change: Change) throws -> JSON {
                let importer = Importer(statements, in: change)
                importer.entriesKept = isDry ? 1000 : 0
                importer.pairsKept = importer.entriesKept
                importer.accountName = visit.query["account"]?.nonEmpty
                return change.ledger.words.json(
                    try importer.run(answers: options), withEntries: isDry)
            }
            return .json(
                try isDry ? ledger.rehearseOnCopy(run) : ledger.change(by: Author(deviceID: visit.deviceID), run))
        } catch let locked as PDF.Locked {
            throw Problem("\(locked) Give it in the header PDF-Password.")
        } catch let question as Question {
            throw question.problem { "\($0.rawValue)=\($1)" }
        }
    }
}
