import Core
import HTTP
import Intake
import Plans
import Store

/// A replay of an `Idempotency-Key` changes nothing, and is answered with no content.
func changing(
    _ method: Method, _ path: String, _ known: [String], status: Int = 200,
    _ body: @escaping @Sendable (Visit, PlanFields, Change) throws -> JSON
) -> Route {
    Route(method, "/api/v1/\(path)") { visit in
        let fields = try PlanFields(json: visit.request.body.isEmpty ? [:] : visit.json(), known: known)
        var reply: JSON?
        try visit.ledger.changeOnce(by: visit.author()) { reply = try body(visit, fields, $0) }
        return reply.map { .json($0, status: status) } ?? Response(status: 204)
    }
}

func ending(
    _ method: Method, _ path: String, _ body: @escaping @Sendable (Visit, Change) throws -> Void
) -> Route {
    Route(method, "/api/v1/\(path)") { visit in
        try visit.ledger.changeOnce(by: visit.author()) { try body(visit, $0) }
        return Response(status: 204)
    }
}
