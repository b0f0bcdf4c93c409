/// The encoding that a file's format states: JSON's by its standard, and XML's or OFX's in a header.
func declaredEncoding(of bytes: [UInt8]) -> String? {
    let opening = String(decoding: bytes.prefix(300), as: UTF8.self).uppercased().drop(while: \.isWhitespace)
    let words = opening.split { $0.isWhitespace || "=\"'".contains($0) }
    let isJSON = opening.drop { $0 == "[" || $0.isWhitespace }.hasPrefix("{")
    if isJSON { return "UTF-8" }
    if words.first == "<?XML" {
        let declaration = words.prefix { !$0.contains(">") }
        let named = declaration.drop { $0 != "ENCODING" }.dropFirst().first.map(String.init) ?? "UTF-8"
        // A declaration that can be read a byte to a letter is not in UTF-16, whatever it says.
        return named == "UTF-16" ? nil : named
    }
    guard words.first == "OFXHEADER:100" else { return nil }
    if words.contains("ENCODING:UTF-8") { return "UTF-8" }
    return words.first { $0.hasPrefix("CHARSET:125") }.map { "CP" + $0.trimmingPrefix("CHARSET:") }
}
