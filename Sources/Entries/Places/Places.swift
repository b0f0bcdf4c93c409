import Core
import Foundation
import SQLite
import Store

private final class SeenPlaces {
    var byID: [Int: Place] = [:]
}

private let seenPlaces = Cached(from: ["place"]) { _ in SeenPlaces() }

/// Where money was spent.
package struct Places<Access: Transaction>: Subject {
    package let transaction: Access

    package func place(_ id: Int?) -> Place? {
        guard let id else { return nil }
        let seen = ledger.value(of: seenPlaces, otherwise: SeenPlaces())
        if let known = seen.byID[id] { return known }
        seen.byID[id] = try? all(where: "id = \(id)").first
        return seen.byID[id]
    }

    package func count() throws -> Int { try database.int("SELECT count(*) FROM place") ?? 0 }

    /// The known places within some distance, the nearest first, and a correction before what it corrected.
    package func all(near position: Position, metres: Double = Place.sameMetres) throws -> [Place] {
        let reach = Int(metres / Position.metresInAMillionth)
        return try all(
            where: "latitude BETWEEN \(position.latitude - reach) AND \(position.latitude + reach) ORDER BY id DESC"
        )
        .map { (place: $0, metres: $0.position?.metres(to: position) ?? .infinity) }
        .filter { $0.metres <= metres }.sorted { $0.metres < $1.metres }.map(\.place)
    }

    /// The place for a position, new and waiting for its address if none is near. Nil while places are off.
    package func id(at position: Position) throws -> Int? {
        guard settings.recordsPlaces else { return nil }
        if let known = try all(near: position).first { return known.id }
        try database.execute(
            """
            INSERT INTO place (latitude, longitude, is_pending)
            VALUES (\(position.latitude), \(position.longitude), 1)
            """)
        let id = database.lastRowID
        try ledger.jobs.schedule(.address, subject: String(id))
        return id
    }

    /// The place for `street, town, country` or any end of that. A correction keeps the old place's position,
    /// so that the next payment there gets it too.
    package func id(typed text: String, correcting old: Place? = nil, at position: Position? = nil) throws -> Int? {
        guard text.unicodeScalars.count <= Entry.maximumNameLength else {
            throw Problem(.longText(.place, limit: Entry.maximumNameLength))
        }
        var parts = text.split(separator: ",").map(\.oneLine).filter { !$0.isEmpty }
        guard let last = parts.last else { return try position.flatMap(id(at:)) }
        var place = Place()
        if let code = Country.code(named: last, in: settings.locale) {
            place.countryCode = code
            parts.removeLast()
        }
        place.town = parts.popLast() ?? ""
        place.street = parts.joined(separator: ", ")
        let sameTown = try all(where: "town != '' AND instr(words, \(place.town.searchable)) ORDER BY id DESC").first {
            $0.town.folded == place.town.folded
        }
        place.town = sameTown?.town ?? place.town
        if place.countryCode.isEmpty { place.countryCode = sameTown?.countryCode ?? "" }
        place.country = Country.name(of: place.countryCode) ?? ""
        if let old, old.address == place.address { return old.id }

        place.position = position ?? old?.position
        let twin = try database.int(
            """
            SELECT id FROM place WHERE words = \(place.address.searchable)
            AND latitude IS \(position?.latitude) AND longitude IS \(position?.longitude)
            """)
        if let twin, place.position == position { return twin }
        try database.execute(
            """
            INSERT INTO place (latitude, longitude, is_pending)
            VALUES (\(place.position?.latitude), \(place.position?.longitude), 0)
            """)
        place.id = database.lastRowID
        try storeAddress(of: place, otherWords: [])
        return place.id
    }

    func storeAddress(of place: Place, otherWords: [String]) throws {
        let words = ([place.address] + otherWords).joined(separator: ", ").searchable
        try database.execute(
            """
            UPDATE place SET is_pending = 0, street = \(place.street), town = \(place.town),
                country_code = \(place.countryCode),
                country = \(place.country), words = \(words)
            WHERE id = \(place.id)
            """)
    }

    /// Books the next moment at which the geocoder may be called, for every process that has this ledger open.
    ///
    /// - Returns: How long to wait. Its policy allows a request a second, and four a minute in a long batch.
    package func bookGeocoder() throws -> TimeInterval {
        try ledger.write {
            let gap = try ledger.jobs.all([.address]).count > 10 ? 15_000 : 1100
            let last = settings[note: .geocoderBooked].flatMap { Int($0) } ?? 0
            let wait = max(0, min(last + gap - now.milliseconds, 2 * gap))
            try ledger.config.store(String(now.milliseconds + wait), as: Settings.Note.geocoderBooked)
            return Double(wait) / 1000
        }
    }

    /// After places are turned on or off, or the geocoder changes.
    package func rescheduleAddresses() throws {
        try ledger.jobs.cancel(.address)
        for place in try all(where: "is_pending") where settings.recordsPlaces {
            try ledger.jobs.schedule(.address, subject: String(place.id))
        }
    }

    private func all(where condition: SQL) throws -> [Place] {
        try database.rows(
            """
            SELECT id, latitude, longitude, is_pending, street, town, country_code, country FROM place
            WHERE \(condition)
            """
        ) { row in
            var place = Place()
            place.id = row.int(0)
            place.position = row.optionalInt(1).map { Position(latitude: $0, longitude: row.int(2)) }
            place.isPending = row.bool(3)
            place.street = row.text(4)
            place.town = row.text(5)
            place.countryCode = row.text(6)
            place.country = row.text(7)
            return place
        }
    }
}

extension Places<Change> {
    /// - Parameter otherWords: More of the address to filter on, such as the district and the region.
    package func recordAddress(of place: Place, otherWords: [String]) throws {
        try storeAddress(of: place, otherWords: otherWords)
        try change.entries.touch(where: "place_id = \(place.id)")
        change.outcome = Outcome(.foundAddress)
    }

    package func forgetAll() throws {
        try change.remember("place", where: [:])
        change.outcome = Outcome(.forgotPlaces, count: try database.execute("DELETE FROM place"))
        try rescheduleAddresses()
        try ledger.jobs.schedule(
            .endUndo, subject: String(change.sequence), inSeconds: Place.minutesToUndoForgetting * 60)
    }
}

extension Transaction {
    package var places: Places<Self> { Places(transaction: self) }
}

extension Place {
    /// A position this near a known one is the same place, and is not looked up again.
    package static let sameMetres = 100.0

    /// Forgetting can be undone for this long; then the copy that Undo needs is erased too.
    package static let minutesToUndoForgetting = 10
}

extension Settings {
    package var recordsPlaces: Bool { self[.places] == "on" }
}

extension Place {
    var json: JSON {
        [
            "address": JSON(address), "town": JSON(town), "country": JSON(country), "pending": .bool(isPending),
            "latitude": position.map { .decimal(Decimal($0.latitude) / 1_000_000) } ?? .null,
            "longitude": position.map { .decimal(Decimal($0.longitude) / 1_000_000) } ?? .null,
        ]
    }
}
