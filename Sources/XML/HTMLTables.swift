import CXML2

/// The rows of all the tables in an HTML document, each as its cells' text.
package struct HTMLTables {
    package private(set) var rows: [[String]] = []

    package init(_ html: String) {
        guard let document = parseHTML(html) else { return }
        defer { libxml2.xmlFreeDoc(document) }
        _ = text(from: document.pointee.children)
    }

    /// - Returns: The text that is in no row of its own. The parser nests no deeper than 256.
    private mutating func text(from first: xmlNodePtr?) -> String {
        guard let first else { return "" }
        var whole = ""
        var cells: [String] = []
        for node in sequence(first: first, next: \.pointee.next) {
            if node.pointee.type == XML_TEXT_NODE { whole += String(UnsafePointer(node.pointee.content)) }
            guard node.pointee.type == XML_ELEMENT_NODE else { continue }
            switch String(node.pointee.name) {
            case "style", "script", "head": break
            case "td", "th":
                let span = HTMLText.attribute("colspan", of: node).flatMap { Int($0) } ?? 1
                cells += [text(from: node.pointee.children)] + repeatElement("", count: min(max(span, 1), 20) - 1)
            case "br", "p", "div": whole += " \(text(from: node.pointee.children)) "
            default: whole += text(from: node.pointee.children)
            }
        }
        if !cells.isEmpty { rows.append(cells) }
        return whole
    }
}

/// The caller frees it.
func parseHTML(_ html: String) -> htmlDocPtr? {
    let flags = [HTML_PARSE_RECOVER, HTML_PARSE_NONET, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_IGNORE_ENC]
    return libxml2.htmlReadMemory(
        html, Int32(html.utf8.count), nil, "UTF-8", flags.reduce(0) { $0 | Int32($1.rawValue) })
}
