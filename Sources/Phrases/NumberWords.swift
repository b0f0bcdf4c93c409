import Core

/// Turns spoken English amounts into digits: "twelve fifty", "twelve pounds fifty", "two hundred and five", "80 pence".
struct NumberWords {
    private let words: [String]
    private let lower: [String]
    private let hasDigits: Bool
    private let hasDecimals: Bool

    private static let small = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
        "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    ]
    private static let tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    private static let minorUnits: Set = ["p", "pence", "cent", "cents"]

    /// - Parameter hasDecimals: In a currency with none, "twelve fifty" is 1250.
    init(_ text: String, hasDecimals: Bool) {
        words = text.oneLine.split(separator: " ").flatMap { word in
            let halves = word.split(separator: "-").map(String.init)
            return halves.count == 2 && Self.tens.contains(halves[0].lowercased()) ? halves : [String(word)]
        }
        lower = words.map { String($0.lowercased().reversed().drop { ",.!?".contains($0) }.reversed()) }
        hasDigits = text.contains(where: \.isNumber)
        self.hasDecimals = hasDecimals
    }

    var text: String {
        var result = [String]()
        var index = 0
        while index < words.count {
            let found = ["at", "@"].contains(word(index - 1)) ? nil : amount(at: index)
            result.append(found?.text ?? words[index])
            index = found?.end ?? index + 1
        }
        return result.joined(separator: " ")
    }

    private func word(_ index: Int) -> String { lower.indices.contains(index) ? lower[index] : "" }

    private func amount(at start: Int) -> (text: String, end: Int)? {
        if let note = ["fiver": "5", "tenner": "10"][word(start + 1)], word(start) == "a" { return (note, start + 2) }
        if word(start).hasSuffix("p"), word(start).count <= 3, let pence = UInt8(word(start).dropLast()) {
            return ("0.\(Int(pence).padded(to: 2))", start + 1)
        }
        let isWritten = word(start).isDigits && word(start).count <= 9
        guard let (whole, end) = isWritten ? (Int(word(start)) ?? 0, start + 1) : number(at: start) else { return nil }
        if Self.minorUnits.contains(word(end)), whole < 100 { return ("0.\(whole.padded(to: 2))", end + 1) }
        if word(end) == "point" {
            let spoken: [Int] = lower[(end + 1)...].prefix(3).prefix { digit($0) != nil }.compactMap(digit)
            let digits = spoken.map { String($0) }.joined()
            if !digits.isEmpty { return ("\(whole).\(digits)", end + 1 + digits.count) }
        }
        let hasCurrency = word(end).count > 3 && !TypedAmount.currencies(meantBy: word(end)).isEmpty
        let afterCurrency = word(end + 1) == "and" ? end + 2 : end + 1
        let next = hasCurrency ? afterCurrency : end
        if hasCurrency || !hasDigits, let (cents, last) = cents(at: next) {
            let figure = "\(whole)\(hasDecimals || hasCurrency ? "." : "")\(cents.padded(to: 2))"
            return (
                hasCurrency ? "\(figure) \(words[end])" : figure, last + (Self.minorUnits.contains(word(last)) ? 1 : 0)
            )
        }
        // Beside an amount in digits, a number in words is only wording, unless it dates the entry or is money too.
        return isWritten || (hasDigits && !hasCurrency && word(end + 1) != "ago") ? nil : (String(whole), end)
    }

    private func digit(_ word: String) -> Int? { word == "oh" ? 0 : Self.small.prefix(10).firstIndex(of: word) }

    /// "Fifty", "ninety nine", "oh five" or "50", but not the "three" of "three days ago" or the "21" of "21 dec".
    private func cents(at index: Int) -> (Int, end: Int)? {
        if word(index) == "oh", let last = digit(word(index + 1)) { return (last, index + 2) }
        let written = word(index).count == 2 ? Int(word(index)).map { ($0, end: index + 1) } : nil
        guard let found = written ?? belowHundred(at: index),
            found.0 >= 10 || Self.minorUnits.contains(word(found.end)),
            word(found.end + 1) != "ago", MonthNames.english[word(found.end)] == nil
        else { return nil }
        return found
    }

    private func belowHundred(at index: Int) -> (Int, end: Int)? {
        if let value = Self.small.firstIndex(of: word(index)) { return (value, index + 1) }
        guard let ten = Self.tens.firstIndex(of: word(index)) else { return nil }
        guard let unit = Self.small.prefix(10).firstIndex(of: word(index + 1)), unit > 0 else {
            return (ten * 10 + 20, index + 1)
        }
        return (ten * 10 + 20 + unit, index + 2)
    }

    private func number(at start: Int, below ceiling: Int = 1_000_000) -> (Int, end: Int)? {
        let scales = ["hundred": 100, "thousand": 1000, "grand": 1000]
        let one = word(start) == "a" && scales[word(start + 1)] != nil ? (1, end: start + 1) : nil
        guard var (value, end) = one ?? belowHundred(at: start) else { return nil }
        var last = 1
        while let scale = scales[word(end)], scale > last, scale < ceiling {
            let rest = number(at: end + (word(end + 1) == "and" ? 2 : 1), below: scale)
            value = value * scale + (rest?.0 ?? 0)
            end = rest?.end ?? end + 1
            last = scale
        }
        return (value, end)
    }
}
