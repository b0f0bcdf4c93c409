import Core
import SQLite

extension Day: SQLBindable {
    package var sqlValue: SQLValue { .integer(number) }
}

extension Currency: SQLBindable {
    package var sqlValue: SQLValue { .text(code) }
}

extension Row {
    package func day(_ column: Int32) -> Day { Day(number: int(column)) }

    package func optionalDay(_ column: Int32) -> Day? { optionalInt(column).map(Day.init(number:)) }

    package func currency(_ column: Int32) throws -> Currency { try Currency(named: text(column)) }

    /// An amount in this column and its currency in the next; nil for NULL.
    package func money(_ column: Int32) throws -> Money? {
        try optionalInt(column).map { Money($0, try currency(column + 1)) }
    }

    package func choice<Choice: RawRepresentable<String>>(_ column: Int32) throws -> Choice {
        guard let choice = Choice(rawValue: text(column)) else {
            throw Problem(.unknownValue(type: "\(Choice.self)"), reason: .unavailable)
        }
        return choice
    }
}
