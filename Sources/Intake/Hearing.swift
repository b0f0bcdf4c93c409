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

        switch Utterance(text, today: day ?? today, periods: settings.periods, glossary: ledger.glossary) {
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
        case .question(let question):
            try answer(question)
        case .otherQuestion:
            throw Problem(.questionNotUnderstood)
        }
    }

    private func answer(_ question: Utterance.Question) throws {
        var filter = Filter()
        let category = ledger.categories.named(question.subject)
        if let category { filter.categoryID = category.id } else { filter.search = question.subject.nonEmpty }
        guard try filter.search == nil || !ledger.log.page(filter, limit: 1).entries.isEmpty else {
            throw Problem(.unknownSubject(question.subject))
        }
        filter.days = settings.periods.period(question.unit, containing: question.around)
        let totals = try ledger.reports.totals(filter)
        let isOfIncome = question.isOfIncome || category?.isIncome == true
        change.outcome = Outcome(
            isOfIncome ? .answeredIncome : .answered, name: category?.name ?? "", other: question.subject,
            count: totals.unconverted,
            money: ledger.money(isOfIncome ? totals.income : totals.spent), day: question.around,
            detail: question.when.nonEmpty ?? question.unit.rawValue)
    }
}

extension Change {
    package var hearing: Hearing { Hearing(transaction: self) }
}
