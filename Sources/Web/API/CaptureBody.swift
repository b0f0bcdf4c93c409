import Core
import Foundation
import HTTP
import Intake

/// What phones and forwarders post: JSON, a form or plain text, one message or a backlog.
///
/// It goes by the content, since automations often mislabel it.
struct CaptureBody {
    /// Each message's fields.
    let items: [[String: String]]
    let isBacklog: Bool

    init(_ request: Request) {
        let text = String(decoding: request.body, as: UTF8.self).drop { $0 == "\u{FEFF}" }.trimmed
        let query = Dictionary(request.query.pairs.map { ($0, $1) }) { $1 }
        let found = PostedMessages(json: text) ?? PostedMessages(one: Self.fields(of: text, in: request))
        // The query's position and time are those of this moment, so they say nothing of a backlog's older messages.
        let shared = found.items.count > 1 ? query.filter { $0.key == "app" } : query
        items = found.items.map { $0.merging(shared) { own, _ in own } }
        isBacklog = found.isBacklog
    }

    private static func fields(of text: String, in request: Request) -> [String: String] {
        if let parts = request.parts { return parts.mapValues { String(decoding: $0.bytes, as: UTF8.self) } }
        // curl calls any body a form, so it counts as one only if it starts like one.
        let name = text.prefix(40).prefix { $0 != "=" }
        guard name.count < min(text.count, 40),
            name.allSatisfy({ $0.isASCII && ($0.isLetter || $0 == "_" || $0 == ".") }),
            request.contentType != "text/plain"
        else { return text.isEmpty ? [:] : ["text": text] }
        return Dictionary(request.form.pairs.map { ($0, $1) }) { $1 }
    }

}
