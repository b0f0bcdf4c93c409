import Core
import Entries
import Intake
import Reports
import Store
import Wording

/// Entries in words, for a terminal.
extension Ledger {
    /// `€12.00 at Nando's · £10.31 · lunch #rome · Food · Yesterday (3f2a9c1)`.
    func sentence(_ entry: Entry) throws -> String {
        let worth = entry.converted == entry.amount ? "" : formats.worth(of: entry)
        let category = categories[entry.categoryID]?.name ?? (entry.kind == .transfer ? "" : CategoryList.noneName)
        let note = entry.merchant.isEmpty ? "" : entry.note.oneLine
        let address = places.place(entry.placeID)?.address ?? ""
        let parts = [formats.describe(entry), worth, note, category, address, formats.day(entry.day)]
        return "\(parts.dotted) (\(try entries.shortID(entry.id)))"
    }

    func row(_ entry: Entry, formats: Formats) throws -> [Cell] {
        let style: Cell.Style =
            if entry.kind == .transfer {
                .muted
            } else if entry.direction == .out {
                .red
            } else {
                .green
            }
        let kind = entry.kind == .refund || entry.kind == .transfer ? entry.kind.rawValue.capitalisedFirst : ""
        return [
            Cell(try entries.shortID(entry.id), .muted), Cell(formats.date(entry.day)),
            .figure(formats.signed(entry.amount, entry.direction), style),
            .figure(entry.converted == entry.amount ? "" : formats.worth(of: entry), .muted),
            Cell([kind, categories[entry.categoryID]?.name ?? ""].dotted),
            Cell(
                [entry.merchant, entry.note.oneLine, places.place(entry.placeID)?.shortName ?? ""].dotted.shortened(
                    to: 60)),
        ]
    }

    /// What a rule does, and how to apply it to the past if that would change anything.
    func advice(on rule: Rule, saying words: String? = nil) throws -> String {
        let count = try mending.countMisfiled(by: rule)
        return "\(words ?? rule.sentence)."
            + (count == 0
                ? ""
                : " To \(rule.category == nil ? "change" : "move") \(count.counted("past entry", "past entries")) too: outlay rules apply \(rule.id)")
    }

    /// Empty if the totals leave nothing out.
    func missingRatesAdvice(_ totals: Totals) -> String {
        guard totals.unconverted > 0 else { return "" }
        return "\nLeft out: \(totals.unconverted.counted("entry", "entries")) with no rate. See `outlay rates`."
    }
}

extension Invocation {
    /// The options that `add` and `edit` share.
    static let entryOptions = [
        Option("category", "NAME", "The category, or none"),
        Option("on", "DAY", "The day: 2026-12-21, yesterday, friday"),
        Option("time", "HH:MM", "The time of day"),
        Option("kind", "KIND", "expense, income, refund or transfer"),
        Option("direction", "out|in", "Which way a transfer went"),
        Option("currency", "CODE", "The currency it was paid in"),
        Option("charged", "AMOUNT", "What the bank took, in the main currency"),
        Option("merchant", "NAME", "Who was paid"),
        Option("note", "TEXT", "A note, with any #tags"),
        Option("place", "TEXT", "Street, town, country, or any end of that"),
    ]

    var entryFields: EntryEdit {
        var values: [EntryField: String] = [:]
        for field in EntryField.allCases { values[field] = self[field == .day ? "on" : field.rawValue] }
        return EntryEdit(values, notation: .typed)
    }

    /// Makes a change to one entry, and says back how it stands or, with no verb, what was done.
    func changeEntry(verb: String?, _ body: (Change) throws -> Entry) throws {
        let ledger = try openLedger()
        let (entry, ruleID, done) = try ledger.change(by: .commandLine) {
            (try body($0), $0.taughtRuleID, $0.outcome)
        }
        let line = try verb.map { "\($0) \(try ledger.sentence(entry))" } ?? "\(ledger.formats.sentence(done))."
        try say(line, about: entry, teaching: ruleID, in: ledger)
    }

    func say(_ line: @autoclosure () throws -> String, about entry: Entry, teaching ruleID: Int?, in ledger: Ledger)
        throws
    {
        let lesson = try ruleID.flatMap(ledger.rules.rule(id:)).map {
            "\nFrom now on, \(try ledger.advice(on: $0, saying: $0.clause))"
        }
        try say(line() + (lesson ?? ""), json: ledger.mending.entryJSON(entry, teaching: ruleID))
    }
}
