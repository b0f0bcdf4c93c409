import Core
import Foundation

/// The number of each month by its folded name, whole or shortened.
enum MonthNames {
    static let english: [String: Int] = {
        let names = "january february march april may june july august september october november december"
        var months = ["sept": 9]
        for (index, name) in names.split(separator: " ").enumerated() {
            months[String(name)] = index + 1
            months[String(name.prefix(3))] = index + 1
        }
        return months
    }()

    static let others = monthNames(in: [
        "de", "de_AT", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "pl", "cs", "sk", "hu", "ro", "tr", "ru", "uk",
        "el",
        "id", "fi",
    ]).merging(["mrz": 3]) { $1 }

    /// Where languages disagree about an abbreviation, the first has it.
    private static func monthNames(in languages: [String]) -> [String: Int] {
        var months: [String: Int] = [:]
        for language in languages {
            var calendar = Calendar(identifier: .gregorian)
            calendar.locale = Locale(identifier: language)
            for names in [calendar.shortMonthSymbols, calendar.monthSymbols, calendar.standaloneMonthSymbols] {
                for (index, name) in names.enumerated() {
                    let word = name.folded.filter(\.isLetter)
                    months.merge([(word, index + 1), (String(word.prefix(3)), index + 1)]) { first, _ in first }
                }
            }
        }
        return months
    }
}
