import Core
import Foundation
import Statements

extension Question {
    package var text: String {
        switch option {
        case .dateOrder: tr("Which day is \(example.quoted)?")
        case .decimalMark: tr("How much is \(example.quoted)?")
        case .spending:
            tr("Is \(example.quoted)\(purpose.isEmpty ? "" : tr(" for \(purpose.quoted)")) money out or money in?")
        case .currency: tr("Which currency is \(example.quoted) in?")
        case .columns, .categories, .encoding: tr("Which column is the amount?")
        }
    }

    /// - Parameter spelling: How to give an answer, as in `--date-order dmy`.
    package func problem(spelling: (ImportOption, String) -> String) -> Problem {
        let ways = readings.map { tr("\(spelling(option, $0.answer)) for \($0.text)") }
        return Problem(tr("\(text) Give \(ways.joined(separator: tr(", or ")))."), reason: .ambiguous)
    }
}

extension Question.Reading {
    package var text: String {
        switch meaning {
        case .day(let day?): day.date.formatted(Self.dayStyle)
        case .day(nil): answer == "dmy" ? tr("day first") : tr("month first")
        case .wholeNumber(let digits): tr("\(digits), with no decimals")
        case .decimals(let whole): tr("\(whole) and decimals")
        case .direction(let direction): direction == .out ? tr("money out") : tr("money in")
        case .currency(let currency):
            Language.current.locale.localizedString(forCurrencyCode: currency.code) ?? currency.code
        case .column(let cell): tr("the column with \(cell.quoted)")
        }
    }

    private static var dayStyle: Date.FormatStyle {
        Date.FormatStyle(
            locale: Language.current.isEnglish ? Locale(identifier: tr("en_GB")) : Language.current.locale,
            timeZone: .gmt
        ).day().month(.wide).year()
    }
}

extension Statement.Fault {
    package var message: String { file.isEmpty ? problem.message : "\(problem.message) (\(file))" }
}
