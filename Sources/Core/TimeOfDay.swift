import Foundation

/// The time on the wall where a payment was made, to the minute.
package struct TimeOfDay: Hashable, Sendable, CustomStringConvertible {
    package let minutes: Int

    package init(minutes: Int) { self.minutes = minutes }

    package init?(hour: Int, minute: Int) {
        guard (0..<24).contains(hour), (0..<60).contains(minute) else { return nil }
        minutes = hour * 60 + minute
    }

    package init(_ moment: Date, in zone: TimeZone) {
        let sinceMidnightUTC = moment.timeIntervalSince(Day(moment, in: zone).date)
        minutes = (Int(sinceMidnightUTC.rounded(.down)) + zone.secondsFromGMT(for: moment)) / 60
    }

    /// Reads `14:05`, or `14:05:30` less its seconds.
    package init(_ text: String) throws {
        let parts = text.split(separator: ":").map { Int($0) ?? -1 }
        guard (2...3).contains(parts.count), let time = TimeOfDay(hour: parts[0], minute: parts[1]) else {
            throw Problem(.notATimeOfDay(text))
        }
        self = time
    }

    package var description: String { "\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))" }
}
