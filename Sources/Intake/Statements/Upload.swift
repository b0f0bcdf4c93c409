import Core
import Foundation
import Store

/// The files that a browser sent, kept in the data folder between their preview and their import.
package struct Upload: Sendable {
    package static let maximumBytes = 32 << 20
    package let id: String
    private let path: String

    /// Files that were left for a day are cleared away.
    package init(keeping sent: [NamedFile], in folder: DataFolder) throws {
        let files = FileManager.default
        let directory = try folder.subfolder("uploads")
        for name in try files.contentsOfDirectory(atPath: directory) {
            let changed = try? files.attributesOfItem(atPath: "\(directory)/\(name)")[.modificationDate] as? Date
            if changed?.timeIntervalSinceNow ?? 0 < -86400 { try? files.removeItem(atPath: "\(directory)/\(name)") }
        }
        id = Entry.newID()
        path = try folder.subfolder("uploads/\(id)")
        for (place, file) in sent.enumerated() {
            let name = String(decoding: file.name.oneLine.replacing("/", with: " ").utf8.prefix(160), as: UTF8.self)
            try SafeFile.write(to: "\(path)/\(place.padded(to: 5)) \(name)") { try $0(Data(file.bytes)) }
        }
    }

    package init(id: String, in folder: DataFolder) throws {
        guard let id = try? Entry.id(from: id), FileManager.default.fileExists(atPath: "\(folder.path)/uploads/\(id)")
        else {
            throw Problem(.uploadGone, reason: .notFound)
        }
        self.id = id
        path = "\(folder.path)/uploads/\(id)"
    }

    package func files() throws -> [NamedFile] {
        try FileManager.default.contentsOfDirectory(atPath: path).sorted().map {
            NamedFile(name: String($0.dropFirst(6)), bytes: try Array(Data(contentsOf: URL(filePath: "\(path)/\($0)"))))
        }
    }

    package func remove() { try? FileManager.default.removeItem(atPath: path) }
}
