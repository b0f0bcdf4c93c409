import Core

/// What is known of the person who typed something, for settling what the text leaves open.
package struct Habits: Sendable {
    package var today: Day
    /// The main currency, then others lately used: these decide a bare `$` or `kr`.
    package var currencies: [Currency]
    package var decimalMark: Character
    package var putsMonthFirst: Bool
    package var glossary = Glossary.none

    package init(
        today: Day, currency: Currency, others: [Currency] = [], decimalMark: Character = ".",
        putsMonthFirst: Bool = false
    ) {
        self.today = today
        self.currencies = [currency] + others
        self.decimalMark = decimalMark
        self.putsMonthFirst = putsMonthFirst
    }

    package var mainCurrency: Currency { currencies[0] }
}
