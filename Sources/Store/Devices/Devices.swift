import Core
import Foundation
import SQLite

/// What a token may do.
package enum Scope: String, CaseIterable, Sendable {
    case full, capture, totals
}

/// A paired browser, or a program with a token.
package struct Device: Sendable {
    package let id: Int
    package let name: String
    package let scope: Scope
    package let isBrowser: Bool
    package let lastSeen: Date?
    let timeZone: String?
    /// When it last sent something to be captured, and why the last that it sent was refused.
    package let deliveredAt: Date?
    package let lastError: String?
    /// Whether its browser has subscribed to Web Push.
    package let takesPush: Bool
    /// Its own in any ledger, unlike its id.
    package let key: String
    /// Whose it is; empty for nobody in particular.
    package let person: String

    package var json: JSON {
        [
            "id": JSON(id), "name": JSON(name), "scope": JSON(scope.rawValue), "browser": .bool(isBrowser),
            "last_seen": JSON(lastSeen?.formatted(.iso8601)), "person": JSON(person.nonEmpty),
        ]
    }
}

/// The browsers and programs that have access.
package struct Devices: Subject {
    package let transaction: Ledger

    package func all() throws -> [Device] { try all(where: "TRUE") }

    /// The device that a cookie or a token belongs to, unless it was revoked.
    package func device(withSecret secret: String) throws -> Device? {
        try all(where: "secret_hash = \(Secret.hash(secret))").first
    }

    /// - Returns: The secret, which is not stored and cannot be shown again.
    package func createToken(name: String, scope: Scope, isBrowser: Bool = false, person: String = "") throws -> String
    {
        let name = try Self.deviceName(name)
        let secret = Secret.token()
        return try ledger.write {
            try database.execute(
                """
                INSERT INTO device (name, scope, is_browser, secret_hash, created_at, person)
                VALUES (\(name), \(scope.rawValue), \(isBrowser), \(Secret.hash(secret)), \(now.milliseconds), \(person))
                """)
            return secret
        }
    }

    /// Signs a device out for good.
    package func revoke(deviceID: Int) throws {
        _ = try ledger.write { try database.execute("UPDATE device SET is_revoked = 1 WHERE id = \(deviceID)") }
    }

    package func rename(deviceID: Int, to name: String) throws {
        _ = try ledger.write {
            try database.execute("UPDATE device SET name = \(Self.deviceName(name)) WHERE id = \(deviceID)")
        }
    }

    package func setPerson(_ name: String, ofDevice id: Int) throws {
        try database.execute("UPDATE device SET person = \(name) WHERE id = \(id)")
    }

    /// - Returns: Whether it is the first.
    package func noteDelivery(by deviceID: Int) throws -> Bool {
        let isFirst = try database.exists("SELECT 1 FROM device WHERE id = \(deviceID) AND delivered_at IS NULL")
        try database.execute(
            "UPDATE device SET delivered_at = \(now.milliseconds), last_error = NULL WHERE id = \(deviceID)")
        return isFirst
    }

    /// It fails sooner than wait for another writer.
    package func noteError(_ error: String, of deviceID: Int) throws {
        _ = try database.waiting(milliseconds: 100) {
            try ledger.write { try database.execute("UPDATE device SET last_error = \(error) WHERE id = \(deviceID)") }
        }
    }

    package func setTakesPush(_ isOn: Bool, for device: Device) throws {
        _ = try ledger.write { try database.execute("UPDATE device SET takes_push = \(isOn) WHERE id = \(device.id)") }
    }

    /// Whether a visit has anything for `recordVisit` to store. Most have not, and so need no write.
    package func isNews(visitBy device: Device, zone: String?) -> Bool {
        let isLongAgo = device.lastSeen.map { now.timeIntervalSince($0) > 3600 } ?? true
        guard let zone else { return isLongAgo }
        return isLongAgo || zone != device.timeZone
            || (zone != settings[.timezone] && settings[note: .isZoneChosen] == nil)
    }

    /// "Today" follows the zone of the latest visit. A zone that a person set holds until a device reports a new one.
    ///
    /// - Parameter language: The browser's, as in `en-GB`.
    package func recordVisit(by device: Device, zone: String?, language: String) throws {
        try ledger.write {
            if let zone { try ledger.config.guessAgain(language: language, zone: zone) }
            try database.execute(
                """
                UPDATE device SET seen_at = \(now.milliseconds), time_zone = coalesce(\(zone), time_zone)
                WHERE id = \(device.id)
                """)
            guard let zone, zone != device.timeZone || settings[note: .isZoneChosen] == nil else { return }
            try ledger.config.store(zone, as: Setting.timezone)
            try ledger.config.store(nil, as: Settings.Note.isZoneChosen)
        }
    }

    private func all(where condition: SQL) throws -> [Device] {
        try database.rows(
            """
            SELECT id, name, scope, is_browser, seen_at, time_zone, delivered_at, last_error, secret_hash, takes_push, person
            FROM device
            WHERE is_revoked = 0 AND \(condition) ORDER BY id
            """
        ) { row in
            Device(
                id: row.int(0), name: row.text(1), scope: try row.choice(2), isBrowser: row.bool(3),
                lastSeen: row.optionalInt(4).map(Date.init(milliseconds:)), timeZone: row.optionalText(5),
                deliveredAt: row.optionalInt(6).map(Date.init(milliseconds:)), lastError: row.optionalText(7),
                takesPush: row.bool(9), key: String(row.text(8).prefix(12)), person: row.text(10))
        }
    }

    private static func deviceName(_ written: String) throws -> String {
        guard (1...60).contains(written.oneLine.unicodeScalars.count) else {
            throw Problem(.badDeviceName)
        }
        return written.oneLine
    }
}

extension Ledger {
    package var devices: Devices { Devices(transaction: self) }
}
