import Core
import Foundation
import Statements

extension Question {
    package var text: String {
        switch option {
        case .dateOrder: "Which day is \(example.quoted)?"
        case .decimalMark: "How much is \(example.quoted)?"
        case .spending: "Is \(example.quoted)\(purpose.isEmpty ? "" : " for \(purpose.quoted)") money out or money in?"
        case .currency: "Which currency is \(example.quoted) in?"
        case .columns, .categories, .encoding: "Which column is the amount?"
        }
    }

    /// - Parameter spelling: How to give an answer, as in `--date-order dmy`.
    package func problem(spelling: (ImportOption, String) -> String) -> Problem {
        let ways = readings.map { "\(spelling(option, $0.answer)) for \($0.text)" }
        return Problem("\(text) Give \(ways.joined(separator: ", or ")).", reason: .ambiguous)
    }
}

extension Question.Reading {
    package var text: String {
        switch meaning {
        case .day(let day?): day.date.formatted(Self.dayStyle)
        case .day(nil): answer == "dmy" ? "day first" : "month first"
        case .wholeNumber(let digits): "\(digits), with no decimals"
        case .decimals(let whole): "\(whole) and decimals"
        case .direction(let direction): "money \(direction.rawValue)"
        case .currency(let currency):
            Locale(identifier: "en_GB").localizedString(forCurrencyCode: currency.code) ?? currency.code
        case .column(let cell): "the column with \(cell.quoted)"
        }
    }

    private static var dayStyle: Date.FormatStyle {
        Date.FormatStyle(locale: Locale(identifier: "en_GB"), timeZone: .gmt).day().month(.wide).year()
    }
}

extension Statement.Fault {
    package var message: String { file.isEmpty ? problem.message : "\(problem.message) (\(file))" }
}
