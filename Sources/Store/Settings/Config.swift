import Core
import SQLite

/// Keeps the settings, and Outlay's own notes beside them.
package struct Config: Subject {
    package let transaction: Ledger

    /// Where a browser should go to reach this ledger, as far as is known.
    package var address: String? { settings[note: .servedAt] ?? settings[.url].nonEmpty }

    package func recordServing(at address: String) throws {
        try ledger.write { try store(address, as: Settings.Note.servedAt) }
    }

    /// Lets the first browser improve on a guess that the machine could not make, while nothing rests on it yet.
    func guessAgain(language: String, zone: String) throws {
        guard settings[note: .isUnguessed] != nil, try !database.exists("SELECT 1 FROM change") else { return }
        if try FirstRun(ledger: ledger).guess(locale: language, zone: zone) {
            try store(nil, as: Settings.Note.isUnguessed)
        }
    }

    /// Writes a setting or a note; nil removes it.
    package func store(_ value: String?, as key: some RawRepresentable<String>) throws {
        if let value {
            try database.execute("INSERT OR REPLACE INTO setting VALUES (\(key.rawValue), \(value))")
        } else {
            try database.execute("DELETE FROM setting WHERE key = \(key.rawValue)")
        }
    }
}

extension Ledger {
    package var config: Config { Config(transaction: self) }
}
