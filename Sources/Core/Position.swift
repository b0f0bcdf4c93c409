import Foundation

/// A point on the earth, in millionths of a degree.
package struct Position: Equatable, Sendable {
    package let latitude: Int
    package let longitude: Int

    package init(latitude: Int, longitude: Int) {
        self.latitude = latitude
        self.longitude = longitude
    }

    /// Reads degrees with either decimal mark, as a phone's locale may write them. Nil for anything else, and for 0, 0,
    /// which is what automations send when they have no fix.
    package init?(latitude: String, longitude: String) {
        func degrees(_ text: String, within limit: Double) -> Int? {
            Double(text.trimmed.replacing(",", with: ".").replacing("−", with: "-")).flatMap {
                abs($0) <= limit ? Int(($0 * 1e6).rounded()) : nil
            }
        }
        guard let north = degrees(latitude, within: 90), let east = degrees(longitude, within: 180),
            north != 0 || east != 0
        else { return nil }
        self.init(latitude: north, longitude: east)
    }

    /// Reads `59.3165,18.0725`.
    package init?(_ text: String) {
        let parts = text.split(separator: ",").map(String.init)
        guard parts.count == 2 else { return nil }
        self.init(latitude: parts[0], longitude: parts[1])
    }

    /// Treats the earth as flat, which is close enough within a city.
    package func metres(to other: Position) -> Double {
        let around = abs(longitude - other.longitude)
        let east = Double(min(around, 360_000_000 - around)) * cos(Double(latitude) / 1e6 * .pi / 180)
        return hypot(Double(latitude - other.latitude), east) * Self.metresInAMillionth
    }

    package static let metresInAMillionth = 0.1112
}
