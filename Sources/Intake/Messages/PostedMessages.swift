import Core
import Foundation

/// The messages in what a phone posted, one or a backlog. It mends what hand-written templates break.
package struct PostedMessages {
    /// Each message's fields.
    package let items: [[String: String]]
    package let isBacklog: Bool

    package init(one fields: [String: String]) {
        items = [fields]
        isBacklog = false
    }

    /// Nil unless the text is meant as JSON.
    package init?(json text: String) {
        guard text.hasPrefix("{") || text.hasPrefix("[") else { return nil }
        if let whole = try? JSON(parsing: Data(text.utf8)) {
            let list = whole.items ?? whole["messages"].items
            items = (list ?? [whole]).map(Self.fields)
            isBacklog = list != nil
            return
        }
        guard text.hasPrefix("{") else { return nil }
        let objects = Self.objects(in: text)
        items = objects.map { (try? JSON(parsing: Data($0.utf8))).map(Self.fields) ?? Self.salvage($0) }
        isBacklog = objects.count > 1
    }

    /// An object starts at a line's start, or straight after another's end.
    private static func objects(in text: String) -> [String] {
        var objects: [[UInt8]] = []
        var lastMark = UInt8(ascii: "}")
        var startsLine = false
        for byte in text.utf8 {
            if byte == UInt8(ascii: "{"), startsLine || lastMark == UInt8(ascii: "}") { objects.append([]) }
            objects[objects.count - 1].append(byte)
            startsLine = byte == 10 || byte == 13
            if byte > 32, byte != UInt8(ascii: ",") { lastMark = byte }
        }
        return objects.map { String(decoding: $0, as: UTF8.self).trimmed }
    }

    private static func fields(of json: JSON) -> [String: String] {
        json.members?.compactMapValues(\.scalar) ?? ["text": json.scalar ?? ""]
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
