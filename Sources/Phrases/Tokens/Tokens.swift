import Core
import Foundation

/// A word, a number or a sign.
package struct Token: Sendable {
    package enum Sort: Sendable {
        case word, number, symbol
    }

    package enum Casing: Sendable {
        case upper, title, lower
        /// Not a word, or in a script without capitals.
        case none
    }

    package let sort: Sort
    /// Where it stands in `Tokens.scalars`.
    package var place: Range<Int>
    /// Where its folded form stands in `Tokens.letters`. A symbol has none.
    package var letters: Range<Int>
    package let spacesBefore: Int
    package let startsLine: Bool
    package var casing = Casing.none
    /// Chinese, Japanese, Korean and Thai are taken a character at a time, since spaces do not mark their words.
    package var isUnspaced = false

    package var isGlued: Bool { spacesBefore == 0 && !startsLine }
}

/// Text cut into tokens, in time proportional to its length.
package final class Tokens {
    package let scalars: [Unicode.Scalar]
    package private(set) var letters: [UInt32] = []
    package private(set) var all: [Token] = []

    package init(_ text: String) {
        let scalars = Array(text.unicodeScalars)
        // Full-width, half-width and presentation forms, and styled letters.
        let hasVariants = scalars.contains {
            (0xFB00...0xFDFF).contains($0.value) || (0xFE70...0xFFEF).contains($0.value)
                || (0x1D400...0x1D7FF).contains($0.value)
        }
        self.scalars = hasVariants ? Array(text.precomposedStringWithCompatibilityMapping.unicodeScalars) : scalars
        letters.reserveCapacity(scalars.count)
        all.reserveCapacity(scalars.count / 3)
        cut()
    }

    package var count: Int { all.count }

    /// The text of some tokens as it was written.
    package func text(_ range: Range<Int>) -> String {
        range.isEmpty
            ? "" : text(at: all[range.lowerBound].place.lowerBound..<all[range.upperBound - 1].place.upperBound)
    }

    package func text(at place: Range<Int>) -> String {
        Self.string(count: place.count) { scalars[place.lowerBound + $0] }
    }

    /// Writes UTF-8 in place, which is several times quicker than appending scalars to a string.
    private static func string(count: Int, scalar: (Int) -> Unicode.Scalar) -> String {
        let size = (0..<count).reduce(0) { $0 + UTF8.width(scalar($1)) }
        return String(unsafeUninitializedCapacity: size) { buffer in
            var written = 0
            for index in 0..<count {
                UTF8.encode(scalar(index)) { byte in
                    buffer[written] = byte
                    written += 1
                }
            }
            return written
        }
    }

    /// The symbol at that index; nil for any other token, or beyond the ends.
    package func symbol(_ index: Int) -> Unicode.Scalar? {
        sort(index) == .symbol ? scalars[all[index].place.lowerBound] : nil
    }

    package func isSymbol(_ index: Int, in symbols: String) -> Bool {
        symbol(index).map(symbols.unicodeScalars.contains) ?? false
    }

    package func sort(_ index: Int) -> Token.Sort? { index >= 0 && index < all.count ? all[index].sort : nil }

    /// Whether the token at that index touches the one before it.
    package func isGlued(_ index: Int) -> Bool { index > 0 && index < all.count && all[index].isGlued }

    /// A token's folded form; for a symbol, the symbol.
    package func folded(_ index: Int) -> String {
        guard let sort = sort(index) else { return "" }
        guard sort != .symbol else { return text(index..<index + 1) }
        let place = all[index].letters
        return Self.string(count: place.count) { Unicode.Scalar(letters[place.lowerBound + $0]) ?? " " }
    }

    /// Whether the token at that index is the XX of a hidden number.
    package func isMask(_ index: Int) -> Bool {
        sort(index) == .word && all[index].letters.allSatisfy { letters[$0] == 120 }
    }

    /// The value of a token of up to nine digits and no marks.
    package func integer(_ index: Int) -> Int? {
        guard sort(index) == .number, all[index].place.count <= 9, all[index].letters.count == all[index].place.count
        else { return nil }
        return letters[all[index].letters].reduce(0) { $0 * 10 + Int($1) - 48 }
    }

    private func cut() {
        var index = 0
        var spaces = 0
        var startsLine = true
        while index < scalars.count {
            let role = ScalarRole(scalars[index])
            guard let sort = role.sort else {
                if role == .lineBreak { startsLine = true } else if role == .space { spaces += 1 }
                index += 1
                continue
            }
            var token = Token(
                sort: sort, place: index..<index + 1, letters: letters.count..<letters.count, spacesBefore: spaces,
                startsLine: startsLine)
            switch role {
            case .digit: token.place = index..<readNumber(from: index)
            case .letter: token.place = index..<readWord(from: index, casing: &token.casing)
            case .unspaced:
                token.isUnspaced = true
                letters.append(scalars[index].value)
            default: break
            }
            token.letters = token.letters.lowerBound..<letters.count
            all.append(token)
            index = token.place.upperBound
            spaces = 0
            startsLine = false
        }
    }

    /// Takes digits, and the marks and no-break spaces between them.
    private func readNumber(from start: Int) -> Int {
        var index = start
        while index < scalars.count {
            if let digit = scalars[index].digit {
                letters.append(48 + UInt32(digit))
            } else {
                let digitsAfter = scalars[(index + 1)...].prefix(4).prefix { $0.digit != nil }.count
                switch scalars[index] {
                case ".", ",", "\u{66B}", "\u{66C}":
                    // In "5000.00,11" the figure has ended with its decimals.
                    let followsDecimals = scalars[index] == "," && index - start > 3 && scalars[index - 3] == "."
                    guard digitsAfter > 0, !followsDecimals else { return index }
                case "\u{A0}", "\u{202F}", "\u{2009}", "'", "’":
                    guard digitsAfter == 3, index - start <= 11 else { return index }
                default: return index
                }
            }
            index += 1
        }
        return index
    }

    private func readWord(from start: Int, casing: inout Token.Casing) -> Int {
        var index = start
        var hasCapital = false
        var hasSmall = false
        while index < scalars.count, ScalarRole(scalars[index]) == .letter {
            let scalar = scalars[index]
            // Arabic and Hebrew join their prepositions to Latin names and codes.
            if index > start, scalar.isASCII, (0x590..<0x700).contains(scalars[index - 1].value) { break }
            if scalar.isASCII {
                letters.append(scalar.value | 32)
                if scalar.value < 97 { hasCapital = true } else { hasSmall = true }
            } else {
                letters += ScalarRole.folded(scalar)
                hasCapital = hasCapital || scalar.properties.isUppercase
                hasSmall = hasSmall || scalar.properties.isLowercase
            }
            index += 1
        }
        casing =
            switch (hasCapital, hasSmall) {
            case (true, true): .title
            case (true, false): .upper
            case (false, true): .lower
            case (false, false): .none
            }
        return index
    }
}
