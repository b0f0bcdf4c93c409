import Core
import HTTP
import Ledger

/// Opening the Add screen, and what its buttons do.
struct EntryActions {
    static let routes = [
        Route(.get, "/add") { try EntryActions(visit: $0).showNew() },
        Route(.post, "/entries") { try EntryActions(visit: $0).add() },
        Route(.get, "/entries/{id}") { try EntryActions(visit: $0).showStored() },
        Route(.post, "/entries/{id}") { try EntryActions(visit: $0).edit() },
        Route(.post, "/entries/{id}/delete") { visit in
            try visit.submit(thenGoTo: visit.back ?? "/") { try $0.delete(visit.id) }
        },
        Route(.post, "/undo") { visit in
            try visit.submit(thenGoTo: visit.back ?? "/") { try $0.undo(visit.form["change"].flatMap { Int($0) }) }
        },
    ]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func showNew() throws -> Response {
        let likeliest = try ledger.categoriesByLikelihood()
        let values = EntryValues(newIn: ledger, likeliest: likeliest, currency: ledger.settings.currency)
        return try EntryScreen(visit: visit, values: values.fields, entryID: nil).page(likeliest: likeliest)
    }

    private func showStored() throws -> Response {
        let entry = try ledger.entry(visit.id)
        let values = EntryValues(entry, formats: visit.formats, mainCurrency: ledger.settings.currency)
        return try EntryScreen(visit: visit, values: values.fields, entryID: entry.id).page(
            likeliest: ledger.categoriesByLikelihood())
    }

    private func add() throws -> Response {
        try visit.submit(thenGoTo: visit.back ?? "/") { change in
            let fields = EntryEdit(EntryValues(posted: visit.form).all, notation: .typed)
            var draft = try ledger.draft(id: visit.form["id"], fields: fields, source: .app)
            // A form filled in afresh after Back still carries the id that it was first saved with.
            if try ledger.hasEntry(draft.entry.id) { draft.entry.id = Entry.newID() }
            if visit.form["guessed"] == "yes" { draft.entry.categoryChooser = .outlay }
            try change.add(draft)
        } again: {
            try showAgain(entryID: nil, problem: $0)
        }
    }

    private func edit() throws -> Response {
        try visit.submit(thenGoTo: visit.back ?? "/") { change in
            try change.edit(visit.id, EntryEdit(EntryValues(posted: visit.form).changed, notation: .typed))
        } again: {
            try showAgain(entryID: Entry.id(from: visit.id), problem: $0)
        }
    }

    private func showAgain(entryID: String?, problem: Problem) throws -> Response {
        try EntryScreen(visit: visit, values: visit.form, entryID: entryID, problem: problem)
            .page(likeliest: ledger.categoriesByLikelihood())
    }
}
