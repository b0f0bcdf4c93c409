import Core
import HTTP
import Ledger

/// What the Add screen asks while it is being filled in, so that no rule has to live in its script.
enum EntryHints {
    static let routes = [Route(.get, "/add/hints", hints)]

    @Sendable
    private static func hints(_ visit: Visit) throws -> Response {
        let (ledger, query) = (visit.ledger, visit.query)
        let kind = query["kind"].flatMap(Entry.Kind.init(rawValue:)) ?? .expense
        let category = try ledger.likelyCategory(
            merchant: query["merchant"] ?? "", note: query["note"] ?? "", kind: kind)
        return .json(["category": JSON(category.map { EntryEdit.reference(toCategory: $0.id) })])
    }
}
