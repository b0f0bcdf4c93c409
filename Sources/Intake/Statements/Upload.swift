import Core
import Foundation
import Store

/// A file that a browser sent, kept in the data folder between its preview and its import.
package struct Upload: Sendable {
    package static let maximumBytes = 32 << 20
    package let id: String
    private let path: String

    /// Files that were left for a day are cleared away.
    package init(keeping bytes: Data, in folder: DataFolder) throws {
        let files = FileManager.default
        let directory = try folder.subfolder("uploads")
        for name in try files.contentsOfDirectory(atPath: directory) {
            let changed = try? files.attributesOfItem(atPath: "\(directory)/\(name)")[.modificationDate] as? Date
            if changed?.timeIntervalSinceNow ?? 0 < -86400 { unlink("\(directory)/\(name)") }
        }
        id = Entry.newID()
        path = "\(directory)/\(id)"
        try SafeFile.write(to: path) { try $0(bytes) }
    }

    package init(id: String, in folder: DataFolder) throws {
        guard let id = try? Entry.id(from: id), FileManager.default.fileExists(atPath: "\(folder.path)/uploads/\(id)")
        else {
            throw Problem(.uploadGone, reason: .notFound)
        }
        self.id = id
        path = "\(folder.path)/uploads/\(id)"
    }

    package func bytes() throws -> [UInt8] { try Array(Data(contentsOf: URL(filePath: path))) }

    /// How far its import has got, in percent. It is kept in a file since the ledger shows nothing until the end.
    package var progress: Int? {
        (try? String(contentsOfFile: path + ".progress", encoding: .utf8)).flatMap { Int($0) }
    }

    package func record(progress percent: Int) {
        try? Data(String(percent).utf8).write(to: URL(filePath: path + ".progress"))
    }

    package func remove() {
        unlink(path)
        unlink(path + ".progress")
    }
}
