import Core
import Foundation
import Phrases
import SQLite
import Store

/// An entry on its way in. Every way in makes one of these and hands it to `Intake.add`.
package struct Draft: Sendable {
    package enum Origin: Sendable {
        /// Made just now, by a person or a bank's message.
        case live
        /// A row of a file or a bill's date. Its id is new, and its category teaches nothing.
        case listed
        /// An entry of another ledger, to be kept just as it is.
        case export
    }

    package var origin = Origin.live
    /// Unless a person chose its category, that is only a fallback for when the intake finds none.
    package var entry: Entry
    /// Other words that came with it and are not kept, such as the bank's message.
    package var context = ""
    /// Whether a person said which kind a bank's report is, so that no lesson overrules them.
    package var isKindChosen = false

    package var whereabouts: Whereabouts?

    package init(_ entry: Entry) { self.entry = entry }
}

/// Where a person was, and on which day. An entry of another day does not get the place.
package struct Whereabouts: Sendable {
    package let position: Position
    package let day: Day

    package init(position: Position, day: Day) {
        self.position = position
        self.day = day
    }
}

/// Makes drafts of what people type and programs send.
package struct Drafts: Subject {
    package let transaction: Ledger

    /// A draft from a form's or a program's fields. Only the amount is needed.
    package func draft(id: String?, fields: EntryEdit, source: Entry.Source) throws -> Draft {
        guard fields.values[.amount]?.trimmed.isEmpty == false else {
            throw Problem(.noAmount)
        }
        let id = try id.map(Entry.id(from:)) ?? Entry.newID()
        return try draft(Entry(id: id, amount: Money(0, settings.currency), day: today, source: source), with: fields)
    }

    /// A draft from a few words, with any fields that overrule them.
    package func draft(phrase text: String, on day: Day? = nil, fields: EntryEdit, source: Entry.Source) throws -> Draft
    {
        let currency = try fields.values[.currency].map(Currency.init(named:))
        var habits = try habits()
        habits.today = day ?? today
        let phrase = try Phrase(text, habits: habits, currency: currency)
        var entry = Entry(phrase.kind, amount: phrase.amount, day: phrase.day ?? habits.today, source: source)
        entry.merchant = phrase.merchant
        entry.note = phrase.note
        // "2480 salary" needs no plus sign.
        if entry.kind == .expense, ledger.categories.named(phrase.note)?.isIncome == true { entry.kind = .income }
        return try draft(entry, with: fields)
    }

    package func draft(_ start: Entry, with fields: EntryEdit) throws -> Draft {
        var entry = start
        try fields.apply(to: &entry, in: ledger)
        // A program that sends a null category has not chosen one.
        if fields.notation == .exact, entry.categoryID == nil { entry.categoryChooser = .outlay }
        if fields.values[.kind] == nil, entry.kind == .expense, ledger.categories[entry.categoryID]?.isIncome == true {
            entry.kind = .income
        }
        if fields.values[.time] == nil, entry.day == today { entry.time = TimeOfDay(now, in: timeZone) }
        return Draft(entry)
    }

    /// The currencies of the latest entries, the last used first.
    package func recentCurrencies() throws -> [Currency] {
        try database.rows(
            """
            SELECT currency FROM (SELECT currency, number FROM entry WHERE +is_deleted = 0
                ORDER BY number DESC LIMIT 200)
            GROUP BY currency ORDER BY max(number) DESC
            """
        ) { try $0.currency(0) }
    }

    /// What settles a bare `kr`, `1.200` or `3/4` for this user.
    package func habits() throws -> Habits {
        var habits = Habits(
            today: today, currency: settings.currency, others: try recentCurrencies(),
            decimalMark: settings.locale.decimalMark, putsMonthFirst: settings.locale.putsMonthFirst)
        habits.glossary = ledger.glossary
        return habits
    }
}

extension Ledger {
    package var drafts: Drafts { Drafts(transaction: self) }

    /// For the language of whoever is using the connection or, where that is English or unknown, of the ledger's locale.
    package var glossary: Glossary {
        Glossary.of(
            language: language.flatMap { $0 == "en" ? nil : $0 } ?? String(settings[.locale].prefix { $0 != "_" }))
    }
}
