import Core
import Phrases

/// Decides whether a column's decimals follow a point or a comma.
struct DecimalEvidence {
    /// The amounts of the other columns, and those outside the table.
    let others: [WrittenAmount]
    let currency: Currency
    /// Whether the file names that currency, or its headings show where it is from.
    let isLocal: Bool
    /// The figures of every column, such as rates, for when no amount tells.
    let elsewhere: [WrittenAmount]
    /// Whether its writer is known never to mark thousands.
    let isUngrouped: Bool
    let context: StatementContext

    func mark(of amounts: LazyMapCollection<[Line], WrittenAmount?>, example: (Int) -> String) throws -> Character {
        if let given = context.options[.decimalMark] { return Self.mark(named: given) }
        var own: [Character] = []
        var firstDoubtful: Int?
        for case (let row, let amount?) in amounts.enumerated() {
            if let shown = Self.shownMark(amount) { own.append(shown) }
            if firstDoubtful == nil, amount.numeral.doubtfulMark != nil { firstDoubtful = row }
        }
        guard let row = firstDoubtful, let doubtful = amounts[row]?.numeral.doubtfulMark
        else { return own.mostCommon ?? others.compactMap(Self.shownMark).mostCommon ?? "." }
        let shown =
            own.nonEmpty ?? others.compactMap(Self.shownMark).nonEmpty ?? elsewhere.compactMap(\.numeral.decimalMark)
        if let usual = shown.mostCommon, shown.count(where: { $0 == usual }) * 5 > shown.count * 4 { return usual }
        let other: Character = doubtful == "." ? "," : "."
        if shown.isEmpty {
            if isUngrouped { return doubtful }
            if currency.decimals == 0 { return other }
            if currency.decimals >= 3, doubtful == currency.customaryDecimalMark { return doubtful }
            if currency.decimals == 2, other == currency.customaryDecimalMark, isLocal || other == "." { return other }
        }
        let digits = example(row).filter { $0.isNumber || $0 == doubtful }
        let readings = [
            Question.Reading(answer: Self.name(of: other), meaning: .wholeNumber(digits: digits.filter(\.isNumber))),
            Question.Reading(
                answer: Self.name(of: doubtful), meaning: .decimals(after: String(digits.prefix(while: \.isNumber)))),
        ]
        return Self.mark(
            named: try context.ask(Question(option: .decimalMark, example: example(row), readings: readings)))
    }

    static func name(of mark: Character) -> String { mark == "," ? "comma" : "point" }

    private static func mark(named name: String) -> Character { name == "comma" ? "," : "." }

    private static func shownMark(_ amount: WrittenAmount) -> Character? {
        amount.numeral.decimalMark ?? amount.numeral.repeatedMark.map { $0 == "." ? "," : "." }
    }
}
