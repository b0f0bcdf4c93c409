import Core
import Phrases
import Store

/// New values for some of an entry's fields, as text. Empty text clears a field that can be empty.
package struct EntryEdit: Sendable {
    package enum Notation: Sendable {
        /// From a program: `1204.50`, `2026-12-21`.
        case exact
        /// From a person: `1.204,50 €`, `yesterday`.
        case typed
    }

    package var values: [EntryField: String]
    package let notation: Notation

    package init(_ values: [EntryField: String], notation: Notation) {
        self.values = values
        self.notation = notation
    }

    /// What a form sends for a category, since its name can change while the form is open.
    package static func reference(toCategory id: Int?) -> String { id.map { "#\($0)" } ?? "" }

    package func apply(to entry: inout Entry, in ledger: Ledger) throws {
        let habits = notation == .typed ? try ledger.drafts.habits() : nil
        func money(_ text: String, in currency: Currency) throws -> Money {
            try habits.map { try TypedAmount.read(text, in: currency, habits: $0) }
                ?? Money(decimal: text, in: currency)
        }
        let wasIncome = entry.kind == .income
        let currency = try values[.currency].map(Currency.init(named:)) ?? entry.amount.currency
        for field in EntryField.allCases {
            guard let text = values[field] else { continue }
            switch field {
            case .currency where values[.amount] != nil: break
            case .currency: entry.amount = try Money(decimal: entry.amount.decimalText, in: currency)
            case .amount: entry.amount = try money(text, in: currency)
            case .charged where text.trimmed.isEmpty: entry.charged = nil
            case .charged:
                let parts = notation == .exact ? text.split(separator: " ").map(String.init) : [text]
                entry.charged = try money(
                    parts[0], in: parts.count > 1 ? Currency(named: parts[1]) : ledger.settings.currency)
            case .kind: entry.kind = try Entry.Kind(named: text)
            case .direction: entry.direction = try Entry.Direction(named: text)
            case .day: entry.day = try habits.map { try TypedDate(habits: $0).read(text) } ?? Day(iso: text)
            case .time: entry.time = text.isEmpty ? nil : try TimeOfDay(text)
            case .category:
                entry.categoryID = try ledger.categories.id(for: text)
                entry.categoryChooser = .person
            case .merchant: entry.merchant = text
            case .descriptor: entry.descriptor = text
            case .note: entry.note = text
            case .place:
                entry.placeID = try ledger.places.id(typed: text, correcting: ledger.places.place(entry.placeID))
            }
        }
        if values[.direction] != nil, let only = entry.kind.direction, only != entry.direction {
            throw Problem(.fixedDirection(of: entry.kind, only: only))
        }
        // Groceries is no category for income, nor Salary for spending.
        let isIncome = entry.kind == .income
        if isIncome != wasIncome, values[.category] == nil, ledger.categories[entry.categoryID]?.isIncome == wasIncome {
            entry.categoryID = nil
        }
    }
}
