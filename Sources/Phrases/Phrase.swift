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
            throw Problem(
                "That is more than \(Self.maximumLength) characters. Say it in fewer words.", reason: .tooLarge)
        }
        var words = PhraseWords(NumberWords(text, hasDecimals: (currency ?? habits.mainCurrency).decimals > 0).text)
        let tags = words.takeTags()
        day = try words.takeDate(habits: habits)
        let typed = try words.takeAmount(habits: habits, currency: currency)
        amount = try typed.money(otherwise: currency ?? habits.mainCurrency, habits: habits)
        kind = words.takeKind() ?? (typed.sign == "+" ? .income : .expense)
        merchant = words.takeMerchant(after: kind == .expense ? ["at", "@", "from"] : ["from", "at", "@"])
        note = (words.rest + tags).joined(separator: " ")
    }
}
