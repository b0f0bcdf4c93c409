/// An option, such as `--on DAY`. A name takes a value in every command or in none.
struct Option: Sendable {
    let name: String
    /// What to call its value in the help; nil if it takes none.
    let value: String?
    let help: String

    init(_ name: String, _ value: String? = nil, _ help: String) {
        self.name = name
        self.value = value
        self.help = help
    }

    static let global = [
        Option("data", "DIR", "The ledger's folder (else $OUTLAY_DATA, else the usual place)"),
        Option("today", "DAY", "Stand in for the clock's date"),
        Option("json", nil, "Print JSON"),
        Option("help", nil, "Show help"),
        Option("version", nil, "Show the version"),
    ]

    static let filters = [
        Option("from", "DAY", "From this day, inclusive"),
        Option("to", "DAY", "Up to this day, inclusive"),
        Option("category", "NAME", "In this category, or in none"),
        Option("merchant", "NAME", "At this merchant"),
        Option("tag", "TAG", "With this tag"),
        Option("search", "TEXT", "With these words, or an amount such as 41.40 or >50"),
        Option("place", "TEXT", "With this in its address: a street, a town or a country"),
        Option("kind", "KIND", "Of this kind: expense, income, refund or transfer"),
        Option("rate", "missing", "With no rate into the main currency"),
        Option("account", "NAME", "On this account, or on none"),
        Option("person", "NAME", "Paid by this person, or by none"),
        Option("min", "AMOUNT", "Of at least this much"),
        Option("max", "AMOUNT", "Of at most this much"),
        Option("import", "N|last", "Added by that import"),
    ]
}

struct Command: Sendable {
    let name: String
    let summary: String
    /// Each way to call it, without the leading `outlay`.
    let usage: [String]
    var options: [Option] = []
    var details = ""
    /// What a terminal calls its work if that takes long.
    var doing: String?
    let run: @Sendable (Invocation) throws -> Void

    static let all: [Command] = [
        .add, .edit, .delete, .merge, .unmerge, .select, .undo, .list, .show, .report, .summary, .plan, .bills,
        .budgets, .goals, .people, .owe, .owed,
        .import, .export, .capture, .scan, .attach, .sources, .feeds, .inbox, .accounts,
        .categorise, .categories, .rules,
        .patterns,
        .rates, .places, .config, .secrets, .sync, .sheet, .backup, .restore, .check, .doctor, .serve, .pair, .tokens,
        .demo,
        .describe,
    ]
}

/// The command line was not understood.
struct UsageError: Error {
    let message: String

    init(_ message: String) { self.message = message }
}
