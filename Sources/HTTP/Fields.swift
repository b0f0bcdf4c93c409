import Foundation

/// The names and values of a query or a form, in order.
package struct Fields: Equatable, Sendable, ExpressibleByDictionaryLiteral {
    private var names: [String] = []
    private var values: [String] = []

    package init() {}

    /// Nil values are left out.
    package init(dictionaryLiteral pairs: (String, String?)...) {
        for case (let name, let value?) in pairs { append(name, value) }
    }

    package init(urlEncoded bytes: Data) {
        for pair in Array(bytes).split(separator: UInt8(ascii: "&")) {
            let parts = pair.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
            append(Self.decode(parts[0]), parts.count == 2 ? Self.decode(parts[1]) : "")
        }
    }

    /// The last value with that name. Setting it replaces them all, and nil removes them.
    package subscript(name: String) -> String? {
        get { names.lastIndex(of: name).map { values[$0] } }
        set {
            if names.contains(name) {
                values = zip(names, values).filter { $0.0 != name }.map(\.1)
                names.removeAll { $0 == name }
            }
            if let newValue { append(name, newValue) }
        }
    }

    package func all(_ name: String) -> [String] { pairs.filter { $0.name == name }.map(\.value) }

    package var pairs: [(name: String, value: String)] { zip(names, values).map { ($0, $1) } }

    package mutating func append(_ name: String, _ value: String) {
        names.append(name)
        values.append(value)
    }

    /// A copy with some values replaced, or removed by nil.
    package func with(_ changes: KeyValuePairs<String, String?>) -> Fields {
        var copy = self
        for (name, value) in changes { copy[name] = value }
        return copy
    }

    package var urlEncoded: String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(32 * names.count)
        for (name, value) in zip(names, values) {
            if !bytes.isEmpty { bytes.append(UInt8(ascii: "&")) }
            Self.encode(name, onto: &bytes)
            bytes.append(UInt8(ascii: "="))
            Self.encode(value, onto: &bytes)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The path, with these as its query.
    package func address(_ path: String) -> String { names.isEmpty ? path : "\(path)?\(urlEncoded)" }

    /// Foundation's encoder takes a fifth of the time of a page of entries.
    private static func encode(_ text: String, onto bytes: inout [UInt8]) {
        func digit(_ value: UInt8) -> UInt8 { value + (value < 10 ? 48 : 55) }
        for byte in text.utf8 {
            if isUnreserved(byte) {
                bytes.append(byte)
            } else {
                bytes += [UInt8(ascii: "%"), digit(byte >> 4), digit(byte & 15)]
            }
        }
    }

    private static func isUnreserved(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "A"..."Z", "a"..."z", "0"..."9", "-", ".", "_", "~", ",", "/": true
        default: false
        }
    }

    /// Foundation's decoder gives up on a stray `%` or bad UTF-8; what a person sent should not be lost to that.
    private static func decode(_ bytes: ArraySlice<UInt8>) -> String {
        var decoded: [UInt8] = []
        var rest = bytes
        while let byte = rest.popFirst() {
            let digits =
                byte == UInt8(ascii: "%")
                ? rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue } : []
            if digits.count == 2 {
                decoded.append(UInt8(digits[0] * 16 + digits[1]))
                rest = rest.dropFirst(2)
            } else {
                decoded.append(byte == UInt8(ascii: "+") ? UInt8(ascii: " ") : byte)
            }
        }
        return String(decoding: decoded, as: UTF8.self)
    }
}
