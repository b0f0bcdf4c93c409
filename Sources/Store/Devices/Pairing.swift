import Core
import SQLite

/// A code that signs one browser in.
package struct PairingCode: Sendable {
    package static let minutesValid = 10
    /// With 40 bits to a code, this many wrong guesses a minute leave no real chance of finding one.
    static let failuresAllowedAMinute = 10

    /// `K7QM-2XWD`.
    package let text: String

    package func link(at address: String) -> String { "\(address)/pair?code=\(text)" }

    /// Forgives case, spaces, hyphens and the letters that look like digits.
    static func hash(_ typed: String) -> String {
        let lookalikes: [Character: Character] = ["O": "0", "I": "1", "L": "1"]
        return Secret.hash(
            String(typed.uppercased().filter { $0.isLetter || $0.isNumber }.map { lookalikes[$0] ?? $0 }))
    }
}

/// The one-time codes that sign browsers in.
package struct Pairing: Subject {
    package let transaction: Ledger

    package func createCode() throws -> PairingCode {
        let code = PairingCode(text: "\(Secret.code(length: 4))-\(Secret.code(length: 4))")
        let expiry = now.milliseconds + PairingCode.minutesValid * 60_000
        return try ledger.write {
            try database.execute("DELETE FROM pairing_code WHERE expires_at <= \(now.milliseconds)")
            try database.execute("INSERT INTO pairing_code VALUES (\(PairingCode.hash(code.text)), \(expiry))")
            return code
        }
    }

    /// Uses up a code, and returns the new device's secret.
    package func pair(code: String, deviceName: String) throws -> String {
        let secret: String? = try ledger.write {
            try database.execute("DELETE FROM pairing_failure WHERE at <= \(now.milliseconds - 60_000)")
            guard try database.int("SELECT count(*) FROM pairing_failure") ?? 0 < PairingCode.failuresAllowedAMinute
            else {
                throw Problem(.tooManyWrongCodes, reason: .tooMany)
            }
            let used = try database.execute(
                "DELETE FROM pairing_code WHERE hash = \(PairingCode.hash(code)) AND expires_at > \(now.milliseconds)")
            guard used == 1 else {
                try database.execute("INSERT INTO pairing_failure VALUES (\(now.milliseconds))")
                return nil
            }
            return try ledger.devices.createToken(name: deviceName, scope: .full, isBrowser: true)
        }
        guard let secret else {
            throw Problem(.wrongCode(minutesValid: PairingCode.minutesValid))
        }
        return secret
    }
}

extension Ledger {
    package var pairing: Pairing { Pairing(transaction: self) }
}
