import Core
import Foundation
import Reports
import Safekeeping
import Store
import Wording

/// Where copies of backups go: a folder, or a remote that `rclone` knows.
package struct BackupStore {
    private let address: String
    private let variables: [String: String]
    private var isRemote: Bool { address.isRcloneRemote }

    /// Less than a job's lease.
    private static let seconds = 280.0

    package init(_ address: String, variables: [String: String]) {
        self.address = address
        self.variables = variables
    }

    /// Copies the latest backup, puts its CSV beside it, and thins the older ones.
    static func run(_ job: Job, in pool: LedgerPool) throws {
        let (address, latest, isEmpty) = try pool.read {
            ($0.settings[.backupTo], $0.backups.latest, try $0.reports.span() == nil)
        }
        let folder = pool.folder.backupsFolder
        if let latest, !address.isEmpty {
            let store = BackupStore(address, variables: pool.surroundings.variables)
            let work = try Workspace(in: pool.folder)
            defer { withExtendedLifetime(work) {} }
            try Archive(path: "\(folder)/\(latest.text)").extractTable(to: "\(work.path)/table")
            try store.putNew(AttachedFiles(in: pool.folder))
            try store.put("\(folder)/\(latest.text)", as: latest.text)
            let there = try store.backups()
            // A new machine's empty ledger must not blank the table of the one that is about to be restored.
            if !isEmpty || there.allSatisfy({ $0.ledgerID == latest.ledgerID }) {
                try store.put("\(work.path)/table", as: Archive.tableName)
            }
            try BackupStatus.update(in: pool.folder) {
                $0.copied = latest.text
                $0.copiedTo = address
            }
            for old in BackupName.surplus(among: there, of: latest.ledgerID) {
                try store.remove(old.text)
            }
        }
        try pool.write { try $0.jobs.finish(job) }
    }

    /// The newest first.
    package func backups() throws -> [BackupName] {
        let names =
            try isRemote
            ? rclone("lsf", "--files-only", address).split(whereSeparator: \.isNewline).map(String.init)
            : FileManager.default.contentsOfDirectory(atPath: address)
        return names.compactMap(BackupName.init).sorted(by: >)
    }

    /// The path of a local copy of the backup that the address names, or of the newest there.
    package func fetch(into work: Workspace, today: Day) throws -> String {
        var isFolder: ObjCBool = false
        let isLocal = FileManager.default.fileExists(atPath: address, isDirectory: &isFolder)
        guard isFolder.boolValue || (isRemote && !isLocal) else { return address }
        let sources =
            try isLocal || !address.hasSuffix(".zip") ? newest(by: today).map { path(of: $0.text) } : [address]
        let copies = try sources.enumerated().map { number, source in
            guard !isLocal else { return source }
            try rclone("copyto", source, "\(work.path)/\(number).zip")
            return "\(work.path)/\(number).zip"
        }
        if !isLocal, !address.hasSuffix(".zip"),
            try rclone("lsf", "--dirs-only", address).contains(AttachedFiles.folderName)
        {
            try rclone("copy", path(of: AttachedFiles.folderName), "\(work.path)/\(AttachedFiles.folderName)")
        }
        guard copies.count > 1 else { return copies[0] }
        return try copies[Archive(path: copies[1]).lastChange > Archive(path: copies[0]).lastChange ? 1 : 0]
    }

    /// The one with the latest date; and, if only a wrong clock can have given it that, the latest that is not ahead.
    private func newest(by today: Day) throws -> [BackupName] {
        let regular = try backups().filter { $0.before == nil }
        var ledgers = Set<String>()
        let newestOfEach = regular.filter { ledgers.insert($0.ledgerID).inserted }
        guard newestOfEach.count <= 1 else {
            let paths = newestOfEach.map { path(of: $0.text) }.listed(with: "or")
            throw Problem(
                "\(address) holds backups of \(ledgers.count) ledgers. Name the one to restore: \(paths).",
                reason: .ambiguous)
        }
        guard let newest = regular.first else {
            throw Problem(
                "There is no backup in \(address). Name the folder that the copies went to.", reason: .notFound)
        }
        return newest.day > today ? [newest] + regular.filter { $0.day <= today }.prefix(1) : [newest]
    }

    /// A file gets its name only once it is whole.
    private func put(_ file: String, as name: String) throws {
        guard isRemote else {
            // Only the last folder is made, so that a disk that is not mounted is an error.
            mkdir(address, 0o700)
            return try SafeFile.copy(file, to: path(of: name))
        }
        try rclone("copyto", "--ignore-times", file, path(of: "outlay.partial"))
        try rclone("moveto", "--ignore-times", path(of: "outlay.partial"), path(of: name))
    }

    /// Attachments never change, so each is copied once.
    private func putNew(_ files: AttachedFiles) throws {
        guard !files.hashes.isEmpty else { return }
        let target = path(of: AttachedFiles.folderName)
        guard !isRemote else {
            try rclone("copy", "--size-only", "--exclude", "*.partial", files.path, target)
            return
        }
        for folder in [address, target] { mkdir(folder, 0o700) }
        for hash in files.hashes where !FileManager.default.fileExists(atPath: "\(target)/\(hash)") {
            try SafeFile.copy("\(files.path)/\(hash)", to: "\(target)/\(hash)")
        }
    }

    private func remove(_ name: String) throws {
        if isRemote { try rclone("deletefile", path(of: name)) } else { unlink(path(of: name)) }
    }

    private func path(of name: String) -> String {
        address + (address.hasSuffix(":") || address.hasSuffix("/") ? "" : "/") + name
    }

    @discardableResult
    private func rclone(_ arguments: String...) throws -> String {
        guard let program = Subprocess.path(of: "rclone", variables: variables) else {
            throw ServiceFailure("rclone is not installed. Install it, or copy backups to a folder.")
        }
        var options = [
            "--ask-password=false", "--contimeout", "20s", "--timeout", "60s", "--retries", "1", "--low-level-retries",
            "2",
        ]
        // A connection from loopback can reach nothing else.
        if Network(variables: variables).isOffline { options += ["--bind", "127.0.0.1"] }
        guard let done = try Subprocess(program, arguments + options, variables: variables, seconds: Self.seconds)
        else {
            throw ServiceFailure("rclone did not finish with \(address) in time.")
        }
        guard done.status == 0 else {
            // Its own words may hold an address with a password in it, so they are not kept.
            let cause =
                if done.errors.contains("didn't find section") {
                    "it has no such remote"
                } else if [3, 4].contains(done.status) {
                    "nothing is there"
                } else {
                    "exit status \(done.status)"
                }
            throw ServiceFailure("rclone failed with \(address) (\(cause)). Run `rclone lsf \(address)` to see why.")
        }
        return done.output
    }
}
