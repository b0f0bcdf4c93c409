import Core
import Entries
import Reports
import Wording

extension Command {
    static let list = Command(
        name: "list", summary: "List entries, newest first", usage: ["list [FILTERS] [--limit N | --all]"],
        options: Option.filters + [
            Option("limit", "N", "At most this many (50 unless told)"), Option("all", nil, "Every one"),
        ]
    ) { invocation in
        if let word = invocation.words.first { throw UsageError("To look for \(word.quoted), give it to --search.") }
        guard !(invocation.has("all") && invocation.has("limit")) else {
            throw UsageError("Give --limit or --all, not both.")
        }
        let limit = invocation.has("all") ? nil : try invocation.number("limit", in: 1...1_000_000_000) ?? 50
        try invocation.read { ledger in
            let filter = try Filter({ invocation[$0] }, in: ledger)
            let page = try ledger.log.page(filter, limit: limit)
            let formats = ledger.formats
            try invocation.show(
                page.entries.map { try ledger.row($0, formats: formats) },
                orElse: filter == Filter() ? "No entries yet. Try: outlay add \"4.50 coffee\"" : "No entries match.",
                json: .array(page.entries.map(ledger.entries.json)))
            if page.next != nil, !invocation.has("limit") {
                invocation.console.writeError("There are more. Add --all to see them.\n")
            }
        }
    }
}
