import Core
import Foundation

/// Writing files whole or not at all, and for their owner alone.
package enum SafeFile {
    /// The file takes the place of any at that path only once all of it is on disk.
    package static func write(to path: String, _ fill: (_ append: (Data) throws -> Void) throws -> Void) throws {
        func failure() -> Problem {
            let cause = String(cString: strerror(errno))
            return Problem(.unwritableFile(path: path, cause: cause), reason: .unavailable)
        }
        let draft = path + draftEnding()
        let descriptor = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0o600)
        guard descriptor >= 0 else { throw failure() }
        defer {
            close(descriptor)
            unlink(draft)
        }
        try fill { piece in
            guard (try? FileHandle(fileDescriptor: descriptor).write(contentsOf: piece)) != nil else { throw failure() }
        }
        guard fsync(descriptor) == 0, rename(draft, path) == 0 else { throw failure() }
        let parent = open(URL(filePath: path).deletingLastPathComponent().path, O_RDONLY | O_CLOEXEC)
        fsync(parent)
        close(parent)
    }

    /// It names the process, so that what a killed one left can be told from work in hand.
    static func draftEnding() -> String { ".\(Entry.newID().prefix(8)).\(getpid()).partial" }

    package static func clearLeftovers(in folder: String) {
        for name in (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        where name.hasSuffix(".partial") {
            guard let owner = name.split(separator: ".").dropLast().last.flatMap({ Int32($0) }), owner > 0 else {
                continue
            }
            if kill(owner, 0) != 0, errno == ESRCH { try? FileManager.default.removeItem(atPath: "\(folder)/\(name)") }
        }
    }

    package static func copy(_ source: String, to path: String) throws {
        guard let file = FileHandle(forReadingAtPath: source) else {
            throw Problem(.unreadableFile(path: source))
        }
        try write(to: path) { append in
            while let piece = try file.read(upToCount: 256 << 10), !piece.isEmpty { try append(piece) }
        }
    }
}
