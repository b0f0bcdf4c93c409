import Core
import Testing

@testable import Entries
@testable import Intake
@testable import Reports
@testable import Store
@testable import TestSupport

/// Whatever is done to a ledger, every total is the sum of the entries that it covers.
struct TotalsPropertyTests {
    let start = Day(number: 20_261_001)

    @Test(arguments: [1, 2, 3] as [UInt64])
    func totalsAreTheSumOfTheirEntries(seed: UInt64) throws {
        let box = try Sandbox()
        let ledger = try box.ledger()
        var random = SeededGenerator(seed: seed)
        for step in 1...240 {
            try ledger.change(by: .commandLine) { try act(in: $0, step: step, using: &random) }
            if step % 20 == 0 { try check(ledger, using: &random) }
        }
    }

    private func act(in change: Change, step: Int, using random: inout SeededGenerator) throws {
        let ledger = change.ledger
        func pick(_ choices: [String]) -> String { choices.randomElement(using: &random)! }
        let fields: [EntryField: String] = [
            .amount: pick(["1", "45", "1999", "70000"]), .currency: pick(["GBP", "GBP", "EUR", "JPY", "KWD"]),
            .kind: pick(["expense", "expense", "income", "refund", "transfer"]),
            .category: pick([""] + ledger.categories.all.map(\.name)), .merchant: pick(["", "Café", "CAFE", "Tesco"]),
            .note: pick(["", "#rome", "#Rome #work lunch"]),
            .day: (start + Int.random(in: 0..<130, using: &random)).description,
        ]
        let existing = try ledger.log.page(Filter(), limit: nil).entries.randomElement(using: &random)
        let spending = ledger.categories.offered(forIncome: false).shuffled(using: &random)
        switch (Int.random(in: 0..<24, using: &random), existing) {
        case (0..<5, let entry?):
            let some = EntryField.allCases.filter { _ in Bool.random(using: &random) }
            try change.editing.edit(entry.id, EntryEdit(fields.filter { some.contains($0.key) }, notation: .exact))
        case (5..<7, let entry?): try change.editing.delete(entry.id)
        case (7..<10, _) where step > 30: try change.undo.takeBack()
        case (10, _) where spending.count > 2: try change.merging.merge(spending[0], into: spending[1])
        case (11, _): try change.configuring.set(.currency, to: pick(["GBP", "EUR"]))
        case (12, _): try change.configuring.set(.monthStart, to: pick(["1", "25", "31"]))
        case (13, _):
            try change.rates.set(
                Rate(pick(["0.0053", "1/190"])), for: Currency(named: "JPY"), from: day(fields[.day]!))
        default:
            try change.intake.add(
                ledger.drafts.draft(id: nil, fields: EntryEdit(fields, notation: .exact), source: .cli))
        }
    }

    private func check(_ ledger: Ledger, using random: inout SeededGenerator) throws {
        let all = try ledger.log.page(Filter(), limit: nil).entries
        let from = start + Int.random(in: 0..<60, using: &random)
        let some = Filter(days: from...(from + Int.random(in: 0..<90, using: &random)))
        var search = some
        search.search = "cafe"
        for filter in [Filter(), some, search] {
            let covered = all.filter {
                filter.days.contains($0.day) && (filter.search == nil || $0.merchant.folded == "cafe")
            }
            #expect(try ledger.reports.totals(filter) == sum(covered))
            for grouping in Grouping.allCases {
                let report = try ledger.reports.report(filter, by: grouping)
                #expect(report.totals == sum(covered))
                for group in report.groups {
                    #expect(try group.totals == sum(ledger.log.page(group.filter, limit: nil).entries))
                }
            }
        }
        // It is in #rome, and in the categories Home and Other income.
        search.search = "ome"
        let found = all.filter { entry in
            let texts = [entry.note, ledger.categories[entry.categoryID]?.name ?? ""]
            return some.days.contains(entry.day) && texts.contains { $0.contains("ome") }
        }
        #expect(try ledger.reports.totals(search) == sum(found) && ledger.log.page(search, limit: nil).entries == found)
        var tagged = Filter()
        tagged.tag = "ROME"
        #expect(try ledger.reports.totals(tagged) == sum(all.filter { $0.tags.contains("rome") }))
        for var entry in all {
            let stored = entry.converted
            try ledger.converter.convert(&entry)
            #expect(entry.converted == stored)
        }
    }

    private func sum(_ entries: [Entry]) -> Totals {
        entries.reduce(into: Totals()) { totals, entry in
            let amount = entry.converted?.minorUnits ?? 0
            totals.spent += entry.kind == .expense ? amount : entry.kind == .refund ? -amount : 0
            totals.income += entry.kind == .income ? amount : 0
            totals.count += 1
            totals.unconverted += entry.converted == nil && entry.kind != .transfer ? 1 : 0
        }
    }
}
