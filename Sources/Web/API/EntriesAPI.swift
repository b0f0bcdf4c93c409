import Core
import Entries
import HTTP
import Intake
import Reports
import Store
import Wording

struct EntriesAPI {
    static let routes = [
        Route(.get, "/api/v1/entries") { try EntriesAPI(visit: $0).list() },
        Route(.get, "/api/v1/entries/{id}") { try EntriesAPI(visit: $0).stored() },
        Route(.put, "/api/v1/entries/{id}", access: .prompt) { try EntriesAPI(visit: $0).create() },
        Route(.patch, "/api/v1/entries/{id}") { try EntriesAPI(visit: $0).edit() },
        Route(.delete, "/api/v1/entries/{id}") { visit in
            try visit.ledger.changeOnce(by: visit.author()) { change in
                _ =
                    try visit.request.isAsked(for: "not-a-payment")
                    ? change.editing.deleteAsNoPayment(visit.id) : change.editing.delete(visit.id)
            }
            return Response(status: 204)
        },
        Route(.post, "/api/v1/undo") { visit in
            let done = try visit.ledger.changeOnce(by: visit.author()) { try $0.undo.takeBack() }
            return .json([
                "message": JSON(try visit.sentence(for: done))
            ])
        },
    ]

    private static let pageSizes = 1...1000

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func list() throws -> Response {
        guard let limit = Int(visit.query["limit"] ?? "100"), Self.pageSizes.contains(limit) else {
            throw Problem("The limit must be a number from 1 to \(Self.pageSizes.upperBound). Follow `next` for more.")
        }
        let cursor = try visit.query["cursor"]?.nonEmpty.map(Cursor.init)
        let page = try ledger.log.page(Filter({ visit.query[$0] }, in: ledger), after: cursor, limit: limit)
        return .json([
            "entries": .array(page.entries.map(ledger.entries.json)), "next": JSON(page.next?.description),
            "sequence": JSON(try ledger.changes.latest()),
        ])
    }

    private func stored() throws -> Response { .json(ledger.entries.json(try ledger.entries.entry(visit.id))) }

    private func create() throws -> Response {
        let body = try visit.json()
        let fields = try EntryEdit(json: body)
        let missing = [EntryField.day, .amount, .currency].filter { fields.values[$0]?.isEmpty ?? true }
        guard missing.isEmpty else {
            throw Problem(
                "The entry has no \(missing.map(\.rawValue).listed(with: "or")). Send day, amount and currency.")
        }
        let id = try Entry.id(from: visit.id)
        // The same body for the same id is a retry, with or without a key.
        let author = try visit.author(operation: "put:" + Secret.hash(id + body.text))
        let done = try ledger.reception.add(fields, by: author) { fields in
            var draft = try ledger.drafts.draft(id: id, fields: fields, source: .api)
            // A program says when it happened or leaves that unknown; the time of its request is no guide.
            if fields.values[.time] == nil { draft.entry.time = nil }
            return draft
        }
        return try done.entry.map { .json(ledger.entries.json($0), status: 201) } ?? stored()
    }

    private func edit() throws -> Response {
        let fields = try EntryEdit(json: visit.json())
        let done = try ledger.changeOnce(by: visit.author()) { try $0.editing.edit(visit.id, fields) }
        let ruleID = try ledger.changes.change(done.sequence, by: visit.deviceID)?.ruleID
        return .json(try ledger.mending.entryJSON(ledger.entries.entry(visit.id), teaching: ruleID))
    }
}
