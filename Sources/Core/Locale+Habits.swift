import Foundation

extension Locale {
    /// The mark before the decimals, as a comma or a point.
    package var decimalMark: Character { decimalSeparator == "," ? "," : "." }

    /// Whether 03/04 is in March.
    package var putsMonthFirst: Bool {
        let style = Date.FormatStyle(locale: self, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
        let sample = Day(number: 20_011_122).date.formatted(style.day().month(.twoDigits))
        return sample.first(where: \.isNumber)?.wholeNumberValue == 1
    }
}
