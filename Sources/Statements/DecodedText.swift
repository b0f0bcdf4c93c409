import Core
import Foundation

#if canImport(Darwin)
    import Darwin.POSIX.iconv
#endif

/// A file's text as UTF-8, whatever it was written in.
///
/// uchardet 0.0.7 cannot do this job: it takes no text with an emoji for UTF-8, nor much that has one accent.
package struct DecodedText {
    package let bytes: [UInt8]
    /// Set when the encoding had to be inferred from the words.
    private(set) var legacyEncoding: String?

    /// The likeliest first, each with the currencies of the countries that use it.
    private static let legacy: KeyValuePairs = [
        "CP1252": "", "CP1250": "PLN CZK HUF RON", "CP1251": "RUB UAH BGN BYN KZT", "CP932": "JPY", "GB18030": "CNY",
        "CP949": "KRW", "BIG5": "TWD HKD", "CP1254": "TRY", "CP1253": "", "CP1257": "", "CP1255": "ILS",
        "CP1256": "AED SAR EGP", "CP874": "THB", "MACINTOSH": "",
    ]

    /// - Parameter currency: Settles a tie between encodings.
    package init(_ raw: [UInt8], encoding: String? = nil, currency: Currency) throws {
        if let named = encoding ?? Self.wideEncoding(of: raw) {
            guard let text = Self.convert(raw, from: named) else {
                throw Problem(.notInEncoding(named))
            }
            bytes = Self.unmarked(text)
            legacyEncoding = encoding
        } else if Self.isUTF8(raw) {
            bytes = Self.unmarked(raw)
        } else {
            let (name, text) = try Self.likeliest(for: raw, currency: currency)
            legacyEncoding = name
            bytes = text
        }
    }

    private static func unmarked(_ text: [UInt8]) -> [UInt8] {
        text.starts(with: [0xEF, 0xBB, 0xBF]) ? unmarked(Array(text.dropFirst(3).drop { $0 == 0 })) : text
    }

    /// UTF-8 with the odd character cut in two, as banks cut their fields, still counts.
    private static func isUTF8(_ raw: [UInt8]) -> Bool {
        if String(validating: raw, as: UTF8.self) != nil { return true }
        let others = String(decoding: raw, as: UTF8.self).unicodeScalars.lazy.filter { !$0.isASCII }
        return raw.starts(with: [0xEF, 0xBB, 0xBF]) || others.count { $0 == "\u{FFFD}" } * 10 < others.count
    }

    private static func wideEncoding(of raw: [UInt8]) -> String? {
        if raw.starts(with: [0xFF, 0xFE, 0, 0]) { return "UTF-32LE" }
        if raw.starts(with: [0xFF, 0xFE]) { return "UTF-16LE" }
        if raw.starts(with: [0xFE, 0xFF]) { return "UTF-16BE" }
        let zeros = raw.prefix(400).indices.filter { raw[$0] == 0 }
        guard zeros.count * 5 > min(raw.count, 400) else { return nil }
        return zeros.count { $0 % 2 == 1 } * 2 > zeros.count ? "UTF-16LE" : "UTF-16BE"
    }

    private static func likeliest(for raw: [UInt8], currency: Currency) throws -> (name: String, text: [UInt8]) {
        let telling = raw.lazy.split { $0 == 10 || $0 == 13 }.lazy.filter { $0.contains { $0 >= 128 } }.prefix(60)
        let sample = telling.flatMap { $0.prefix(20_000) + [10] }
        let scored = legacy.compactMap { name, currencies in
            convert(Array(sample), from: name).map { text in
                let bonus = currencies.contains(currency.code) ? 1 : 0
                return (name: name, score: plausibility(of: String(decoding: text, as: UTF8.self)) + bonus)
            }
        }
        for candidate in scored.sorted(by: { $0.score > $1.score }) {
            if let text = convert(raw, from: candidate.name) { return (candidate.name, text) }
        }
        throw Problem(.notText)
    }

    /// Known headings speak for an encoding; sequences that no language writes speak against it.
    private static func plausibility(of text: String) -> Int {
        let cells = text.split { ",;\t|\"\n".contains($0) }.prefix(200)
        let known = cells.count { cell in
            let unusual = cell.split(separator: " ").filter { !$0.allSatisfy(\.isASCII) }.joined(separator: " ")
            return unusual.count { $0.isLetter } >= 2 && !Words(unusual).roles.isEmpty
        }
        var oddities = 0
        var run = 0
        for (left, right) in zip(text.unicodeScalars, text.unicodeScalars.dropFirst()) {
            run = !right.isASCII && right.value < 0x250 && right.properties.isAlphabetic ? run + 1 : 0
            if run > 3 || isOdd(left, right) { oddities += 1 }
        }
        return 20 * known - 2 * oddities
    }

    private static func isOdd(_ left: Unicode.Scalar, _ right: Unicode.Scalar) -> Bool {
        if left.isASCII && right.isASCII { return false }
        func isStray(_ scalar: Unicode.Scalar) -> Bool {
            let isUsual = "€£¥’‘“”„–—°º«»´·…®\u{A0}".unicodeScalars.contains(scalar)
            return !scalar.isASCII && scalar.value < 0x2E80 && !scalar.properties.isAlphabetic && !isUsual
        }
        if isStray(right) || right.properties.generalCategory == .privateUse { return true }
        if left.properties.isAlphabetic && right == "£" { return true }
        guard left.properties.isAlphabetic, right.properties.isAlphabetic else { return false }
        return (left.value < 0x250) != (right.value < 0x250)
            || (left.properties.isLowercase && right.properties.isUppercase)
    }

    /// Nil if the bytes are not valid in that encoding.
    private static func convert(_ raw: [UInt8], from encoding: String) -> [UInt8]? {
        guard encoding.isWord(allowing: "-_"),
            let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1
        else { return nil }
        defer { iconv_close(converter) }
        var input = raw
        var output = [UInt8](repeating: 0, count: raw.count * 3 + 4)
        var inputLeft = input.count
        var outputLeft = output.count
        let result = input.withUnsafeMutableBytes { input in
            output.withUnsafeMutableBytes { output in
                var from = input.baseAddress?.assumingMemoryBound(to: CChar.self)
                var to = output.baseAddress?.assumingMemoryBound(to: CChar.self)
                return iconv(converter, &from, &inputLeft, &to, &outputLeft)
            }
        }
        output.removeLast(outputLeft)
        return result == -1 ? nil : output
    }
}
