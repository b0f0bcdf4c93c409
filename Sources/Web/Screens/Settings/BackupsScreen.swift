import Core
import Entries
import Foundation
import HTML
import HTTP
import Safekeeping
import Services
import Store
import Wording

/// The last good backup, where copies go, and the ways to download or restore one.
enum BackupsScreen {
    static let address = "/settings/backups"
    static let maximumUpload = 128 << 20
    static let routes =
        SettingsScreen.routes(at: address, saving: [.backupTo], page: page) + [
            Route(.post, "\(address)/now", access: .read) { visit in
                _ = try visit.ledger.folder.alone(in: .backup) { try visit.ledger.backups.make() }
                return .redirect(to: address)
            },
            Route(.get, "/api/v1/backup", download),
            Route(.post, "\(address)/encrypted", access: .read, downloadEncrypted),
            Route(.post, "\(address)/upload", bodyLimit: maximumUpload) { visit in
                try restore(visit) { work in
                    try SafeFile.write(to: "\(work.path)/sent.zip") {
                        try $0(visit.request.parts?["file"]?.bytes ?? Data())
                    }
                    guard EncryptedBackup.isAt("\(work.path)/sent.zip") else { return "\(work.path)/sent.zip" }
                    return try EncryptedBackup(passphrase: visit.form["passphrase"]?.trimmed ?? "").open(
                        "\(work.path)/sent.zip", in: work)
                }
            },
            Route(.post, "\(address)/{id}/restore") { visit in
                guard let name = BackupName(visit.id) else { throw Refusal.noSuchPage }
                return try restore(visit) { _ in "\(visit.ledger.folder.backupsFolder)/\(name.text)" }
            },
        ]

    @Sendable
    private static func download(_ visit: Visit) throws -> Response {
        try download(visit, ending: "zip", type: "application/zip", writing: visit.ledger.backups.write)
    }

    @Sendable
    private static func downloadEncrypted(_ visit: Visit) throws -> Response {
        do {
            guard visit.form["passphrase"] == visit.form["again"] else {
                throw Problem(tr("The two passphrases differ. Type them again."))
            }
            let backup = try EncryptedBackup(passphrase: visit.form["passphrase"]?.trimmed ?? "")
            return try download(visit, ending: "zip.age", type: "application/octet-stream") {
                try backup.write(visit.ledger, to: $0, withAttachments: $1)
            }
        } catch let problem as Problem {
            return try page(visit, problem: problem)
        }
    }

    private static func download(
        _ visit: Visit, ending: String, type: String, writing: (_ path: String, _ withAttachments: Bool) throws -> Void
    ) throws -> Response {
        let work = try Workspace(in: visit.ledger.folder)
        defer { withExtendedLifetime(work) {} }
        let path = "\(work.path)/backup"
        try visit.ledger.folder.alone(in: .backup) { try writing(path, fitsAttachments(of: visit.ledger)) }
        return Response(type: type, body: try Data(contentsOf: URL(filePath: path))).saved(
            as: "outlay-\(visit.ledger.today).\(ending)")
    }

    /// A download is held in memory, and must be small enough to upload again.
    private static func fitsAttachments(of ledger: Ledger) throws -> Bool {
        try ledger.attachments.totalSize() <= maximumUpload / 2
    }

    private static func restore(_ visit: Visit, from file: (Workspace) throws -> String) throws -> Response {
        let ledger = visit.ledger
        let secret = visit.gate.cookieSecret(for: ledger)
        let work = try Workspace(in: ledger.folder)
        defer { withExtendedLifetime(work) {} }
        do {
            let done = try Stopping.offered(to: visit) {
                try Restore(from: file(work), into: ledger.folder, surroundings: ledger.surroundings, stop: $0)
            }
            let before = done.setAside.flatMap { BackupName(URL(filePath: $0).lastPathComponent) }
            let response = Page.plain(title: tr("Restored"), status: 200) {
                h1 { tr("Restored") }
                p(.class("muted")) {
                    tr("\(done.entries.counted("entry", "entries")), from the backup of \(done.made.prefix(10)).")
                }
                if done.missingAttachments > 0 { p(.class("attention")) { done.missingLine } }
                a(.class("button"), .href("/")) { tr("Go to Home") }
                if let before {
                    actionButton(tr("Undo"), to: "\(address)/\(before.text)/restore", class: "button quiet")
                }
            }
            // Another ledger's cookie has another name.
            return try ledger.read {
                secret == nil ? response : response.with("Set-Cookie", visit.gate.cookie(holding: secret, for: ledger))
            }
        } catch let problem as Problem {
            return try page(visit, problem: problem)
        }
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let ledger = visit.ledger
        return try SettingsScreen.subpage(tr("Backups"), visit, problem: problem) {
            p(.class("aside")) {
                tr(
                    """
                    One is made on each day that brings a change. \
                    \(ledger.backups.latest == nil ? "" : tr("Last good backup: "))\(ledger.words.lastBackup).
                    """)
            }
            try SettingsScreen.jobsLine([.backup, .copy], visit)
            div(.class("pair")) {
                actionButton(tr("Back up now"), to: "\(address)/now", class: "button quiet")
                a(.class("button quiet"), .href("/api/v1/backup"), .flag("download")) { tr("Download") }
            }
            if try !fitsAttachments(of: ledger) {
                p(.class("aside attention")) {
                    tr("Your attachments are too large for a download, and are left out of it. Copies have them.")
                }
            }
            form(.class("stack apart"), .post(to: address)) {
                SettingsScreen.addressField(
                    .backupTo, visit, hint: tr("A folder on the server, or an rclone remote such as dropbox:Outlay."))
                button(.class("button")) { tr("Save") }
            }
            details(.class("more-options")) {
                summary(.class("link")) { tr("Download with a passphrase") }
                form(.class("stack"), .post(to: "\(address)/encrypted")) {
                    textField(
                        tr("Passphrase"), name: "passphrase", value: nil,
                        hint: tr("Without it nobody can open the backup, not even you."), .type("password"))
                    textField(tr("The same again"), name: "again", value: nil, .type("password"))
                    button(.class("button quiet")) { tr("Encrypt and download") }
                }
            }
            details(.class("more-options")) {
                summary(.class("link")) { tr("Restore a backup") }
                fileDrop(
                    tr("Choose a backup to restore"), detail: tr("What is here now is set aside first"),
                    to: "\(address)/upload", Stopping.shown(as: tr("Restoring")),
                    before: textField(
                        tr("Its passphrase, if it has one"), name: "passphrase", value: nil, .type("password")))
                for backup in ledger.folder.backups() {
                    div(.class("row")) {
                        lines(
                            ledger.words.moment(of: backup),
                            backup.before.map {
                                $0 == "restore" ? tr("Before the restore") : tr("Before the update")
                            } ?? "")
                        form(.post(to: "\(address)/\(backup.text)/restore"), Stopping.shown(as: tr("Restoring"))) {
                            button(.class("link"), .label(tr("Restore \(ledger.words.moment(of: backup))"))) {
                                tr("Restore")
                            }
                        }
                    }
                }
            }
        }
    }
}
