/// Takes the words out of an HTML mail. Mail HTML is rarely well formed, so an XML parser would refuse it.
enum MailText {
    private static let blocks: Set = ["br", "p", "div", "tr", "li", "table", "h1", "h2", "h3", "h4", "hr", "body"]
    private static let unseen: Set = ["style", "script", "head", "title"]
    private static let entities: [String: String] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "pound": "£", "euro": "€",
        "yen": "¥",
        "dollar": "$", "rsquo": "’", "lsquo": "‘", "ndash": "–", "mdash": "—", "minus": "−", "bull": "•", "middot": "·",
        "szlig": "ß", "oslash": "ø", "aelig": "æ", "zwnj": "", "reg": "", "copy": "", "trade": "",
    ]
    private static let accents: [String: String] = [
        "acute": "\u{301}", "grave": "\u{300}", "uml": "\u{308}", "circ": "\u{302}", "tilde": "\u{303}",
        "cedil": "\u{327}", "ring": "\u{30A}",
    ]

    /// Text that is not HTML comes back as it is.
    static func plain(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "<")),
            ["</", "<br", "<BR", "<p>", "<html"].contains(where: { text.contains($0) })
        else { return text }
        var words: [UInt8] = []
        var hiddenBy: String?
        var rest = Array(text.utf8)[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "<"), let next = rest.first,
                next == 33 || next == 47 || (97...122).contains(next | 32)
            {
                let tag = rest.prefix { $0 != UInt8(ascii: ">") }
                rest = rest.dropFirst(tag.count + 1)
                let name = String(decoding: tag.drop { $0 == 47 }.prefix { $0 > 47 }.prefix(10), as: UTF8.self)
                    .lowercased()
                if name == hiddenBy || name == "body" {
                    hiddenBy = nil
                } else if next != 47, hiddenBy == nil, unseen.contains(name) {
                    hiddenBy = name
                }
                if blocks.contains(name) { words.append(10) } else if name == "td" || name == "th" { words.append(9) }
            } else if hiddenBy != nil {
                continue
            } else if byte == UInt8(ascii: "&"), let end = rest.prefix(10).firstIndex(of: UInt8(ascii: ";")),
                let character = entity(String(decoding: rest[..<end], as: UTF8.self))
            {
                words += character.utf8
                rest = rest[(end + 1)...]
            } else {
                words.append(byte < 32 ? 32 : byte)
            }
        }
        return words.split(separator: 10).map(tidyLine).filter { !$0.isEmpty }.joined(separator: "\n")
    }

    /// A table's row becomes `label: value`.
    private static func tidyLine(_ line: ArraySlice<UInt8>) -> String {
        let cells = line.split(separator: 9).map { String(decoding: $0, as: UTF8.self).oneLine }.filter { !$0.isEmpty }
        return cells.joined(separator: cells.count == 2 && !cells[0].hasSuffix(":") ? ": " : "  ")
    }

    private static func entity(_ name: String) -> String? {
        guard name.hasPrefix("#") else {
            return entities[name] ?? accents[String(name.dropFirst())].map { name.prefix(1) + $0 }
        }
        let number = name.lowercased().hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        return number.flatMap(Unicode.Scalar.init).map(String.init)
    }
}
