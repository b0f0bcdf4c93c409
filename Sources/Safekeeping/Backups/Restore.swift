import Core
import Foundation
import Reports
import SQLite
import Store

/// Puts a backup's ledger in the place of the present one.
///
/// The rows are swapped in one transaction rather than the file replaced, so a running server simply sees the change,
/// and nothing can be written between setting the present ledger aside and the swap.
package struct Restore {
    package let entries: Int
    package let made: String
    /// Where the ledger that was there has gone; nil if it was empty.
    package private(set) var setAside: String?
    /// Whether that ledger was damaged, and so moved as a file.
    package private(set) var wasDamaged = false
    /// How many attachments were neither in the backup, beside it nor here already.
    package private(set) var missingAttachments = 0

    package init(from path: String, into folder: DataFolder, surroundings: Surroundings, stop: Stop = Stop()) throws {
        let archive = try Archive(path: path)
        try folder.make()
        let work = try Workspace(in: folder)
        defer { withExtendedLifetime(work) {} }
        let restored = try stop.watching { try archive.unpack(into: work, surroundings: surroundings) }
        entries = try restored.reports.totals(Filter()).count
        made = archive.made
        let files = AttachedFiles(in: folder)
        let parent = URL(filePath: path).deletingLastPathComponent().path
        let beside = [parent, "\(parent)/.."].map { AttachedFiles(in: DataFolder(path: $0)) }
        for hash in try restored.attachments.hashes() where !files.isWhole(hash) {
            if let bytes = try archive.attachment(hash) ?? beside[0][hash] ?? beside[1][hash] { try files.keep(bytes) }
            if !files.isWhole(hash) { missingAttachments += 1 }
        }
        do {
            setAside = try Self.replaceContents(
                of: Ledger(folder: folder, surroundings: surroundings), with: restored, stop: stop)
        } catch let problem as Problem where problem.reason == .damaged {
            let revoked = Self.revokedDevices(inDamaged: folder, surroundings: surroundings)
            try restored.database.execute("UPDATE device SET is_revoked = 1 WHERE secret_hash IN \(list: revoked)")
            setAside = try Self.moveDamagedFiles(in: folder, at: surroundings.now())
            wasDamaged = true
            // The damaged files have gone, so it is too late to stop.
            _ = try Self.replaceContents(
                of: Ledger(folder: folder, surroundings: surroundings), with: restored, stop: Stop())
        }
        // The change numbers may have gone back, so they no longer show whether a backup is needed.
        try? BackupStatus.update(in: folder) { $0.sequence = -1 }
    }

    /// As far as the damaged file and the newest backup beside it can still tell.
    private static func revokedDevices(inDamaged folder: DataFolder, surroundings: Surroundings) -> [String] {
        func revoked(in database: Database) throws -> [String] {
            try database.rows("SELECT secret_hash FROM device WHERE is_revoked") { $0.text(0) }
        }
        let inBackup = try? folder.backups().first.map { newest in
            let work = try Workspace(in: folder)
            defer { withExtendedLifetime(work) {} }
            return try revoked(
                in: Archive(path: "\(folder.backupsFolder)/\(newest.text)").unpack(
                    into: work, surroundings: surroundings
                ).database)
        }
        return ((try? revoked(in: Database(path: folder.ledgerFile))) ?? []) + (inBackup ?? [])
    }

    private static func moveDamagedFiles(in folder: DataFolder, at moment: Date) throws -> String {
        let aside = try folder.subfolder("damaged-\(moment.milliseconds / 1000)")
        for ending in ["-wal", "-shm", ""]
        where rename(folder.ledgerFile + ending, "\(aside)/ledger.sqlite\(ending)") != 0 && errno != ENOENT {
            throw folder.cannotWrite(String(cString: strerror(errno)))
        }
        return aside
    }
}

extension Restore {
    /// - Returns: The backup that was made of what it held.
    private static func replaceContents(of ledger: Ledger, with other: Ledger, stop: Stop) throws -> String? {
        let database = ledger.database
        let layout: SQL = """
            SELECT name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%'
            AND name NOT LIKE 'entry_search_%' ORDER BY name
            """
        guard try database.rows(layout, \.values) == other.database.rows(layout, \.values) else {
            throw Archive.refusal(.alteredLedger)
        }
        try database.script("PRAGMA foreign_keys = OFF")
        try database.execute("ATTACH \(other.folder.ledgerFile) AS restored")
        func swap() throws -> String? {
            let settings = ledger.settings
            let lastChange = try ledger.changes.latest()
            let aside = lastChange > 0 ? try ledger.backups.make(before: "restore") : nil
            try database.script("CREATE TEMP TABLE present_device AS SELECT * FROM main.device")
            let tables = try database.rows(
                "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'entry_search%'"
            ) { $0.text(0) }
            for table in tables.filter({ $0 != "sqlite_sequence" }) + ["sqlite_sequence"] {
                try database.execute("DELETE FROM main.\(name: table)")
                try database.execute("INSERT INTO main.\(name: table) SELECT * FROM restored.\(name: table)")
            }
            try database.script(Self.carryOver)
            for setting in [Setting.backupTo, .sheetURL] where !settings[setting].isEmpty {
                try ledger.config.store(settings[setting], as: setting)
            }
            guard lastChange > 0 else { return nil }
            // Open screens and the next backup go by the number of the last change, so it must not go back.
            try database.execute(
                """
                INSERT INTO main.change (sequence, device_id, at, summary)
                SELECT max(\(lastChange), coalesce(max(sequence), 0)) + 1, \(Author.outlay.deviceID),
                    \(ledger.now.milliseconds), \(Outcome(.restored).stored) FROM main.change
                """)
            return aside
        }
        return try ledger.write { try stop.watching(swap) }
    }

    /// Revoked devices stay revoked and newer ones stay paired. The sheet is ahead of the backup, so it is sent afresh.
    private static let carryOver = """
        UPDATE main.device SET is_revoked = 1
            WHERE secret_hash IN (SELECT secret_hash FROM present_device WHERE is_revoked);
        INSERT INTO main.device (name, scope, is_browser, secret_hash, time_zone, created_at, seen_at, is_revoked)
            SELECT name, scope, is_browser, secret_hash, time_zone, created_at, seen_at, is_revoked FROM present_device
            WHERE secret_hash NOT IN (SELECT secret_hash FROM main.device);
        DELETE FROM main.job WHERE kind IN ('backup', 'copy', 'sheet');
        DELETE FROM main.setting WHERE key = '\(Settings.Note.sheetCursor.rawValue)';
        INSERT INTO main.entry_search (entry_search) VALUES ('rebuild');
        """
}
