import Core
import Foundation

/// What is known of the automatic backups. It is kept beside them, so that a restore does not rewind it.
package struct BackupStatus: Codable, Sendable {
    /// The number of the last change that the last good backup holds.
    var sequence = 0
    /// That backup's name.
    var latest = ""
    /// The last backup that was copied, and where to.
    package var copied = ""
    package var copiedTo = ""

    package static func update(in folder: DataFolder, _ alter: (inout BackupStatus) -> Void) throws {
        let lock = open(folder.backupsFolder, O_RDONLY | O_CLOEXEC)
        defer { close(lock) }
        flock(lock, LOCK_EX)
        var status = folder.backupStatus
        alter(&status)
        try SafeFile.write(to: "\(folder.backupsFolder)/status.json") { try $0(JSONEncoder().encode(status)) }
    }
}

extension DataFolder {
    package var backupsFolder: String { "\(path)/backups" }

    /// The newest first.
    package func backups() -> [BackupName] {
        ((try? FileManager.default.contentsOfDirectory(atPath: backupsFolder)) ?? []).compactMap(BackupName.init)
            .sorted(by: >)
    }

    var backupStatus: BackupStatus {
        FileManager.default.contents(atPath: "\(backupsFolder)/status.json").flatMap {
            try? JSONDecoder().decode(BackupStatus.self, from: $0)
        } ?? BackupStatus()
    }
}

extension Ledger {
    private static let idleSeconds = 300
    private static let daysUntilAlarm = 2

    /// The regular backup that was made last, whatever the clock said then.
    package var latestBackup: BackupName? {
        let own = folder.backups().filter { $0.before == nil && $0.ledgerID == settings.ledgerID }
        let latest = folder.backupStatus.latest
        return own.first { $0.text == latest } ?? own.first
    }

    /// Writes one archive. It replaces an earlier backup at that path, but never any other file.
    package func backUp(to path: String) throws {
        let found = try? FileManager.default.attributesOfItem(atPath: path)
        let isFile = found?[.type] as? FileAttributeType == .typeRegular
        guard found == nil || (isFile && (found?[.size] as? Int == 0 || (try? Archive(path: path)) != nil)) else {
            throw Problem("\(path) exists and is not a backup. Choose another name.", reason: .conflict)
        }
        do {
            try Archive.write(self, to: path)
        } catch let problem as Problem where problem.reason == .unavailable {
            // The ledger's own disk may be full or read-only, which is just when a backup is wanted.
            try Archive.write(self, to: path, worksBeside: true)
        }
    }

    /// Makes a backup in the data folder, and thins those that are there.
    ///
    /// - Parameter event: What is about to happen, if this is not a regular backup.
    @discardableResult
    package func backUp(before event: String? = nil) throws -> String {
        // Before a migration the settings have not been read.
        let stored = try Settings(in: database)
        let zone = TimeZone.named(stored[.timezone]) ?? .gmt
        let stamp =
            "\(surroundings.today ?? Day(now, in: zone))-\(TimeOfDay(now, in: zone).description.filter(\.isNumber))"
        let directory = try folder.subfolder("backups")
        let second = now.milliseconds / 1000 % 60
        let paths = (second..<100).map {
            "\(directory)/outlay-\(stamp)\($0.padded(to: 2))-\(stored.ledgerID)\(event.map { "-before-\($0)" } ?? "").zip"
        }
        // Within one second, each takes the name after the last one's.
        let path = paths[
            min(paths.count - 1, paths.lastIndex(where: FileManager.default.fileExists).map { $0 + 1 } ?? 0)]
        SafeFile.clearLeftovers(in: directory)
        let sequence = try Archive.write(self, to: path)
        if event == nil {
            try BackupStatus.update(in: folder) {
                $0.sequence = sequence
                $0.latest = URL(filePath: path).lastPathComponent
            }
        }
        for old in BackupName.surplus(among: folder.backups(), of: stored.ledgerID) where !path.hasSuffix(old.text) {
            unlink("\(directory)/\(old.text)")
        }
        return path
    }

    /// Once on each day that finds a change, when the ledger has been left alone for five minutes.
    func wantsBackup() throws -> Bool {
        let last = try database.first("SELECT sequence, at FROM change ORDER BY sequence DESC LIMIT 1") {
            (sequence: $0.int(0), at: $0.int(1))
        }
        guard let last, now.milliseconds - last.at >= Self.idleSeconds * 1000 else { return false }
        return latestBackup.map { $0.day != today && last.sequence != folder.backupStatus.sequence } ?? true
    }

    func wantsCopy() -> Bool {
        guard !settings[.backupTo].isEmpty, let latest = latestBackup else { return false }
        return (folder.backupStatus.copied, folder.backupStatus.copiedTo) != (latest.text, settings[.backupTo])
    }

    package func areBackupsFailing() throws -> Bool {
        try database.exists(
            "SELECT 1 FROM job WHERE kind IN ('backup', 'copy') AND failing_since <= \(today - Self.daysUntilAlarm)")
    }

    /// `Today, 14:05`.
    package func moment(of backup: BackupName) -> String { "\(formats.day(backup.day)), \(backup.time)" }

    /// The last good backup and where it went, in a line.
    package var backupLine: String {
        guard let latest = latestBackup else { return "No backup yet" }
        let status = folder.backupStatus
        guard let copy = BackupName(status.copied), status.copiedTo == settings[.backupTo] else {
            return "\(moment(of: latest)), on the server only"
        }
        return copy == latest
            ? "\(moment(of: latest)), copied to \(status.copiedTo)"
            : "\(moment(of: latest)); last copied to \(status.copiedTo): \(moment(of: copy))"
    }
}
