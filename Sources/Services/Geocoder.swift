import Core
import Entries
import Foundation
import Intake
import Store

/// Turns positions into addresses through Nominatim, within its usage policy.
struct Geocoder {
    let pool: LedgerPool
    let network: Network

    func run(_ job: Job) throws {
        let (settings, stored) = try pool.read { ($0.settings, $0.places.place(Int(job.subject))) }
        if var place = stored, place.isPending, settings.recordsPlaces, let position = place.position {
            Thread.sleep(forTimeInterval: try pool.write { try $0.places.bookGeocoder() })
            let address = try address(of: position, from: settings[.geocoderURL])
            func first(_ keys: String...) -> String { keys.lazy.compactMap { address[$0] }.first ?? "" }
            place.street = first("road", "pedestrian", "square", "neighbourhood", "suburb")
            place.town = first("city", "town", "village", "hamlet", "municipality", "county", "state")
            place.countryCode = first("country_code").uppercased()
            place.country = Country.name(of: place.countryCode) ?? first("country")
            let otherWords = address.filter { !$0.key.hasPrefix("ISO") && $0.key != "country_code" }.values.sorted()
            try pool.write {
                try $0.change(by: .outlay) { try $0.places.recordAddress(of: place, otherWords: otherWords) }
            }
        }
        try pool.write { try $0.jobs.finish(job) }
    }

    /// The parts of the address by Nominatim's names; none for a position that has no address, as at sea.
    private func address(of position: Position, from host: String) throws -> [String: String] {
        // Four decimals are about ten metres, which is all that a street needs.
        func degrees(_ millionths: Int) -> Decimal { Decimal(millionths / 100) / 10000 }
        let query =
            "lat=\(degrees(position.latitude))&lon=\(degrees(position.longitude))&zoom=17&layer=address&accept-language=en"
        let reply = try network.send("\(host)/reverse?format=jsonv2&\(query)")
        guard reply.status != 403, reply.status != 429 else {
            throw ServiceFailure(
                "\(reply.host) is refusing requests (status \(reply.status)).",
                retryAfter: max(reply.retryAfter ?? 0, 3600))
        }
        let json = try reply.json()
        if json["error"].scalar != nil { return [:] }
        guard let parts = json["address"].members, parts.count <= 40 else { throw reply.nonsense }
        return parts.compactMapValues { $0.scalar?.oneLine.shortened(to: 80) }
    }
}
