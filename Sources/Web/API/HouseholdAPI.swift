import Core
import Entries
import HTTP
import Intake
import Reports
import Store
import Wording

/// Accounts, the Inbox's questions, and joins.
enum HouseholdAPI {
    static let routes = [
        Route(.get, "/api/v1/accounts") { .json(.array(try $0.ledger.standings.all().map(\.json))) },
        Route(.patch, "/api/v1/accounts/{id}") { visit in
            let body = try visit.json()
            guard let members = body.members, Set(members.keys).isSubset(of: ["name", "person"]) else {
                throw Problem("The body must be a JSON object with a name or a person, such as {\"person\": \"Ada\"}.")
            }
            let texts = members.mapValues { $0.scalar ?? "" }
            return try changeAccount(visit) { try $0.accounts.edit($1, name: texts["name"], person: texts["person"]) }
        },
        Route(.post, "/api/v1/accounts/{id}/merge") { visit in
            try changeAccount(visit) {
                try $0.merging.merge($1, into: visit.ledger.accounts.account(named: into(visit)))
            }
        },
        Route(.get, "/api/v1/entries/{id}/sightings") {
            .json(try $0.ledger.sightings.json(showing: $0.ledger.entries.entry($0.id)))
        },
        Route(.post, "/api/v1/entries/{id}/merge") { visit in
            try changeEntry(visit) { try $0.merging.merge(visit.id, into: into(visit)) }
        },
        Route(.post, "/api/v1/entries/{id}/unmerge") { visit in
            try changeEntry(visit) { try $0.merging.unmerge(visit.id) }
        },
        Route(.get, "/api/v1/inbox") { visit in
            let ledger = visit.ledger
            let questions = try ledger.doubts.all(limit: mostListed).map(ledger.words.json)
            return .json(
                .array(try questions + ledger.heldMessages.waiting(limit: mostListed).map(ledger.words.json))
            )
        },
        Route(.get, "/api/v1/unsorted") {
            .json(.array(try $0.ledger.unsorted.merchants(limit: mostListed).map(\.json)))
        },
        Route(.post, "/api/v1/inbox/{id}/accept") { visit in
            let fields = visit.request.body.isEmpty ? nil : try EntryEdit(json: visit.json())
            return try changeEntry(visit) { try $0.inbox.accept(question: visit.id, correcting: fields) }
        },
        Route(.post, "/api/v1/inbox/{id}/dismiss") { visit in
            try visit.ledger.changeOnce(by: visit.author()) { try $0.inbox.dismiss(question: visit.id) }
            return Response(status: 204)
        },
    ]

    private static let mostListed = 1000

    private static func into(_ visit: Visit) throws -> String {
        guard let id = try visit.json()["into"].scalar else {
            throw Problem("The body must say what to merge it into, as in {\"into\": ID}.")
        }
        return id
    }

    private static func changeAccount(_ visit: Visit, _ body: (Change, Account) throws -> Account) throws -> Response {
        let ledger = visit.ledger
        return .json(
            try ledger.change(by: Author(deviceID: visit.deviceID)) {
                try ledger.standings.standing(of: body($0, ledger.accounts.account(named: visit.id))).json
            })
    }

    private static func changeEntry(_ visit: Visit, _ body: (Change) throws -> Entry) throws -> Response {
        .json(
            try visit.ledger.change(by: Author(deviceID: visit.deviceID)) { change in
                let entry = try body(change)
                return try visit.ledger.mending.entryJSON(entry, teaching: change.taughtRuleID)
            })
    }
}
