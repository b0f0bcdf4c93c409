import CXML2

/// The words that an HTML document shows, by libxml2's forgiving parser.
package enum HTMLText {
    private static let blocks: Set = ["br", "p", "div", "tr", "li", "table", "h1", "h2", "h3", "h4", "hr", "body"]
    private static let unseen: Set = ["style", "script", "head", "title"]

    /// Each line as its cells. A line outside a table is one cell.
    package static func lines(of html: String) -> [[String]] {
        let flags = [HTML_PARSE_NONET, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_IGNORE_ENC]
        let options = flags.reduce(0) { $0 | Int32($1.rawValue) }
        guard let document = htmlReadMemory(html, Int32(html.utf8.count), nil, "UTF-8", options) else { return [] }
        defer { xmlFreeDoc(document) }
        var lines = [[""]]
        gather(from: document.pointee.children, into: &lines)
        return lines
    }

    /// The parser nests no deeper than 256.
    private static func gather(from first: xmlNodePtr?, into lines: inout [[String]]) {
        guard let first else { return }
        for node in sequence(first: first, next: \.pointee.next) {
            let name = String(node.pointee.name)
            let last = lines.count - 1
            if node.pointee.type == XML_TEXT_NODE {
                lines[last][lines[last].count - 1] += String(UnsafePointer(node.pointee.content))
            }
            guard node.pointee.type == XML_ELEMENT_NODE, !unseen.contains(name) else { continue }
            if name == "td" || name == "th" { lines[last].append("") }
            if blocks.contains(name) { lines.append([""]) }
            gather(from: node.pointee.children, into: &lines)
            if blocks.contains(name) { lines.append([""]) }
        }
    }
}
