import Core
import Foundation
import Phrases

/// Something inferred that the user can overrule, by its name as an option and in forms.
package enum ImportOption: String, CaseIterable, Sendable {
    case dateOrder = "date-order"
    case decimalMark = "decimal-mark"
    case spending, currency, categories, columns, encoding

    /// Empty where any text goes.
    package var choices: [String] {
        switch self {
        case .dateOrder: DateOrder.allCases.map(\.rawValue)
        case .decimalMark: ["point", "comma"]
        case .spending: ["negative", "positive"]
        case .categories: ["keep", "guess"]
        case .currency, .columns, .encoding: []
        }
    }
}

/// What a reader is told besides the file.
package struct StatementContext {
    var mainCurrency: Currency
    var today: Day
    let zone: TimeZone
    let options: [ImportOption: String]
    /// Looks up what the user answered before for a layout.
    package var earlierAnswers: (String) throws -> [ImportOption: String] = { _ in [:] }
    /// Those answers, for the layout in hand.
    var answers: [ImportOption: String] = [:]

    package init(mainCurrency: Currency, today: Day, zone: TimeZone, options: [ImportOption: String] = [:]) throws {
        for (option, value) in options where !option.choices.isEmpty && !option.choices.contains(value) {
            throw Problem(.notAnOption(value, option: option))
        }
        self.mainCurrency = try options[.currency].map(Currency.init(named:)) ?? mainCurrency
        self.today = today
        self.zone = zone
        self.options = options
    }

    /// The answer that was given before; with none, the question is thrown.
    func ask(_ question: Question) throws -> String {
        guard let answer = answers[question.option], question.readings.contains(where: { $0.answer == answer })
        else { throw question }
        return answer
    }
}
