import Foundation

extension StringProtocol {
    /// The text without case, accents or width, in any script, for comparing and searching.
    ///
    /// The ledger stores folded text, so a change here needs a migration that folds it again.
    package var folded: String { String(self).foldedQuickly() }
}

extension String {
    /// The same, without the cost of generic code.
    package var folded: String { foldedQuickly() }

    /// The folded form of each character from U+0080 to U+017F, which covers most names in Latin letters.
    private static let foldedLatin = (0x80..<0x180).map { String(Unicode.Scalar($0) ?? " ").foldedInFull() }

    fileprivate func foldedQuickly() -> String {
        if isEmpty { return self }
        var text = self
        if text.withUTF8({ $0.allSatisfy { $0 < 128 } }) { return lowercasedASCII() }
        guard unicodeScalars.allSatisfy({ $0.value < 0x180 }) else { return foldedInFull() }
        var plain: [UInt8] = []
        plain.reserveCapacity(utf8.count)
        for scalar in unicodeScalars {
            if scalar.isASCII {
                plain.append(UInt8(scalar.value))
            } else {
                plain += Self.foldedLatin[Int(scalar.value) - 0x80].utf8
            }
        }
        return String(decoding: plain, as: UTF8.self).lowercasedASCII()
    }

    private func lowercasedASCII() -> String {
        String(unsafeUninitializedCapacity: utf8.count) { bytes in
            var text = self
            return text.withUTF8 { source in
                for index in source.indices {
                    bytes[index] = (65...90).contains(source[index]) ? source[index] + 32 : source[index]
                }
                return source.count
            }
        }
    }

    private func foldedInFull() -> String {
        var plain = String.UnicodeScalarView()
        var needsComposing = false
        for scalar in decomposedStringWithCompatibilityMapping.lowercased().unicodeScalars {
            if scalar.isAccent { continue }
            if let letters = plainLetters[scalar] {
                plain.append(contentsOf: letters.unicodeScalars)
            } else {
                plain.append(scalar)
                needsComposing = needsComposing || scalar.value >= 0x900
            }
        }
        return needsComposing ? String(plain).precomposedStringWithCanonicalMapping : String(plain)
    }
}

extension Unicode.Scalar {
    /// Marks that people leave out when they type. Indic and Thai vowel signs are letters, and stay.
    fileprivate var isAccent: Bool {
        switch value {
        case 0x300...0x36F, 0x591...0x5BD, 0x5C1...0x5C2, 0x640, 0x64B...0x65F, 0x670, 0xFE00...0xFE0F: true
        default: false
        }
    }
}

/// Letters that Unicode does not take apart.
private let plainLetters: [Unicode.Scalar: String] = [
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h",
    "ς": "σ", "’": "'", "‘": "'", "ى": "ي", "ی": "ي", "ک": "ك",
]

extension String {
    /// Folded, and without apostrophes, so that "nandos" finds Nando's.
    package var searchable: String {
        let plain = folded
        let apostrophe = UInt8(ascii: "'")
        return plain.utf8.contains(apostrophe)
            ? String(decoding: plain.utf8.filter { $0 != apostrophe }, as: UTF8.self) : plain
    }
}
