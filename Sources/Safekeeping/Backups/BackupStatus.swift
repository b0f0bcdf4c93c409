import Core
import Foundation
import Store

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

    package var backupStatus: BackupStatus {
        FileManager.default.contents(atPath: "\(backupsFolder)/status.json").flatMap {
            try? JSONDecoder().decode(BackupStatus.self, from: $0)
        } ?? BackupStatus()
    }
}
