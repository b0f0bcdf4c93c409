import Core
import Entries
import HTML
import HTTP
import Intake
import Services
import Statements
import Store
import Wording

/// What a file would add, with a way to overrule each guess; or the one question that the file leaves open.
struct PreviewScreen {
    private static let pattern = "\(ImportScreen.address)/{id}"
    static let routes = [
        Route(.get, pattern) { visit in try PreviewScreen(visit).explainingProblems { try $0.page() } },
        Route(.post, pattern, access: .long) { visit in try PreviewScreen(visit).explainingProblems { try $0.confirm() }
        },
        Route(.post, "\(pattern)/unlock", access: .long) { visit in
            try PreviewScreen(visit).explainingProblems { try $0.unlock() }
        },
        Route(.get, "\(pattern)/progress") { .json(["percent": JSON(Stopping.percentDone(for: $0))]) },
    ]

    private static var titles: [String: String] {
        [
            "date-order": tr("Dates"), "dmy": tr("Day first"), "mdy": tr("Month first"), "ymd": tr("Year first"),
            "decimal-mark": tr("Decimals"),
            "point": tr("After a point"), "comma": tr("After a comma"), "spending": tr("Spending is"),
            "negative": tr("Negative"),
            "positive": tr("Positive"), "categories": tr("Categories"), "keep": tr("Keep the file's"),
            "guess": tr("Let Outlay pick"),
            "currency": tr("Currency"), "encoding": tr("Text encoding"),
        ]
    }
    private static var roles: Options {
        Options(
            Role.allCases.map {
                (
                    $0.rawValue,
                    $0.title
                )
            })
    }

    private let visit: Visit
    private let upload: Upload
    private var options: [ImportOption: String] = [:]
    private var ledger: Ledger { visit.ledger }
    private var name: String { visit.query["name"]?.nonEmpty ?? tr("Statement") }
    /// Where the user chose one.
    private var accountName: String? { visit.query["new-account"]?.nonEmpty ?? visit.query["account"]?.nonEmpty }

    /// A control counts only if it differs from the guess that it showed.
    private init(_ visit: Visit) throws {
        self.visit = visit
        upload = try Upload(id: visit.id, in: visit.ledger.folder)
        func touched(_ name: String) -> String? {
            visit.query[name].flatMap { $0 == visit.query["was-\(name)"] ? nil : $0.nonEmpty }
        }
        for option in ImportOption.allCases { options[option] = touched(option.rawValue) }
        let columns = (1...100).compactMap { number in touched("column-\(number)").map { "\($0)=\(number)" } }
        options[.columns] = ([options[.columns]].compactMap(\.self) + columns).joined(separator: ",").nonEmpty
    }

    private var address: String {
        var query: Fields = ["name": name]
        query["account"] = accountName
        for option in ImportOption.allCases { query[option.rawValue] = options[option] }
        return query.address(visit.request.path)
    }

    private func explainingProblems(_ body: (PreviewScreen) throws -> Response) throws -> Response {
        do {
            return try body(self)
        } catch let question as Question {
            return try ask(question)
        } catch let locked as PDF.Locked {
            return try askForPassword(locked)
        } catch let problem as Problem {
            return try ImportScreen.page(visit, problem: problem)
        }
    }

    private func statements() throws -> [Statement] {
        var files = try StatementFiles(for: ledger).unpack(upload.files())
        return try ledger.importing.statements(taking: &files, options: options)
    }

    private func askForPassword(_ locked: PDF.Locked) throws -> Response {
        try SettingsScreen.subpage(name, visit, back: ImportScreen.address) {
            h2(.class("question")) { tr("This PDF is locked") }
            form(
                .class("stack"),
                .post(to: (["name": name] as Fields).address("\(ImportScreen.address)/\(upload.id)/unlock"))
            ) {
                textField(
                    tr("Its password"), name: "password", value: nil, hint: tr("It is used once, and not kept."),
                    .type("password"))
                problemLine(locked.wasTried ? Problem("\(locked)") : nil)
                button(.class("button")) { tr("Open it") }
            }
        }
    }

    /// Unlocked copies take the files' place, so that the password need not be kept.
    private func unlock() throws -> Response {
        let files = try upload.files().flatMap(StatementFile.unzipping).map { file in
            let copy = try PDF(file.bytes)?.unlocked(with: visit.form["password"] ?? "", in: ledger.folder)
            return copy.map { NamedFile(name: file.name, bytes: Array($0.bytes)) } ?? file
        }
        let unlocked = try Upload(keeping: files, in: ledger.folder)
        upload.remove()
        return .redirect(to: (["name": name] as Fields).address("\(ImportScreen.address)/\(unlocked.id)"))
    }

    private func confirm() throws -> Response {
        var added = 0
        let done = try Stopping.offered(to: visit) { stop in
            let statements = try statements()
            return try ledger.changeOnce(by: visit.author()) { change in
                let importer = Importer(statements, in: change)
                importer.accountName = accountName
                importer.progress = { Stopping.note(percent: $0 * 100 / $1, for: visit) }
                added = try stop.watching { try importer.run(answers: options).added }
            }
        }
        upload.remove()
        return .redirect(to: "\(added > 0 ? "/activity?period=all&import=last&" : "/?")done=\(done.sequence)")
    }

    private func ask(_ question: Question) throws -> Response {
        try SettingsScreen.subpage(name, visit, back: ImportScreen.address) {
            h2(.class("question")) { question.text }
            div(.class("stack")) {
                for reading in question.readings {
                    a(
                        .class("button quiet"),
                        .href(
                            "\(address)&\(Fields(dictionaryLiteral: (question.option.rawValue, reading.answer)).urlEncoded)"
                        )
                    ) {
                        reading.text.capitalisedFirst
                    }
                }
            }
            p(.class("aside")) { tr("The file cannot tell. Outlay remembers your answer for files like it.") }
        }
    }

    private func page() throws -> Response {
        let statements = try statements()
        let row = try EntryRow(visit: visit)
        let known = try ledger.accounts.inUse()
        let (result, rows, gaps) = try ledger.rehearseOnCopy { change in
            // Only the copy has the categories and the account that the file would make.
            let ledger = change.ledger
            let row = try EntryRow(
                visit: Visit(
                    request: visit.request, parameters: [:], ledger: ledger, device: visit.device, gate: visit.gate))
            let importer = Importer(statements, in: change)
            importer.entriesKept = 5
            importer.pairsKept = 200
            importer.accountName = accountName
            let result = try importer.run(answers: [:])
            let gaps = try result.accounts.flatMap { try ledger.standings.standing(of: $0).gaps }.map(
                ledger.words.describe)
            return (result, HTML { for entry in result.entries { row.preview(entry) } }, gaps)
        }
        let formats = visit.formats
        let news = result.added + result.matched + result.review
        let out = result.sum(.out).first ?? ledger.money(0)
        let otherOut = result.sum(.out).dropFirst()
        let sums =
            otherOut.map { tr("\(formats.money($0)) out") } + result.sum(.in).map { tr("\(formats.money($0)) in") }
        return try SettingsScreen.subpage(name, visit, back: ImportScreen.address) {
            largeFigure(out, formats, suffix: tr("out"))
            p(.class("remark")) { ([result.days.map(formats.dates) ?? ""] + sums).dotted }
            if !known.isEmpty, !result.accounts.isEmpty { account(of: result, among: known) }
            for note in result.notes {
                p(.class("aside", note.isWarning ? "attention" : nil)) { ledger.words.describe(note) }
            }
            for gap in gaps.prefix(3) { p(.class("aside attention")) { "\(gap)." } }
            h2(.class("part")) { result.counts.capitalisedFirst }
            rows
            if result.added > result.entries.count {
                p(.class("aside")) { tr("And \(result.added - result.entries.count) more.") }
            }
            if !result.pairs.isEmpty { pairs(of: result, row: row) }
            if !result.leftOutLine.isEmpty { p(.class("aside")) { result.leftOutLine } }
            for problem in result.problems.prefix(200) {
                p(.class("problem")) { tr("Line \(problem.line): \(problem.message)") }
            }
            if news > 0 {
                form(
                    .class("stack"), .post(to: address), .set("data-progress", "\(visit.request.path)/progress"),
                    Stopping.shown(as: tr("Importing"))
                ) {
                    button(.class("button")) { tr("Import") }
                }
            } else {
                emptyLine(tr("There is nothing new in this file."))
            }
            guesses(of: statements[0])
        }
    }

    /// Says which account the file was taken to be of, and opens to choose another.
    private func account(of result: ImportResult, among known: [Account]) -> HTML {
        let taken = result.accounts.map(\.name).listed()
        guard result.accounts.count == 1 else { return p(.class("aside")) { tr("For \(taken)") } }
        let isNew = !known.contains { result.accounts[0].ids.contains($0.id) }
        return details(.class("taken")) {
            summary(.class("banner")) {
                span(.set("dir", "auto")) { isNew ? tr("For a new account, \(taken)") : tr("For \(taken)") }
                strong { tr("Change") }
            }
            form(.class("stack"), .set("action", visit.request.path)) {
                hidden("name", name)
                for option in ImportOption.allCases { hidden(option.rawValue, options[option]) }
                Options([("", tr("Let Outlay tell"))] + known.map { ($0.name, $0.name) })
                    .field(tr("Account"), name: "account", chosen: accountName)
                textField(tr("Or a new one, called"), name: "new-account", value: nil)
                button(.class("button quiet")) { tr("Use it") }
            }
        }
    }

    private func pairs(of result: ImportResult, row: EntryRow) -> HTML {
        details {
            summary(.class("link")) { tr("Show the \(result.matched) that you have already") }
            for pair in result.pairs {
                let entry = pair.entry
                let was = entry.amount == pair.row.amount ? "" : ", \(visit.formats.money(entry.amount))"
                row.preview(
                    pair.row,
                    detail: tr("Joins \(entryTitle(entry, in: ledger))\(was) of \(visit.formats.date(entry.day))")
                )
            }
        }
    }

    private func guesses(of statement: Statement) -> HTML {
        details(.class("more-options"), .flag("open", !options.isEmpty)) {
            summary(.class("link")) { tr("Change how it is read") }
            form(.class("stack"), .set("action", visit.request.path)) {
                hidden("name", name)
                hidden("account", accountName)
                hidden("columns", options[.columns])
                div(.class("pair")) {
                    for option in ImportOption.allCases where option != .columns {
                        if let value = options[option] ?? statement.guesses[option] {
                            control(for: option, value: value)
                        }
                    }
                }
                if !statement.columns.isEmpty { h2(.class("part")) { tr("Columns") } }
                div(.class("pair")) {
                    for (number, column) in zip(1...100, statement.columns) where !column.name.isEmpty {
                        hidden("was-column-\(number)", column.role.rawValue)
                        Self.roles.field(
                            column.name.shortened(to: 22), name: "column-\(number)", chosen: column.role.rawValue)
                    }
                }
                button(.class("button quiet")) { tr("Read it again") }
            }
        }
    }

    @HTMLBuilder
    private func control(for option: ImportOption, value: String) -> HTML {
        let title = Self.titles[option.rawValue] ?? ""
        if options[option] == nil { hidden("was-\(option.rawValue)", value) }
        if option == .encoding {
            textField(title, name: option.rawValue, value: value)
        } else {
            (option == .currency ? .currencies : Options(option.choices.map { ($0, Self.titles[$0] ?? $0) }))
                .field(title, name: option.rawValue, chosen: value)
        }
    }
}
