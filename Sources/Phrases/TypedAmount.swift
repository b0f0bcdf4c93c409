import Core

/// An amount as one piece of text, perhaps with a sign and a currency: `4,50`, `€12`, `+2480`, `1.200 kr`.
package struct TypedAmount: Sendable {
    package let numeral: Numeral
    /// The currencies that the text can mean; empty if it names none.
    package var meanings: [Currency]
    /// `+`, `-` or nil.
    package let sign: Character?
    private let text: String

    package init?(_ text: String) {
        let scalars = Array(text.withoutDirectionMarks.unicodeScalars)
        guard var start = scalars.firstIndex(where: { $0.digit != nil }),
            let end = scalars.lastIndex(where: { $0.digit != nil })
        else { return nil }
        let hasBareMark = start > 0 && (scalars[start - 1] == "." || scalars[start - 1] == ",")
        if hasBareMark, start == 1 || !scalars[start - 2].properties.isAlphabetic { start -= 1 }
        guard let numeral = Numeral(String(String.UnicodeScalarView(scalars[start...end]))) else { return nil }

        let before = String(String.UnicodeScalarView(scalars[..<start]))
        let after = String(String.UnicodeScalarView(scalars[(end + 1)...]))
        let sides = [before, after].map { $0.filter { !"+-−.,:".contains($0) }.trimmed }.filter { !$0.isEmpty }
        let meanings = sides.map(Self.currencies(meantBy:))
        guard !meanings.contains([]) else { return nil }
        self.numeral = numeral
        self.meanings = meanings.min { $0.count < $1.count } ?? []
        self.sign =
            if before.contains("+") {
                "+"
            } else if before.contains(where: { "-−".contains($0) }) {
                "-"
            } else {
                nil
            }
        self.text = text
    }

    /// Reads a field that should hold an amount. A currency in the text outranks the given one.
    package static func read(_ text: String, in currency: Currency, habits: Habits) throws -> Money {
        guard !text.trimmed.isEmpty else { throw Problem(.noAmount) }
        if let sum = Sum(text), sum.sign != "-" { return try sum.money(otherwise: currency, habits: habits) }
        guard let amount = TypedAmount(text.trimmed) else {
            throw Problem(.notAnAmount(text))
        }
        guard amount.sign != "-" else {
            throw Problem(.negativeAmount)
        }
        return try amount.money(otherwise: currency, habits: habits)
    }

    package static func isSum(_ text: String) -> Bool { Sum(text) != nil }

    package func money(otherwise fallback: Currency, habits: Habits) throws -> Money {
        let named = CurrencySigns.choose(among: meanings, preferring: [fallback] + habits.currencies)
        let currency = named ?? fallback
        guard let mark = numeral.doubtfulMark else { return try numeral.money(in: currency) }
        if currency.decimals >= 3 {
            return try numeral.money(in: currency, decimalMark: mark == "." ? mark : habits.decimalMark)
        }
        // `1.200 kr` is twelve hundred as Swedes write it, but a bare `4.505` may well be a slip of the finger.
        let isGrouping = mark != habits.decimalMark || (named != nil && mark != currency.customaryDecimalMark)
        guard isGrouping || currency.decimals == 0 else {
            throw Problem(.thousandsOrDecimals(text, currency: currency), reason: .ambiguous)
        }
        return try numeral.money(in: currency, decimalMark: nil)
    }

    /// What a symbol, an ISO code or a currency's name can mean; empty for any other word.
    package static func currencies(meantBy word: String) -> [Currency] {
        if let currency = Currency(word), word == currency.code || !CurrencySigns.wordLikeCodes.contains(currency.code)
        {
            return [currency]
        }
        let lower = word.lowercased().replacing("￥", with: "¥").replacing("＄", with: "$")
        let singular = lower.hasSuffix("s") ? String(lower.dropLast()) : lower
        return CurrencySigns.symbols[lower] ?? CurrencySigns.names[lower] ?? CurrencySigns.names[singular] ?? []
    }
}
