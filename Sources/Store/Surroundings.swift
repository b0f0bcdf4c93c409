import Core
import Foundation

/// What the ledger is told of the world, so that nothing in it reads a global.
package struct Surroundings: Sendable {
    package var now: @Sendable () -> Date
    /// Stands in for the clock's date.
    package var today: Day?
    package var variables: [String: String]
    /// The machine's own. They take time to find, and only a first run needs them.
    package var timeZone: @Sendable () -> TimeZone
    package var locale: @Sendable () -> Locale

    package init(
        now: @escaping @Sendable () -> Date, today: Day? = nil, variables: [String: String],
        timeZone: @escaping @Sendable () -> TimeZone,
        locale: @escaping @Sendable () -> Locale
    ) {
        self.now = now
        self.today = today
        self.variables = variables
        self.timeZone = timeZone
        self.locale = locale
    }
}

extension Date {
    /// How the ledger stores a moment.
    package var milliseconds: Int { Int(timeIntervalSince1970 * 1000) }

    package init(milliseconds: Int) { self.init(timeIntervalSince1970: Double(milliseconds) / 1000) }

    /// Reads `2026-12-21T14:05:00+01:00`, with or without fractions of a second.
    package init(iso text: String) throws {
        guard let moment = try? Date(text, strategy: .iso8601),
            (0..<7_258_118_400).contains(moment.timeIntervalSince1970)
        else { throw Problem(.notAMoment(text)) }
        self = moment
    }
}
