/// A word list file: `[sections]` of lines, with `#` comments.
package struct WordList {
    package private(set) var lines: [(section: String, text: String)] = []

    package init(_ bytes: some Collection<UInt8>) {
        var section = ""
        for line in bytes.split(separator: UInt8(ascii: "\n")) where line.first != UInt8(ascii: "#") {
            if line.first == UInt8(ascii: "[") {
                section = String(decoding: line.dropFirst().dropLast(), as: UTF8.self)
            } else {
                lines.append((section, String(decoding: line, as: UTF8.self)))
            }
        }
    }

    /// The items of a line, which commas or an equals sign set apart.
    package static func items(of line: String) -> [String] {
        line.utf8.split { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "=") }.compactMap { item in
            var item = item.drop { $0 == 32 }
            while item.last == 32 { item.removeLast() }
            return item.isEmpty ? nil : String(item)
        }
    }
}
