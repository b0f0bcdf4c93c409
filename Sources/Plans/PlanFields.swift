import Core
import Entries
import Phrases
import Store

/// New values for a bill, a budget or a goal, by the names that they have in JSON, forms and options.
package struct PlanFields: Sendable {
    package var values: [String: String]
    let notation: EntryEdit.Notation

    package init(_ values: [String: String], notation: EntryEdit.Notation) {
        self.values = values
        self.notation = notation
    }

    /// A name that is not among those known is refused, since it is probably a misspelt one.
    package init(json: JSON, known: [String]) throws {
        guard let members = json.members else {
            throw Problem(.notAnObject(known: known))
        }
        for (name, value) in members where !known.contains(name) || (value.scalar == nil && value != .null) {
            throw Problem(.noSuchField(name, known: known))
        }
        self.init(members.mapValues { $0.scalar ?? "" }, notation: .exact)
    }

    subscript(name: String) -> String? { values[name] }

    func flag(_ name: String) throws -> Bool? {
        guard let text = values[name] else { return nil }
        guard let truth = ["true": true, "on": true, "false": false, "off": false][text] else {
            throw Problem(.notATruth(text, name: name))
        }
        return truth
    }

    /// Nil if it is not given or is empty.
    package func day(_ name: String, in ledger: Ledger) throws -> Day? {
        guard let text = values[name]?.trimmed.nonEmpty else { return nil }
        // Words such as "friday" look back, but a plan looks ahead, so it takes only whole dates.
        return try notation == .typed && text.lowercased() == "today" ? ledger.today : Day(iso: text)
    }

    /// The amount, which must be more than zero. With only a currency given, the old figure takes it.
    package func money(otherwise old: Money?, in ledger: Ledger) throws -> Money {
        let currency = try values["currency"]?.nonEmpty.map(Currency.init(named:))
        guard let text = values["amount"] else {
            guard let old else { throw Problem(.noAmount) }
            return try Money(decimal: old.decimalText, in: currency ?? old.currency)
        }
        let fallback = currency ?? old?.currency ?? ledger.settings.currency
        let money =
            try notation == .typed
            ? TypedAmount.read(text, in: fallback, habits: ledger.drafts.habits()) : Money(decimal: text, in: fallback)
        guard money.minorUnits > 0 else { throw Problem(.zeroAmount) }
        return money
    }
}
