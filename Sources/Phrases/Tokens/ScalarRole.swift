import Core

/// What part a character plays when text is cut into tokens.
enum ScalarRole {
    case letter, unspaced, digit, symbol, space, lineBreak
    /// Direction marks, joiners and the like.
    case invisible

    init(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 65...90, 97...122: self = .letter
        case 48...57: self = .digit
        case 10, 13, 0x85, 0x2028, 0x2029: self = .lineBreak
        case 0...32, 127, 0xA0: self = .space
        case 33..<127, 0xE3F, 0x30FB: self = .symbol
        case 0x200B...0x200F, 0x202A...0x202E, 0x2060...0x2069, 0x61C, 0xFE00...0xFE0F, 0xFEFF, 0x34F, 0xAD:
            self = .invisible
        case 0xE01...0xE4E, 0x3041...0x9FFF, 0xAC00...0xD7A3: self = .unspaced
        default:
            switch scalar.properties.generalCategory {
            case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .nonspacingMark,
                .spacingMark:
                self = .letter
            case .decimalNumber: self = .digit
            case .spaceSeparator, .control: self = .space
            default: self = .symbol
            }
        }
    }

    /// The token that it starts, if any.
    var sort: Token.Sort? {
        switch self {
        case .letter, .unspaced: .word
        case .digit: .number
        case .symbol: .symbol
        case .space, .lineBreak, .invisible: nil
        }
    }

    /// A letter without its case and accents. Folding is slow, so each alphabet is folded once, when first met.
    static func folded(_ scalar: Unicode.Scalar) -> [UInt32] {
        switch scalar.value {
        case 0x80..<0x250: latin[Int(scalar.value) - 0x80]
        case 0x300..<0x700: greekToArabic[Int(scalar.value) - 0x300]
        case 0x1E00..<0x1F00: vietnamese[Int(scalar.value) - 0x1E00]
        default: [scalar.value]
        }
    }

    private static let latin = table(0x80..<0x250)
    private static let greekToArabic = table(0x300..<0x700)
    private static let vietnamese = table(0x1E00..<0x1F00)

    private static func table(_ values: Range<UInt32>) -> [[UInt32]] {
        values.map { String(Unicode.Scalar($0) ?? " ").folded.unicodeScalars.map(\.value) }
    }
}
