import Core
import Foundation
import Safekeeping
import Store
import Wording

/// A backup under a passphrase. The program `age` does the work, and opens it without Outlay too.
package struct EncryptedBackup {
    private static let heading = Data("age-encryption.org/".utf8)
    private static let longestPassphrase = 500
    private static let seconds = 3600.0

    private let passphrase: String

    package init(passphrase: String) throws {
        let isTypable = !passphrase.utf8.contains { $0 < 32 || $0 == 127 }
        guard isTypable, (1...Self.longestPassphrase).contains(passphrase.utf8.count) else {
            throw Problem(tr("Give the backup's passphrase: one line of up to \(Self.longestPassphrase) bytes."))
        }
        self.passphrase = passphrase
    }

    package static func isAt(_ path: String) -> Bool {
        (try? FileHandle(forReadingAtPath: path)?.read(upToCount: heading.count)) == heading
    }

    /// It replaces an earlier backup with the same passphrase, but never any other file.
    package func write(_ ledger: Ledger, to path: String, withAttachments: Bool = true) throws {
        let work = try Workspace(in: ledger.folder)
        defer { withExtendedLifetime(work) {} }
        if FileManager.default.fileExists(atPath: path), try !isOwn(path, in: work) {
            throw Problem(
                tr("\(path) exists and is not a backup with that passphrase. Choose another name."), reason: .conflict)
        }
        let plain = "\(work.path)/plain.zip"
        let sealed = "\(work.path)/sealed.age"
        try ledger.backups.write(to: plain, withAttachments: withAttachments)
        guard try age(["--passphrase", "--output", sealed, "--", plain]).status == 0 else {
            throw Problem(tr("The backup could not be encrypted. Check that the disk has space."), reason: .unavailable)
        }
        try SafeFile.copy(sealed, to: path)
    }

    private func isOwn(_ path: String, in work: Workspace) throws -> Bool {
        do {
            let plain = try open(path, in: work)
            return (try? Archive(path: plain)) != nil
        } catch let problem as Problem where problem.reason != .unavailable {
            return false
        }
    }

    /// - Returns: The path of a plain copy.
    package func open(_ path: String, in work: Workspace) throws -> String {
        let plain = "\(work.path)/opened.zip"
        let done = try age(["--decrypt", "--output", plain, "--", path])
        guard done.status != 0 else { return plain }
        throw Problem(
            done.errors.contains("incorrect passphrase")
                ? tr("That is not the backup's passphrase. Nothing was changed.")
                : tr("The encrypted backup is damaged, or the disk is full. Nothing was changed."))
    }

    /// `age` takes a passphrase only from a terminal, and twice when it encrypts, so it is given one with that typed in.
    private func age(_ words: [String]) throws -> Subprocess {
        var keyboard: Int32 = -1
        var terminal: Int32 = -1
        guard openpty(&keyboard, &terminal, nil, nil, nil) == 0 else {
            throw Problem(tr("age could not be run: \(String(cString: strerror(errno)))."), reason: .unavailable)
        }
        defer { for descriptor in [keyboard, terminal] { close(descriptor) } }
        try FileHandle(fileDescriptor: keyboard).write(contentsOf: Data("\(passphrase)\n\(passphrase)\n".utf8))
        let done = try Child.detached.run(
            ["age"] + words, input: .file(FileHandle(fileDescriptor: terminal)), seconds: Self.seconds)
        guard let done else {
            throw Problem(tr("age did not finish within an hour. Nothing was changed."), reason: .unavailable)
        }
        guard done.status != Tool.statusIfMissing else {
            throw Problem(
                tr("An encrypted backup needs the program age. Install it, then try again."), reason: .unavailable)
        }
        return done
    }
}
