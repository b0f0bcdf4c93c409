import Core
import Entries
import HTTP
import Intake
import Store
import Wording

enum CaptureAPI {
    static let routes = [
        Route(.post, "/api/v1/capture", scope: .capture, access: .prompt, bodyLimit: 1 << 20, capture),
        Route(.get, "/api/v1/rules") { visit in
            .json(
                .array(
                    try visit.ledger.rules.all(ofEverySort: visit.request.isAsked(for: "all")).map(
                        \.json)))
        },
        Route(.post, "/api/v1/rules/{id}/apply") { visit in
            let moved = try visit.ledger.change(by: Author(deviceID: visit.deviceID)) {
                try $0.mending.apply(visit.ledger.rules.rule(named: visit.id))
            }
            return .json(["moved": JSON(moved)])
        },
    ]

    /// Anything that can be stored or passed over gets 200, since one forwarder retries other statuses and another gives up.
    @Sendable
    private static func capture(_ visit: Visit) throws -> Response {
        let ledger = visit.ledger
        let body = CaptureBody(visit.request)
        guard body.items.count <= Arrival.maximumBacklog else {
            throw Problem(
                "That is more than \(Arrival.maximumBacklog) messages. Send fewer at a time.", reason: .tooLarge)
        }
        let captures = try body.items.map { fields in
            do {
                let arrival = try Arrival(fields: fields, in: ledger.timeZone)
                let capture = try ledger.reception.capture(arrival, by: Author(deviceID: visit.deviceID))
                return try visit.device?.scope == .full ? capture : ledger.captures.outcome(capture, asSentIn: arrival)
            } catch let problem as Problem
                where !problem.isOfStorage && (body.isBacklog || problem.reason != .tooLarge)
            {
                return Capture(.ignored, .worded("Not recorded: \(problem.message)"))
            }
        }
        var reply =
            ledger.words.json(captures.count == 1 ? captures[0] : summary(of: captures)).members ?? [:]
        if body.isBacklog { reply["results"] = .array(captures.map(ledger.words.json)) }
        return .json(.object(reply))
    }

    /// A backlog's most telling outcome, with one line for them all.
    private static func summary(of captures: [Capture]) -> Capture {
        let order: KeyValuePairs<Capture.Status, String> = [
            .added: "added", .review: "in the Inbox", .duplicate: "already recorded", .ignored: "ignored",
        ]
        let counts = order.map { status, words in
            (status: status, words: words, count: captures.count { $0.status == status })
        }.filter { $0.count > 0 }
        guard let leading = counts.first, let last = captures.last(where: { $0.status == leading.status }) else {
            return Capture(.ignored, .worded("There was nothing to record"))
        }
        let isOnlyNews = captures.count { $0.status == .added || $0.status == .review } == 1
        guard !isOnlyNews else { return last }
        return Capture(
            last.status, entry: last.entry, .worded(counts.map { "\($0.count) \($0.words)" }.joined(separator: ", ")))
    }
}
