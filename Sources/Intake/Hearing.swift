import Core
import Entries
import Phrases
import Reports
import SQLite
import Store

/// Acts on what was said aloud.
package struct Hearing: Subject {
    package let transaction: Change

    /// Does what was said, and leaves what was understood, or the answer, in the outcome.
    ///
    /// - Parameter day: The day it was said, if it waited to be sent.
    package func hear(_ text: String, on day: Day? = nil, source: Entry.Source) throws {

        switch Utterance(text, today: day ?? today, periods: settings.periods) {
        case .entry:
            let entry = try change.intake.add(
                ledger.drafts.draft(phrase: text, on: day, fields: EntryEdit([:], notation: .typed), source: source))
            change.outcome = Outcome(.heardEntry, entry: entry, name: ledger.categories[entry.categoryID]?.name ?? "")
        case .undo:
            try change.undo.takeBack()
        case .deleteLast:
            // Words that waited in an outbox cannot have meant what arrived from elsewhere meanwhile.
            let wasThere: SQL = """
                (device_id = \(change.author.deviceID)
                    OR (SELECT at FROM change WHERE sequence = change_sequence) <= \(change.at.milliseconds))
                """
            guard
                let last = try ledger.entries.all(where: "+is_deleted = 0 AND \(wasThere) ORDER BY number DESC LIMIT 1")
                    .first
            else {
                throw Problem(.nothingToDelete, reason: .notFound)
            }
            try change.editing.delete(last.id)
        case .question(let subject, let unit, let around, let when):
            var filter = Filter(days: settings.periods.period(unit, containing: around))
            let category = ledger.categories.named(subject)
            if let category { filter.categoryID = category.id } else { filter.search = subject.nonEmpty }
            let totals = try ledger.reports.totals(filter)
            change.outcome = Outcome(
                .answered, name: category?.name ?? "", other: subject, count: totals.unconverted,
                money: ledger.money(totals.spent), detail: when)
        }
    }
}

extension Change {
    package var hearing: Hearing { Hearing(transaction: self) }
}
