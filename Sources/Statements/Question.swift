import Core

/// What the file cannot tell, with each reading of it.
package struct Question: Error, Sendable {
    package enum Meaning: Sendable {
        /// Nil if there is no such day.
        case day(Day?)
        case wholeNumber(digits: String)
        case decimals(after: String)
        case direction(Entry.Direction)
        case column(holding: String)
        case currency(Currency)
    }

    package struct Reading: Sendable {
        /// The option's value that chooses it.
        package let answer: String
        package let meaning: Meaning
    }

    package let option: ImportOption
    /// The cell in doubt, and the words of its row.
    package var example = ""
    package var purpose = ""
    package let readings: [Reading]
}
