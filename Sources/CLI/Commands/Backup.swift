import Core
import Foundation
import Safekeeping
import Services
import Store
import Wording

extension Command {
    static let backup = Command(
        name: "backup", summary: "Write the whole ledger to one archive",
        usage: ["backup FILE [--encrypt]", "backup", "backup --list"],
        options: [
            Option("list", nil, "List the automatic backups"),
            Option("encrypt", nil, "Encrypt FILE with age, under a passphrase from standard input"),
        ],
        details: """
            It is safe while the server runs. With no FILE it makes one of the automatic backups now, and copies it to
            the folder or rclone remote of `outlay config set backup-to`.
            """,
        doing: "Backing up"
    ) { invocation in
        if !invocation.words.isEmpty || invocation.has("encrypt") { try invocation.expect("FILE") }
        guard !invocation.has("list") else { return try invocation.read { listBackups(of: $0, invocation) } }
        let pool = try invocation.openPool()
        let path = try pool.borrow { ledger in
            guard let path = invocation.words.first else { return try ledger.backups.make() }
            if invocation.has("encrypt") {
                try EncryptedBackup(passphrase: newPassphrase(invocation)).write(ledger, to: path)
            } else {
                try ledger.backups.write(to: path)
            }
            return path
        }
        invocation.say("Backed up to \(path).", json: ["file": JSON(path)])
        guard invocation.words.isEmpty else { return }
        try pool.write { try $0.jobs.hurry([.copy]) }
        let tally = try JobRunner(pool: pool, network: Network(variables: invocation.surroundings.variables)).runDue([
            .copy
        ])
        if let error = tally.errors.first { throw Problem("\(error) The copy will be tried again.") }
    }

    static let restore = Command(
        name: "restore", summary: "Put a backup in the ledger's place",
        usage: ["restore FILE", "restore FOLDER", "restore REMOTE:PATH"],
        details: """
            Of a folder or an rclone remote it takes the newest daily backup. The archive is checked first, and the
            present ledger is set aside as a backup of its own. It is safe while the server runs. An encrypted
            backup's passphrase is read from standard input.
            """,
        doing: "Restoring"
    ) { invocation in
        let store = BackupStore(try invocation.expect("FILE")[0], variables: invocation.surroundings.variables)
        try invocation.folder.make()
        let work = try Workspace(in: invocation.folder)
        defer { withExtendedLifetime(work) {} }
        let surroundings = invocation.surroundings
        let today = surroundings.today ?? Day(surroundings.now(), in: surroundings.timeZone())
        var path = try store.fetch(into: work, today: today)
        if EncryptedBackup.isAt(path) {
            path = try EncryptedBackup(passphrase: invocation.secret("backup's passphrase")).open(path, in: work)
        }
        let done = try Restore(from: path, into: invocation.folder, surroundings: surroundings)
        if done.missingAttachments > 0 { invocation.console.writeError(done.missingLine + "\n") }
        invocation.say(
            done.message,
            json: ["entries": JSON(done.entries), "made": JSON(done.made), "set_aside": JSON(done.setAside)])
    }

    static let check = Command(
        name: "check", summary: "Verify the file, and that derived figures agree with the entries",
        usage: ["check [--rebuild]"],
        options: [Option("rebuild", nil, "Work the derived figures out afresh")],
        doing: "Checking"
    ) { invocation in
        try invocation.expect()
        let ledger = try invocation.openLedger()
        let found = try ledger.check.run(rebuilding: invocation.has("rebuild"))
        let advice = try ledger.words.advice(on: found)
        let isInStep = found.stale.isEmpty || invocation.has("rebuild")
        let isSound = found.damage.isEmpty && advice.isEmpty && isInStep
        if isSound || invocation.has("json") {
            invocation.say(
                found.stale.isEmpty ? "The ledger is sound." : "Rebuilt \(found.staleCounts.listed()).",
                json: [
                    "ok": .bool(isSound),
                    "problems": .array((found.damage + found.staleCounts + advice).map { JSON($0) }),
                ])
        }
        guard found.damage.isEmpty else {
            throw Problem(
                """
                The file is damaged: \(found.damage.prefix(3).joined(separator: "; ").oneLine). Bring back a backup \
                with `outlay restore`.
                """)
        }
        guard advice.isEmpty else { throw Problem(advice.joined(separator: " ")) }
        guard isInStep else {
            throw Problem(
                "These disagree with the entries: \(found.staleCounts.listed()). Run `outlay check --rebuild`.")
        }
    }

    /// What is typed unseen is asked for twice, since a slip would lock the backup for good.
    private static func newPassphrase(_ invocation: Invocation) throws -> String {
        let passphrase = try invocation.secret("passphrase")
        guard invocation.console.askUnseen != nil else { return passphrase }
        guard try invocation.secret("passphrase again") == passphrase else {
            throw Problem("The two passphrases differ, so no backup was made. Try again.")
        }
        return passphrase
    }

    private static func listBackups(of ledger: Ledger, _ invocation: Invocation) {
        let paths = ledger.folder.backups().map { "\(ledger.folder.backupsFolder)/\($0.text)" }
        invocation.say(
            ([ledger.words.lastBackup] + paths).joined(separator: "\n"),
            json: .array(paths.map { ["file": JSON($0)] }))
    }
}
