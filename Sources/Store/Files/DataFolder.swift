import Core
import Foundation

/// The folder that holds a ledger.
package struct DataFolder: Sendable {
    package let path: String

    package init(path: String) { self.path = path }

    /// `$OUTLAY_DATA`, or the platform's usual place.
    package init(variables: [String: String]) {
        let home = variables["HOME"]?.nonEmpty ?? NSHomeDirectory()
        #if os(macOS)
            let usual = "\(home)/Library/Application Support/Outlay"
        #else
            let usual = "\(variables["XDG_DATA_HOME"]?.nonEmpty ?? "\(home)/.local/share")/outlay"
        #endif
        path = variables["OUTLAY_DATA"]?.nonEmpty ?? usual
    }

    package var ledgerFile: String { "\(path)/ledger.sqlite" }

    /// What tells the ledger's file from another that takes its place, and its size; nil if there is none.
    var file: (number: UInt64, size: Int)? {
        var facts = stat()
        return stat(ledgerFile, &facts) == 0 ? (UInt64(facts.st_ino), Int(facts.st_size)) : nil
    }

    /// Makes the folder, for its owner alone.
    package func make() throws {
        do {
            if !FileManager.default.fileExists(atPath: path) {
                try FileManager.default.createDirectory(
                    atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
            }
        } catch {
            throw cannotWrite(error.localizedDescription)
        }
    }

    /// Makes the folder and an empty ledger file. SQLite gives its side files the same private mode.
    func prepare() throws {
        try make()
        if file?.size == 0, FileManager.default.fileExists(atPath: "\(path)/backups") {
            throw Problem(.emptied(file: ledgerFile), reason: .damaged)
        }
        // Closing any descriptor of a file drops the process's locks on it, so an existing ledger is never opened here.
        let descriptor = open(ledgerFile, O_WRONLY | O_CREAT | O_EXCL, 0o600)
        if descriptor >= 0 {
            close(descriptor)
        } else if errno != EEXIST {
            throw cannotWrite(String(cString: strerror(errno)))
        }
    }

    /// Makes it if need be, and returns its path.
    package func subfolder(_ name: String) throws -> String {
        guard mkdir("\(path)/\(name)", 0o700) == 0 || errno == EEXIST else {
            throw cannotWrite(String(cString: strerror(errno)))
        }
        return "\(path)/\(name)"
    }

    var fullDisk: Problem {
        Problem(.fullDisk(path: path), reason: .unavailable)
    }

    /// Runs long work that must not pile up; a second caller is turned away.
    package func alone<Value>(in work: LongWork, _ body: () throws -> Value) throws -> Value {
        let descriptor = open("\(try subfolder("scratch"))/\(work.rawValue).lock", O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw cannotWrite(String(cString: strerror(errno))) }
        defer { close(descriptor) }
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            throw Problem(.alreadyRunning(work), reason: .conflict)
        }
        return try body()
    }

    package func cannotWrite(_ cause: String) -> Problem {
        var disk = statvfs()
        if statvfs(path, &disk) == 0, Int(disk.f_bavail) * Int(disk.f_frsize) < 1 << 20 { return fullDisk }
        let cause = cause.hasSuffix(".") ? String(cause.dropLast()) : cause
        return Problem(.unwritableFolder(path: path, cause: cause), reason: .unavailable)
    }
}

/// Work of which one folder has only one at a time.
package enum LongWork: String, Sendable {
    case backup, test
}
