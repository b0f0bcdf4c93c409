import Core
import Entries
import Foundation
import Intake
import Safekeeping
import Services
import Statements
import Store
import Wording

extension Command {
    static let `import` = Command(
        name: "import", summary: "Bring in a bank's statement or another tracker's export",
        usage: ["import FILE… [--dry-run] [OPTIONS]"],
        options: [
            Option("dry-run", nil, "Show the preview, and store nothing"),
            Option("account", "NAME", "The account that it is of, where Outlay took another"),
            Option("date-order", "dmy|mdy|ymd", "The order of a date's parts"),
            Option("decimal-mark", "point|comma", "The mark before the decimals"),
            Option("spending", "negative|positive", "The sign that spending has"),
            Option("currency", "CODE", "The currency, where the file names none"),
            Option("categories", "keep|guess", "Keep the file's categories, or let Outlay pick"),
            Option("columns", "MAPPING", "What columns hold, as in date=1,amount=Betrag,other=Fee"),
            Option("encoding", "NAME", "The text's encoding, such as CP1250"),
        ],
        details: """
            It reads PDF, CSV, spreadsheets, OFX, QIF, CAMT.053, MT940, a zip of those and Outlay's own exports, and
            works the layout out itself. A locked PDF's password is read from standard input.
            The options overrule a guess or answer a question. `outlay undo` takes the whole import back.
            """,
        doing: "Importing"
    ) { invocation in
        guard !invocation.words.isEmpty else { throw UsageError("FILE must be given.") }
        var options: [ImportOption: String] = [:]
        for option in ImportOption.allCases {
            options[option] = invocation[option.rawValue]
            guard let value = options[option], !option.choices.isEmpty, !option.choices.contains(value) else {
                continue
            }
            throw UsageError("--\(option.rawValue) takes \(option.choices.listed(with: "or")).")
        }
        let ledger = try invocation.openLedger()
        var files = try unpackedFiles(for: ledger, invocation)
        let statements: [Statement]
        do {
            statements = try ledger.read { try ledger.importing.statements(taking: &files, options: options) }
        } catch let question as Question {
            throw question.problem { "--\($0.rawValue) \($1)" }
        }
        let isDry = invocation.has("dry-run")
        func run(_ change: Change) throws -> String {
            let importer = Importer(statements, in: change)
            importer.entriesKept = isDry && invocation.has("json") ? .max : 5
            importer.pairsKept = importer.entriesKept
            importer.accountName = invocation["account"]
            importer.progress = { invocation.console.progress?.show(percent: $0 * 100 / $1) }
            let result = try importer.run(answers: options)
            return try invocation.has("json")
                ? change.ledger.words.json(result, withEntries: isDry).text
                : account(of: result, from: statements[0], in: change.ledger, invocation)
        }
        invocation.console.write(try (isDry ? ledger.rehearseOnCopy(run) : ledger.change(by: .commandLine, run)) + "\n")
    }

    private static func unpackedFiles(for ledger: Ledger, _ invocation: Invocation) throws -> [StatementFile] {
        let given = try invocation.words.map {
            NamedFile(name: URL(filePath: $0).lastPathComponent, bytes: try contents(of: $0))
        }
        do {
            return try StatementFiles(for: ledger).unpack(given)
        } catch is PDF.Locked {
            guard let password = try? invocation.secret("PDF's password") else {
                throw Problem("The PDF is locked. Give its password on standard input.")
            }
            return try StatementFiles(for: ledger).unpack(given, password: password)
        }
    }

    /// With `-`, standard input.
    private static func contents(of path: String) throws -> [UInt8] {
        let unreadable = Problem("\(path.quoted) cannot be read. Check its name, and that it is a file of yours.")
        guard let file = path == "-" ? .standardInput : FileHandle(forReadingAtPath: path) else { throw unreadable }
        try Statement.checkSize((try? FileManager.default.attributesOfItem(atPath: path))?[.size] as? Int ?? 0)
        var bytes: [UInt8] = []
        while true {
            guard let piece = try? Optional(file.read(upToCount: 1 << 20) ?? Data()) else { throw unreadable }
            if piece.isEmpty { return bytes }
            bytes += piece
            try Statement.checkSize(bytes.count)
        }
    }

    private static func account(
        of result: ImportResult, from statement: Statement, in ledger: Ledger, _ invocation: Invocation
    ) throws -> String {
        let formats = ledger.formats
        let sums = Entry.Direction.allCases.map { direction in
            result.sum(direction).map(formats.money).listed().nonEmpty.map { "\($0) \(direction.rawValue)" } ?? ""
        }
        let guesses = ImportOption.allCases.compactMap { option in
            statement.guesses[option].map { "--\(option.rawValue) \($0)" }
        }
        let columns = statement.columns.filter { $0.role != .other }.map {
            "\($0.role.rawValue)=\($0.name.oneLine.shortened(to: 24))"
        }
        let isDry = invocation.has("dry-run")
        var lines = [
            "\(isDry ? "Would import" : "Imported"): \(result.counts).",
            ([statement.format, result.days.map(formats.dates) ?? ""] + sums).dotted,
            result.accounts.isEmpty ? "" : "Account: \(result.accounts.map(\.name).listed())",
            Table(try result.entries.map { try Array(ledger.row($0, formats: formats).dropFirst()) }).text(
                inColour: invocation.usesColour),
            guesses.isEmpty ? "" : "Read as with: \(guesses.joined(separator: " "))",
            isDry && !columns.isEmpty ? "Columns: \(columns.joined(separator: ", "))" : "",
        ]
        lines += result.pairs.map {
            "Matched \(formats.describe($0.row)) to \(formats.describe($0.entry)), \(formats.date($0.entry.day))"
        }
        lines += try result.accounts.flatMap { try ledger.standings.standing(of: $0).gaps }.map {
            "\(ledger.words.describe($0))."
        }
        lines += result.notes.map(ledger.words.describe)
        lines.append(result.leftOutLine)
        let tookFallback = ledger.settings[note: .isUnguessed] != nil && statement.guesses[.currency] != nil
        if tookFallback, invocation["currency"] == nil {
            lines.append(
                """
                Neither the file nor this machine tells your currency, so Outlay took \(ledger.settings.currency). If that \
                is wrong, \(isDry ? "" : "`outlay undo`, then ")`outlay config set currency CODE` and import again.
                """)
        }
        lines += result.problems.prefix(50).map { "Line \($0.line): \($0.message)" }
        if result.problems.count > 50 { lines.append("--json lists the other \(result.problems.count - 50).") }
        if !isDry, result.review + result.questions > 0 { lines.append("`outlay inbox` has questions for you.") }
        return lines.filter { !$0.isEmpty }.joined(separator: "\n")
    }
}
