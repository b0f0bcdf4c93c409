import Core
import Entries
import Foundation
import Reports
import SQLite
import Store
import Zip

/// A backup: a zip of `ledger.sqlite`, `entries.csv`, `manifest.json` and perhaps the attachments.
package struct Archive {
    /// Why a file cannot be restored.
    package enum Flaw: Sendable {
        case notAnArchive, foreign, tooLarge, noLedger, damagedLedger, alteredLedger
    }

    package static let maximumUnpackedBytes = 8 << 30
    package static let tableName = "entries.csv"
    private static let ledgerName = "ledger.sqlite"
    private static let manifestName = "manifest.json"
    private static let format = "outlay-backup"

    private let zip: ZipReader
    /// When it was made, as its manifest says.
    package let made: String
    /// The number of the last change that it holds; 0 if its manifest does not say.
    package let lastChange: Int

    /// Refuses anything but a backup that this Outlay can read.
    package init(path: String) throws {
        guard FileManager.default.isReadableFile(atPath: path) else {
            throw Problem(.unreadableFile(path: path))
        }
        guard let zip = ZipReader(path: path) else { throw Self.refusal(.notAnArchive) }
        guard zip.size(of: Self.manifestName) ?? .max < 1 << 16, let size = zip.size(of: Self.ledgerName),
            let manifest = try? JSON(parsing: zip.contents(of: Self.manifestName)),
            manifest["format"].scalar == Self.format
        else { throw Self.refusal(.foreign) }
        guard manifest["version"] == JSON(1) else { throw Self.newer }
        guard max(size, zip.size(of: Self.tableName) ?? 0) <= Self.maximumUnpackedBytes else {
            throw Self.refusal(.tooLarge)
        }
        self.zip = zip
        lastChange = manifest["change"].int ?? 0
        made = manifest["made"].scalar?.oneLine.shortened(to: 30) ?? ""
    }

    /// Snapshots a ledger, checks the snapshot, and reads the archive back before it takes its place.
    ///
    /// - Parameter worksBeside: Whether the work is done beside the archive, and not in the data folder.
    /// - Returns: The number of the last change that it holds.
    @discardableResult
    static func write(_ ledger: Ledger, to path: String, worksBeside: Bool = false, withAttachments: Bool = false)
        throws -> Int
    {
        let work = try worksBeside ? Workspace(beside: path) : Workspace(in: ledger.folder)
        let reading = try worksBeside ? Workspace(beside: path) : Workspace(in: ledger.folder)
        defer { withExtendedLifetime((work, reading)) {} }
        let members = [manifestName, tableName, ledgerName].map { (name: $0, path: "\(work.path)/\($0)") }
        let sequence = try Ledger.explainingFailures(in: ledger.folder) {
            try snapshot(ledger.folder, to: members[2].path)
            // The CSV comes from a second copy, which can be migrated while the archive keeps the ledger as it was.
            try SafeFile.copy(members[2].path, to: "\(reading.path)/\(ledgerName)")
            let copy = try Ledger(scratchCopyIn: DataFolder(path: reading.path), surroundings: ledger.surroundings)
            try SafeFile.write(to: members[1].path) { append in
                try copy.export.write(Filter(), as: .csv) { try append(Data($0.utf8)) }
            }
            let manifest: JSON = [
                "format": JSON(format), "version": JSON(1), "made": JSON(ledger.now.formatted(.iso8601)),
                "outlay": JSON(outlayVersion),
                "entries": JSON(try copy.reports.totals(Filter()).count),
                "change": JSON(try copy.changes.latest()),
            ]
            try SafeFile.write(to: members[0].path) { try $0(Data(manifest.text.utf8)) }
            return try copy.changes.latest()
        }
        let files = AttachedFiles(in: ledger.folder)
        let hashes = withAttachments ? try ledger.attachments.hashes().filter(files.has) : []
        let attached = hashes.map { (name: "\(AttachedFiles.folderName)/\($0)", path: "\(files.path)/\($0)") }
        try ZipWriter.write(members + attached, to: "\(work.path)/backup.zip")
        try Archive(path: "\(work.path)/backup.zip").verify()
        try SafeFile.copy("\(work.path)/backup.zip", to: path)
        return sequence
    }

    package func extractTable(to path: String) throws {
        try SafeFile.write(to: path) { try zip.read(Self.tableName, $0) }
    }

    /// Nil if it does not hold that one.
    func attachment(_ hash: String) throws -> Data? {
        let name = "\(AttachedFiles.folderName)/\(hash)"
        return zip.size(of: name) ?? .max <= Document.maximumBytes ? try zip.contents(of: name) : nil
    }

    /// Its ledger, checked and brought up to date.
    func unpack(into work: Workspace, surroundings: Surroundings) throws -> Ledger {
        try verify()
        let folder = DataFolder(path: work.path)
        try SafeFile.write(to: folder.ledgerFile) { try zip.read(Self.ledgerName, $0) }
        do {
            let database = try Database(path: folder.ledgerFile)
            let version = try database.int("PRAGMA user_version") ?? 0
            guard try database.int("PRAGMA application_id") == Schema.applicationID, version > 0 else {
                throw Self.refusal(.noLedger)
            }
            guard version <= Schema.migrations.count else { throw Self.newer }
            guard try database.faults().isEmpty else { throw Self.refusal(.damagedLedger) }
            return try Ledger(scratchCopyIn: folder, surroundings: surroundings)
        } catch is DatabaseError {
            throw Self.refusal(.damagedLedger)
        }
    }

    static func refusal(_ flaw: Flaw) -> Problem {
        Problem(.refused(flaw))
    }

    private static let newer = Problem(.newerBackup)

    private func verify() throws {
        for name in [Self.tableName, Self.ledgerName] { try zip.read(name) { _ in } }
    }

    /// It has a connection of its own, so that it works while the ledger's holds the write lock.
    private static func snapshot(_ folder: DataFolder, to path: String) throws {
        try Database(path: folder.ledgerFile).snapshot(to: path)
        let copy = try Database(path: path)
        if let fault = try copy.faults().first {
            throw Problem(.damagedLedger(fault: fault), reason: .damaged)
        }
        // A pairing code is short enough to be found from its hash.
        try copy.execute("DELETE FROM pairing_code")
    }
}
