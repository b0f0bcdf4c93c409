import Core
import Entries
import HTTP
import Intake
import Plans
import Safekeeping
import Store

/// The household's people, and what others owe. An `{id}` is a name, but for an entry's.
enum SharingAPI {
    static let routes = [
        Route(.get, "/api/v1/people") { .json(.array(try $0.ledger.sharing.balances().map(\.json))) },
        changing(.put, "people/{id}", ["share"]) { visit, fields, change in
            let person = try change.people.save(visit.id, share: fields.values["share"].map { Int($0) ?? 0 })
            return try visit.ledger.sharing.balances().first { $0.person == person }?.json ?? .null
        },
        ending(.delete, "people/{id}") { try $1.people.remove($0.ledger.people.person(named: $0.id)) },
        ending(.post, "settlements") { try $1.planned.settleUp(source: .api) },
        Route(.get, "/api/v1/owed") { .json(.array(try $0.ledger.debts.all().map(\.json))) },
        changing(.post, "entries/{id}/owed", ["by", "amount"]) { visit, fields, change in
            let entry = try visit.ledger.entries.entry(visit.id)
            let amount = try fields.values["amount"].map { try Money(decimal: $0, in: entry.amount.currency) }
            return visit.ledger.entries.json(try change.owing.owe(entry, by: fields.values["by"] ?? "", amount: amount))
        },
        ending(.delete, "entries/{id}/owed") { try $1.owing.takeBack($0.ledger.entries.entry($0.id)) },
        changing(.post, "owed/{id}/settle", ["entry"]) { visit, fields, change in
            visit.ledger.entries.json(
                try change.owing.settle(visit.id, with: visit.ledger.entries.entry(fields.values["entry"] ?? "")))
        },
        ending(.post, "owed/{id}/forgive") { try $1.owing.forgive($0.id) },
        Route(.get, "/api/v1/owed/{id}/claim") { try claim(against: $0.id, $0) },
    ]

    static func claim(against name: String, _ visit: Visit) throws -> Response {
        Response(type: "application/zip", body: try Claim(against: name, in: visit.ledger).archive()).saved(
            as: "claim-\(visit.ledger.today).zip")
    }
}
