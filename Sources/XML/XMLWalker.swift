import CXML2
import Foundation

let libxml2 = load_xml2()

/// Walks a UTF-8 document with libxml2's reader, giving each element as it ends. It loads and expands no entity.
package enum XMLWalker {
    package struct Element {
        /// Without its namespace.
        package let name: String
        package let attributes: [String: String]
        package let line: Int
        package var text = ""
    }

    package enum Failure: Error {
        case declaresEntities, tooDeep
        case broken(line: Int)
    }

    package static let maximumDepth = 64
    private static let maximumTextBytes = 20_000
    private static let options = [
        XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING, XML_PARSE_BIG_LINES, XML_PARSE_IGNORE_ENC,
    ]

    /// - Parameter visit: Takes an element and those around it, the outermost first.
    /// - Parameter inline: Elements whose text counts as that of the one around them. An empty one is a space.
    package static func walk(_ document: Data, inline: Set<String> = [], _ visit: (Element, [Element]) throws -> Void)
        throws
    {
        try document.drop { $0 <= UInt8(ascii: " ") }.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            let flags = options.reduce(0) { $0 | Int32($1.rawValue) }
            guard let reader = libxml2.xmlReaderForMemory(start, Int32(bytes.count), nil, "UTF-8", flags) else {
                throw Failure.broken(line: 1)
            }
            defer { libxml2.xmlFreeTextReader(reader) }
            try read(reader, inline: inline, visit)
        }
    }

    private static func read(
        _ reader: xmlTextReaderPtr, inline: Set<String>, _ visit: (Element, [Element]) throws -> Void
    ) throws {
        var open: [Element] = []
        func end(_ element: Element) throws {
            guard inline.contains(element.name), let last = open.indices.last else { return try visit(element, open) }
            if open[last].text.utf8.count < maximumTextBytes {
                open[last].text += element.text.isEmpty ? " " : element.text
            }
        }
        var status = libxml2.xmlTextReaderRead(reader)
        while status == 1 {
            switch xmlReaderTypes(rawValue: UInt32(libxml2.xmlTextReaderNodeType(reader))) {
            case XML_READER_TYPE_DOCUMENT_TYPE:
                throw Failure.declaresEntities
            case XML_READER_TYPE_ELEMENT:
                guard open.count < maximumDepth else { throw Failure.tooDeep }
                let isEmpty = libxml2.xmlTextReaderIsEmptyElement(reader) == 1
                let element = element(at: reader)
                if isEmpty { try end(element) } else { open.append(element) }
            case XML_READER_TYPE_END_ELEMENT:
                if let element = open.popLast() { try end(element) }
            case XML_READER_TYPE_TEXT, XML_READER_TYPE_CDATA, XML_READER_TYPE_SIGNIFICANT_WHITESPACE:
                guard let last = open.indices.last, open[last].text.utf8.count < maximumTextBytes else { break }
                open[last].text += String(libxml2.xmlTextReaderConstValue(reader)).prefix(maximumTextBytes)
            default:
                break
            }
            status = libxml2.xmlTextReaderRead(reader)
        }
        guard status == 0 else { throw Failure.broken(line: Int(libxml2.xmlTextReaderGetParserLineNumber(reader))) }
    }

    private static func element(at reader: xmlTextReaderPtr) -> Element {
        let name = String(libxml2.xmlTextReaderConstLocalName(reader))
        let line = libxml2.xmlGetLineNo(libxml2.xmlTextReaderCurrentNode(reader))
        var attributes: [String: String] = [:]
        while libxml2.xmlTextReaderMoveToNextAttribute(reader) == 1 {
            attributes[String(libxml2.xmlTextReaderConstName(reader))] = String(libxml2.xmlTextReaderConstValue(reader))
        }
        return Element(name: name, attributes: attributes, line: line)
    }
}

extension String {
    init(_ text: UnsafePointer<xmlChar>?) { self = text.map { String(cString: $0) } ?? "" }
}
