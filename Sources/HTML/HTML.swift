/// A piece of markup. Text only ever enters one escaped.
package struct HTML: Sendable {
    /// UTF-8. Joining a page from strings takes several times as long.
    package private(set) var bytes: [UInt8] = []

    package static let empty = HTML(room: 0)

    package init(@HTMLBuilder _ content: () throws -> HTML) rethrows { self = try content() }

    package init(escaping text: String) { append(escaping: text) }

    init(room: Int) { if room > 0 { bytes.reserveCapacity(room) } }

    package var isEmpty: Bool { bytes.isEmpty }

    /// The page that it is the root element of.
    package var document: [UInt8] { Array("<!doctype html>".utf8) + bytes }

    mutating func append(_ other: HTML) { bytes.append(contentsOf: other.bytes) }

    mutating func append(markup: StaticString) {
        markup.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }

    mutating func append(escaping text: String) {
        var text = text
        text.withUTF8 { text in
            guard text.contains(where: { Self.entity(for: $0) != nil }) else { return bytes.append(contentsOf: text) }
            for byte in text {
                if let entity = Self.entity(for: byte) { append(markup: entity) } else { bytes.append(byte) }
            }
        }
    }

    private static func entity(for byte: UInt8) -> StaticString? {
        switch byte {
        case UInt8(ascii: "&"): "&amp;"
        case UInt8(ascii: "<"): "&lt;"
        case UInt8(ascii: ">"): "&gt;"
        case UInt8(ascii: "\""): "&quot;"
        default: nil
        }
    }
}

@resultBuilder
package enum HTMLBuilder {
    package static func buildExpression(_ text: String) -> HTML { HTML(escaping: text) }
    package static func buildExpression(_ markup: HTML) -> HTML { markup }
    package static func buildBlock(_ part: HTML) -> HTML { part }
    package static func buildBlock(_ parts: HTML...) -> HTML { buildArray(parts) }
    package static func buildOptional(_ part: HTML?) -> HTML { part ?? .empty }
    package static func buildEither(first part: HTML) -> HTML { part }
    package static func buildEither(second part: HTML) -> HTML { part }

    package static func buildArray(_ parts: [HTML]) -> HTML {
        var whole = HTML(room: parts.reduce(0) { $0 + $1.bytes.count })
        for part in parts { whole.append(part) }
        return whole
    }
}
