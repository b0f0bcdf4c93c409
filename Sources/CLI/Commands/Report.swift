import Core
import Reports
import Store
import Wording

extension Command {
    static let report = Command(
        name: "report", summary: "Sum entries by category, period, merchant or tag",
        usage: ["report [FILTERS] [--by GROUP]"],
        options: Option.filters + [Option("by", "GROUP", Grouping.allCases.map(\.rawValue).listed(with: "or"))],
        details: "With no dates it covers all time. Refunds lower spending; transfers count as neither."
    ) { invocation in
        try invocation.expect()
        guard let grouping = Grouping(rawValue: invocation["by"] ?? "category") else {
            throw UsageError("--by takes \(Grouping.allCases.map(\.rawValue).listed(with: "or")).")
        }
        try invocation.read { ledger in
            let report = try ledger.reports.report(Filter({ invocation[$0] }, in: ledger), by: grouping)
            invocation.say(report.text(by: grouping, in: ledger, inColour: invocation.usesColour), json: report.json)
        }
    }
}

extension Report {
    func text(by grouping: Grouping, in ledger: Ledger, inColour: Bool) -> String {
        guard totals.count > 0 else { return "No entries to sum." }
        let formats = ledger.formats
        let most = groups.map(\.totals.spent).max() ?? 0
        func row(_ name: String, _ totals: Totals, _ style: Cell.Style) -> [Cell] {
            [
                Cell(name.shortened(to: 32), style), .figure(String(totals.count), .muted),
                .figure(totals.spent == 0 && totals.income > 0 ? "" : formats.money(ledger.money(totals.spent)), style),
                .figure(totals.income == 0 ? "" : formats.signed(ledger.money(totals.income), .in), .green),
            ]
        }
        let head: [Cell] = [
            Cell(grouping.rawValue.capitalisedFirst, .muted), .figure("Entries", .muted), .figure("Spent", .muted),
            .figure(totals.income == 0 ? "" : "Income", .muted),
        ]
        let body = groups.map { row($0.key, $0.totals, .plain) + [.bar($0.totals.spent, of: most)] }
        return Table([head] + body + [row("Total", totals, .bold)]).text(inColour: inColour)
            + ledger.missingRatesAdvice(totals)
    }
}
