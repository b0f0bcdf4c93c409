import Core
import Foundation
import HTTP

/// What phones and forwarders post: JSON, a form or plain text, one message or a backlog.
///
/// It goes by the content, since automations often mislabel it, and it mends what hand-written templates break.
struct CaptureBody {
    /// Each message's fields.
    let items: [[String: String]]
    let isBacklog: Bool

    init(_ request: Request) {
        let text = String(decoding: request.body, as: UTF8.self).drop { $0 == "\u{FEFF}" }.trimmed
        let query = Dictionary(request.query.pairs.map { ($0, $1) }) { $1 }
        let found = Self.json(text) ?? (items: [Self.fields(of: text, in: request)], isBacklog: false)
        // The query's position and time are those of this moment, so they say nothing of a backlog's older messages.
        let shared = found.items.count > 1 ? query.filter { $0.key == "app" } : query
        items = found.items.map { $0.merging(shared) { own, _ in own } }
        isBacklog = found.isBacklog
    }

    private static func json(_ text: String) -> (items: [[String: String]], isBacklog: Bool)? {
        guard text.hasPrefix("{") || text.hasPrefix("[") else { return nil }
        if let whole = try? JSON(parsing: Data(text.utf8)) {
            let list = whole.items ?? whole["messages"].items
            return ((list ?? [whole]).map(fields), list != nil)
        }
        guard text.hasPrefix("{") else { return nil }
        let lines = text.split(whereSeparator: \.isNewline)
        guard lines.count > 1, lines.count(where: { $0.hasPrefix("{") }) > 1 else { return ([salvage(text)], false) }
        return (lines.map { (try? JSON(parsing: Data($0.utf8))).map(fields) ?? salvage(String($0)) }, true)
    }

    private static func fields(of json: JSON) -> [String: String] {
        json.members?.compactMapValues(\.scalar) ?? ["text": json.scalar ?? ""]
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

    /// Reads `"name": "value"` pairs where a template pasted in quotation marks or line breaks unescaped.
    private static func salvage(_ text: String) -> [String: String] {
        let pieces = text.split(separator: "\"", omittingEmptySubsequences: false)
        let names = pieces.indices.dropFirst().dropLast().filter { index in
            let before = pieces[index - 1].trimmed
            return (before.hasSuffix("{") || before.hasSuffix(",")) && pieces[index + 1].trimmed.hasPrefix(":")
                && !pieces[index].contains(" ")
        }
        var fields: [String: String] = [:]
        for (name, next) in zip(names, names.dropFirst() + [pieces.count]) {
            let value = pieces[name + 1..<next].joined(separator: "\"").drop { $0 == ":" || $0.isWhitespace }
            let bare = String(value.reversed().drop { ",}".contains($0) || $0.isWhitespace }.reversed())
            fields[String(pieces[name])] =
                bare == "null"
                ? nil
                : String(
                    bare.dropFirst(bare.first == "\"" ? 1 : 0).dropLast(bare.count > 1 && bare.last == "\"" ? 1 : 0))
        }
        return fields.isEmpty ? ["text": text] : fields
    }
}
