import Core
import Foundation
import SQLite
import Store

private let idleSeconds = 300
private let daysUntilAlarm = 2

/// The automatic backups in the data folder, and those that the user asks for.
package struct Backups: Subject {
    package let transaction: Ledger

    /// The regular backup that was made last, whatever the clock said then.
    package var latest: BackupName? {
        let own = ledger.folder.backups().filter { $0.before == nil && $0.ledgerID == settings.ledgerID }
        let latest = ledger.folder.backupStatus.latest
        return own.first { $0.text == latest } ?? own.first
    }

    /// Writes one archive. It replaces an earlier backup at that path, but never any other file.
    package func write(to path: String, withAttachments: Bool = true) throws {
        let found = try? FileManager.default.attributesOfItem(atPath: path)
        let isFile = found?[.type] as? FileAttributeType == .typeRegular
        guard found == nil || (isFile && (found?[.size] as? Int == 0 || (try? Archive(path: path)) != nil)) else {
            throw Problem(.notABackup(path: path), reason: .conflict)
        }
        do {
            try Archive.write(ledger, to: path, withAttachments: withAttachments)
        } catch let problem as Problem where problem.reason == .unavailable {
            // The ledger's own disk may be full or read-only, which is just when a backup is wanted.
            try Archive.write(ledger, to: path, worksBeside: true, withAttachments: withAttachments)
        }
    }

    /// Makes a backup in the data folder, and thins those that are there. It shares the attachments beside it.
    ///
    /// - Parameter event: What is about to happen, if this is not a regular backup.
    @discardableResult
    package func make(before event: String? = nil) throws -> String {
        let stamp = "\(today)-\(TimeOfDay(now, in: timeZone).description.filter(\.isNumber))"
        let directory = try ledger.folder.subfolder("backups")
        let second = now.milliseconds / 1000 % 60
        let paths = (second..<100).map {
            "\(directory)/outlay-\(stamp)\($0.padded(to: 2))-\(settings.ledgerID)\(event.map { "-before-\($0)" } ?? "").zip"
        }
        // Within one second, each takes the name after the last one's.
        let path = paths[
            min(paths.count - 1, paths.lastIndex(where: FileManager.default.fileExists).map { $0 + 1 } ?? 0)]
        SafeFile.clearLeftovers(in: directory)
        let sequence = try Archive.write(ledger, to: path)
        if event == nil {
            try ledger.attachments.files.sweep(keeping: Set(ledger.attachments.hashes()))
            try BackupStatus.update(in: ledger.folder) {
                $0.sequence = sequence
                $0.latest = URL(filePath: path).lastPathComponent
            }
        }
        for old in BackupName.surplus(among: ledger.folder.backups(), of: settings.ledgerID)
        where !path.hasSuffix(old.text) {
            unlink("\(directory)/\(old.text)")
        }
        return path
    }

    /// Once on each day that finds a change, when the ledger has been left alone for five minutes.
    package func isDue() throws -> Bool {
        let last = try database.first("SELECT sequence, at FROM change ORDER BY sequence DESC LIMIT 1") {
            (sequence: $0.int(0), at: $0.int(1))
        }
        guard let last, now.milliseconds - last.at >= idleSeconds * 1000 else { return false }
        return latest.map { $0.day != today && last.sequence != ledger.folder.backupStatus.sequence } ?? true
    }

    package func isCopyDue() -> Bool {
        guard !settings[.backupTo].isEmpty, let latest = latest else { return false }
        return (ledger.folder.backupStatus.copied, ledger.folder.backupStatus.copiedTo) != (
            latest.text, settings[.backupTo]
        )
    }

    package func areFailing() throws -> Bool {
        try database.exists(
            "SELECT 1 FROM job WHERE kind IN ('backup', 'copy') AND failing_since <= \(today - daysUntilAlarm)")
    }

}

extension Ledger {
    package var backups: Backups { Backups(transaction: self) }
}
