import CXML2

/// What an HTML document shows, and what it says to programs, by libxml2's forgiving parser.
package struct HTMLText {
    /// Each line as its cells. A line outside a table is one cell.
    package private(set) var lines = [[""]]
    /// The text of each JSON-LD script.
    package private(set) var linkedData: [String] = []
    /// Microdata: the first value for each path, such as `Order.merchant.name`.
    package private(set) var properties: [String: String] = [:]

    private static let blocks: Set = [
        "br", "p", "div", "tr", "li", "table", "h1", "h2", "h3", "h4", "hr", "body", "dt", "blockquote",
    ]
    private static let unseen: Set = ["style", "script", "head", "title"]

    package init(_ html: String) {
        guard let document = parseHTML(html) else { return }
        defer { libxml2.xmlFreeDoc(document) }
        gather(from: document.pointee.children, isShown: true, scope: "")
    }

    /// The parser nests no deeper than 256.
    private mutating func gather(from first: xmlNodePtr?, isShown: Bool, scope: String) {
        guard let first else { return }
        for node in sequence(first: first, next: \.pointee.next) {
            let last = lines.count - 1
            if node.pointee.type == XML_TEXT_NODE, isShown {
                lines[last][lines[last].count - 1] += String(UnsafePointer(node.pointee.content))
            }
            guard node.pointee.type == XML_ELEMENT_NODE else { continue }
            let name = String(node.pointee.name)
            let isHidden = Self.attribute("style", of: node)?.lowercased().filter { $0 != " " }.contains("display:none")
            let showsContent = isShown && isHidden != true && !Self.unseen.contains(name)
            let breaksLine = showsContent && Self.blocks.contains(name)
            let startsCell = ["td", "th", "dd"].contains(name) || Self.isValue(node, after: lines[last].last ?? "")
            if showsContent, startsCell { lines[last].append("") }
            if breaksLine { lines.append([""]) }
            gather(from: node.pointee.children, isShown: showsContent, scope: noteData(of: node, within: scope))
            if breaksLine { lines.append([""]) }
        }
    }

    /// A style sheet can make a row of two spans that touch, a label and its value.
    private static func isValue(_ node: xmlNodePtr, after label: String) -> Bool {
        guard let before = node.pointee.prev, before.pointee.type == XML_ELEMENT_NODE else { return false }
        return String(node.pointee.name) != "sup" && label.suffix(20).count(where: \.isLetter) > 2
    }

    /// - Returns: The scope of its children.
    private mutating func noteData(of node: xmlNodePtr, within scope: String) -> String {
        if Self.attribute("type", of: node) == "application/ld+json" {
            linkedData.append(Self.taking(libxml2.xmlNodeGetContent(node)) ?? "")
        }
        let type = Self.attribute("itemtype", of: node)?.split(separator: "/").last.map(String.init)
        guard let name = Self.attribute("itemprop", of: node) else { return type ?? scope }
        let path = "\(scope).\(name)"
        guard type == nil else { return path }
        properties[path] =
            properties[path] ?? Self.attribute("content", of: node) ?? Self.attribute("href", of: node)
            ?? Self.taking(libxml2.xmlNodeGetContent(node))
        return scope
    }

    static func attribute(_ name: String, of node: xmlNodePtr) -> String? { taking(libxml2.xmlGetProp(node, name)) }

    private static func taking(_ text: UnsafeMutablePointer<xmlChar>?) -> String? {
        defer { free_xml(text) }
        return text.map { String(cString: $0) }
    }
}
