/// A piece of markup. Text only ever enters one escaped.
package struct HTML: Sendable {
    package fileprivate(set) var text: String

    package static let empty = HTML(trusted: "")

    package init(@HTMLBuilder _ content: () throws -> HTML) rethrows { self = try content() }

    /// For markup written in the source, never for data.
    package init(trusted markup: String) { text = markup }

    package init(escaping text: String) { self.text = Self.escape(text) }

    package var isEmpty: Bool { text.isEmpty }

    static func escape(_ text: String) -> String {
        guard text.utf8.contains(where: { entity(for: $0) != nil }) else { return text }
        var bytes: [UInt8] = []
        for byte in text.utf8 {
            if let entity = entity(for: byte) { bytes += entity.utf8 } else { bytes.append(byte) }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func entity(for byte: UInt8) -> String? {
        switch Unicode.Scalar(byte) {
        case "&": "&amp;"
        case "<": "&lt;"
        case ">": "&gt;"
        case "\"": "&quot;"
        default: nil
        }
    }
}

@resultBuilder
package enum HTMLBuilder {
    package static func buildExpression(_ text: String) -> HTML { HTML(escaping: text) }
    package static func buildExpression(_ markup: HTML) -> HTML { markup }
    package static func buildBlock(_ parts: HTML...) -> HTML { buildArray(parts) }
    package static func buildOptional(_ part: HTML?) -> HTML { part ?? .empty }
    package static func buildEither(first part: HTML) -> HTML { part }
    package static func buildEither(second part: HTML) -> HTML { part }

    package static func buildArray(_ parts: [HTML]) -> HTML {
        if parts.count == 1 { return parts[0] }
        var whole = HTML.empty
        whole.text.reserveCapacity(parts.reduce(0) { $0 + $1.text.utf8.count })
        for part in parts { whole.text += part.text }
        return whole
    }
}
