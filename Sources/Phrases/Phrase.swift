import Core

/// An entry said in a few words, in any order: `€12 lunch at Nando's yesterday #rome`.
package struct Phrase: Equatable, Sendable {
    package var amount: Money
    package var kind = Entry.Kind.expense
    /// Nil when the phrase names no day.
    package var day: Day?
    package var merchant = ""
    /// The words left over, then the tags.
    package var note = ""

    package static let maximumLength = 1000

    /// - Parameter currency: Settles the currency, whatever the words might be taken for.
    package init(_ text: String, habits: Habits, currency: Currency? = nil) throws {
        guard text.unicodeScalars.count <= Self.maximumLength else {
            throw Problem(.tooLong(limit: Self.maximumLength), reason: .tooLarge)
        }
        let text = text.withoutDirectionMarks
        try Self.refuseMagnitudes(in: text)
        var words = PhraseWords(
            NumberWords(text, hasDecimals: (currency ?? habits.mainCurrency).decimals > 0).text,
            glossary: habits.glossary)
        let tags = words.takeTags()
        try words.workOutSums(habits: habits, currency: currency)
        day = try words.takeDate(habits: habits)
        let typed = try words.takeAmount(habits: habits, currency: currency)
        amount = try typed.money(otherwise: currency ?? habits.mainCurrency, habits: habits)
        kind = words.takeKind() ?? (typed.sign == "+" ? .income : .expense)
        merchant = words.takeMerchant(after: kind == .expense ? ["at", "@", "from"] : ["from", "at", "@"])
        note = (words.rest + tags).joined(separator: " ")
    }

    /// "2 thousand rent" must not become 2.00. With a capital, as in "5 Grand Central", the word is a name.
    private static func refuseMagnitudes(in text: String) throws {
        let magnitudes = ["hundred", "thousand", "grand", "lakh", "lakhs", "crore", "crores", "million", "billion"]
        let words = text.split(whereSeparator: \.isWhitespace)
        for (figure, word) in zip(words, words.dropFirst())
        where figure.last?.isNumber == true && magnitudes.contains(String(word)) {
            throw Problem(.vagueAmount("\(figure) \(word)"), reason: .ambiguous)
        }
    }
}
