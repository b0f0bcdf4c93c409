import Core
import Reports
import Safekeeping

extension Command {
    static let export = Command(
        name: "export", summary: "Write entries as CSV, JSON or a journal",
        usage: ["export [FILTERS] [--format csv|json|ledger]"],
        options: Option.filters + [
            Option("format", "FORMAT", "csv (unless told), json, or ledger for hledger and ledger")
        ],
        details: "It writes to standard output, oldest first. `outlay import` reads the CSV and the JSON back.",
        doing: "Exporting"
    ) { invocation in
        try invocation.expect()
        guard let format = ExportFormat(rawValue: invocation["format"] ?? (invocation.has("json") ? "json" : "csv"))
        else {
            throw UsageError("--format takes \(ExportFormat.allCases.map(\.rawValue).listed(with: "or")).")
        }
        try invocation.read { ledger in
            try ledger.export.write(
                Filter({ invocation[$0] }, in: ledger), as: format, to: invocation.console.writeWhole)
        }
    }
}
