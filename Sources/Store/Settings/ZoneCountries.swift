import Foundation

/// Which country each time zone is in, by the system's own table.
package enum ZoneCountries {
    package static let byZone: [String: String] = {
        let table = FileManager.default.contents(atPath: "/usr/share/zoneinfo/zone.tab") ?? Data()
        // Browsers still report some zones by their former names.
        var countries = ["Asia/Calcutta": "IN", "Asia/Saigon": "VN", "Asia/Katmandu": "NP", "Europe/Kiev": "UA"]
        for line in Array(table).split(separator: UInt8(ascii: "\n")) where line.first != UInt8(ascii: "#") {
            let columns = line.split(separator: UInt8(ascii: "\t")).map { String(decoding: $0, as: UTF8.self) }
            if columns.count >= 3 { countries[columns[2]] = columns[0] }
        }
        return countries
    }()
}
