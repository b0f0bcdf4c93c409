import Core
import Reports
import Store
import Wording

/// What a bare `outlay` shows: today's entries, and this month by category.
@Sendable
func showOverview(_ invocation: Invocation) throws {
    try invocation.read { ledger in
        try invocation.say(overview(of: ledger, inColour: invocation.usesColour), json: ledger.words.summary().json)
    }
}

private func overview(of ledger: Ledger, inColour: Bool) throws -> String {
    let formats = ledger.formats
    let summary = try ledger.words.summary()
    let month = ledger.settings.periods.period(.month, containing: ledger.today)
    func heading(_ title: String, _ totals: Totals) -> String {
        Table([[Cell(title, .bold), Cell(formats.money(ledger.money(totals.spent)), .bold)]]).text(inColour: inColour)
    }
    let entries = try ledger.log.page(Filter(days: ledger.today...ledger.today), limit: nil).entries
    let parts = [
        heading("Today", summary.day),
        Table(try entries.map { try ledger.row($0, formats: formats) }).text(inColour: inColour),
        "\n" + heading(formats.title(of: month, .month), summary.month),
        summary.month.count == 0
            ? "Nothing yet. Try `outlay add \"4.50 coffee\"`, or `outlay serve` for the app."
            : try ledger.reports.report(Filter(days: month), by: .category).text(
                by: .category, in: ledger, inColour: inColour),
    ]
    return parts.filter { !$0.isEmpty }.joined(separator: "\n")
}
