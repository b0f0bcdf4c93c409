import Core
import Entries
import HTTP
import Intake
import Store

/// Opening the Add screen, and what its buttons do.
struct EntryActions {
    static let routes = [
        Route(.get, "/add") {
            try EntryScreen(visit: $0, values: EntryValues(newIn: $0.ledger).fields, subject: .new).page()
        },
        Route(.post, "/entries", access: .prompt) { try EntryActions(visit: $0).add() },
        Route(.get, "/entries/{id}/edit") { try EntryActions(visit: $0).showStored() },
        Route(.post, "/entries/{id}") { try EntryActions(visit: $0).edit() },
        Route(.post, "/entries/{id}/delete") { visit in
            try visit.submit(thenGoTo: visit.back ?? "/") { try $0.editing.delete(visit.id) }
        },
        Route(.post, "/entries/{id}/restore") { visit in
            try visit.submit(thenGoTo: visit.back ?? "/") { try $0.undo.takeBackDeletion(of: visit.id) }
        },
        Route(.get, "/edit") { visit in
            try EntryScreen(
                visit: visit, values: ["kind": "expense", "day": visit.ledger.today.description], subject: .blank
            ).page()
        },
        Route(.post, "/undo") { visit in
            try visit.submit(thenGoTo: visit.back ?? "/") {
                try $0.undo.takeBack(visit.form["change"].flatMap { Int($0) })
            }
        },
    ]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func showStored() throws -> Response {
        let entry = try ledger.entries.entry(visit.id)
        let values = EntryValues(entry, in: ledger)
        return try EntryScreen(visit: visit, values: values.withOriginals, subject: .entry(id: entry.id)).page()
    }

    private func add() throws -> Response {
        let values = EntryValues(posted: visit.form)
        return try visit.acknowledge(thenGoTo: visit.back ?? "/") { author in
            try ledger.reception.add(EntryEdit(values.all, notation: .typed), by: author) { fields in
                var draft = try ledger.drafts.draft(id: visit.form["id"], fields: fields, source: .app)
                // A form filled in afresh after Back still carries the id that it was first saved with.
                if try ledger.entries.has(draft.entry.id) { draft.entry.id = Entry.newID() }
                if values.isCategoryGuessed { draft.entry.categoryChooser = .outlay }
                draft.whereabouts = values.whereabouts
                return draft
            }
        } again: {
            try EntryScreen(visit: visit, values: visit.form, subject: .new, problem: $0).page()
        }
    }

    private func edit() throws -> Response {
        try visit.submit(thenGoTo: visit.back ?? "/") { change in
            try change.editing.edit(visit.id, EntryEdit(EntryValues(posted: visit.form).changed, notation: .typed))
        } again: {
            try EntryScreen(
                visit: visit, values: visit.form, subject: .entry(id: Entry.id(from: visit.id)), problem: $0
            ).page()
        }
    }
}
