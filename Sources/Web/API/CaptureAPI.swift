import Core
import Entries
import HTTP
import Intake
import Services
import Store
import Wording

enum CaptureAPI {
    static let address = "/api/v1/capture"
    static let mailType = "message/rfc822"

    static let routes = [
        Route(.post, address, scope: .capture, access: .prompt, bodyLimit: 1 << 20, capture),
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
        guard visit.request.contentType != mailType else {
            let letter = try MailUnpacking.letter(from: visit.request.body)
            return reply(
                to: [try take(Arrival(.mail(letter, isHandedOver: visit.device?.scope == .full)), visit)], visit)
        }
        let body = CaptureBody(visit.request)
        guard body.items.count <= Arrival.maximumBacklog else {
            throw Problem(
                "That is more than \(Arrival.maximumBacklog) messages. Send fewer at a time.", reason: .tooLarge)
        }
        let captures = try body.items.map { fields in
            do {
                return try take(Arrival(fields: fields, in: visit.ledger.timeZone), visit)
            } catch let problem as Problem
                where !problem.isOfStorage && (body.isBacklog || problem.reason != .tooLarge)
            {
                try? visit.ledger.devices.noteError(problem.message, of: visit.deviceID)
                return Capture(.ignored, .worded("Not recorded: \(problem.message)"))
            }
        }
        return reply(to: captures, visit, isBacklog: body.isBacklog)
    }

    private static func take(_ arrival: Arrival, _ visit: Visit) throws -> Capture {
        let capture = try visit.ledger.reception.capture(arrival, by: Author(deviceID: visit.deviceID))
        return try visit.device?.scope == .full ? capture : visit.ledger.captures.outcome(capture, asSentIn: arrival)
    }

    /// No refusal has `kept`, so a phone that finds it may forget what it sent.
    private static func reply(to captures: [Capture], _ visit: Visit, isBacklog: Bool = false) -> Response {
        let words = visit.ledger.words
        var reply = words.json(captures.count == 1 ? captures[0] : summary(of: captures)).members ?? [:]
        reply["kept"] = .bool(true)
        if isBacklog { reply["results"] = .array(captures.map(words.json)) }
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
