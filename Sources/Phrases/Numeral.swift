import Core

/// A number as it was written: runs of digits, in any script, with marks between them.
package struct Numeral: Equatable, Sendable {
    /// ASCII digits. Only the first run can be empty, as in `.85`.
    private var runs = [""]
    /// A point, a comma, or a space standing for any mark that can only group.
    private var marks: [Character] = []

    /// Nil unless the text is a well-formed number: `4,50`, `1.234,56`, `1 234`, `1'234.50`, `1,24,990.00`.
    package init?(_ text: some StringProtocol) {
        for scalar in text.unicodeScalars {
            if let digit = scalar.digit {
                runs[runs.count - 1].unicodeScalars.append(Unicode.Scalar(48 + digit))
            } else if let mark = Self.mark(scalar) {
                marks.append(mark)
                runs.append("")
            } else {
                return nil
            }
        }
        if runs.count > 1, runs.last == "" {
            runs.removeLast()
            marks.removeLast()
        }
        guard runs.contains(where: { !$0.isEmpty }), !runs.dropFirst().contains(""), isWellGrouped else { return nil }
    }

    /// Whether the number certainly has a decimal part.
    package var hasDecimals: Bool {
        guard let last = marks.last, last != " " else { return false }
        return marks.count == 1 ? doubtfulMark == nil : marks[marks.count - 2] != last
    }

    /// The mark of a number such as `1.200`, which could be either a thousands mark or a decimal mark.
    package var doubtfulMark: Character? {
        guard marks.count == 1, marks[0] != " ", runs[1].utf8.count == 3, startsAGroup else { return nil }
        return marks[0]
    }

    /// The point or comma of a number such as `1.200.000`, which can only group.
    package var repeatedMark: Character? { marks.count > 1 && !hasDecimals && marks[0] != " " ? marks[0] : nil }

    /// The mark before the decimals, if there certainly is one.
    package var decimalMark: Character? { hasDecimals ? marks.last : nil }

    /// The amount, given which mark the writer uses for decimals. That matters only for a doubtful mark.
    package func money(in currency: Currency, decimalMark: Character?) throws -> Money {
        guard hasDecimals || (doubtfulMark != nil && doubtfulMark == decimalMark) else {
            return try Money(whole: runs.joined(), fraction: "", in: currency)
        }
        return try Money(
            whole: runs.count == 2 ? runs[0] : runs.dropLast().joined(), fraction: runs[runs.count - 1], in: currency)
    }

    package var decimalCount: Int { hasDecimals ? runs[runs.count - 1].utf8.count : 0 }

    /// To the nearest minor unit, for a number that certainly has more decimals than the currency.
    package func rounded(to currency: Currency) throws -> Money {
        let fraction = runs[runs.count - 1]
        let cut = try Money(
            whole: runs.dropLast().joined(), fraction: String(fraction.prefix(currency.decimals)), in: currency)
        return Money(cut.minorUnits + (fraction.dropFirst(currency.decimals) >= "5" ? 1 : 0), currency)
    }

    /// The amount where nothing is known of the writer: three last digits are decimals only if the currency has three.
    package func money(in currency: Currency) throws -> Money {
        try money(in: currency, decimalMark: currency.decimals >= 3 ? currency.customaryDecimalMark : nil)
    }

    private var startsAGroup: Bool { (1...3).contains(runs[0].utf8.count) && runs[0].first != "0" }

    private var isWellGrouped: Bool {
        let whole = hasDecimals ? runs.dropLast() : runs[...]
        guard whole.count > 1 else { return true }
        // India groups in twos above the thousands.
        return startsAGroup && whole.last?.utf8.count == 3 && Set(marks.prefix(whole.count - 1)).count == 1
            && whole.dropFirst().allSatisfy { (2...3).contains($0.utf8.count) }
    }

    private static func mark(_ scalar: Unicode.Scalar) -> Character? {
        switch scalar {
        case ".", "\u{66B}", "．": "."
        case ",", "，", "،": ","
        case " ", "\u{A0}", "\u{202F}", "\u{2009}", "'", "’", "\u{66C}": " "
        default: nil
        }
    }
}

extension Unicode.Scalar {
    /// The value of a decimal digit of any script.
    package var digit: UInt8? {
        if isASCII { return (48...57).contains(value) ? UInt8(value - 48) : nil }
        guard value >= 0x660, properties.numericType == .decimal else { return nil }
        return properties.numericValue.map { UInt8($0) }
    }
}
