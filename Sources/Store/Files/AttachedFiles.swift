import Core
import Foundation

/// The folder of attachments. Each file is named by its hash and never changes, so every backup can share it.
package struct AttachedFiles {
    package static let folderName = "attachments"
    /// Longer than the oldest automatic backup is kept.
    private static let daysKeptUnused = 400.0

    private let folder: DataFolder

    package init(in folder: DataFolder) { self.folder = folder }

    package var path: String { "\(folder.path)/\(Self.folderName)" }
    package var hashes: [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).filter { $0.isASCIIWord() }
    }

    package func has(_ hash: String) -> Bool { FileManager.default.fileExists(atPath: "\(path)/\(hash)") }

    /// Nil if it is missing. A restored ledger could name any path, so only a hash is looked up.
    package subscript(hash: String) -> Data? {
        hash.isASCIIWord() ? FileManager.default.contents(atPath: "\(path)/\(hash)") : nil
    }

    package func isWhole(_ hash: String) -> Bool { self[hash].map { Secret.hash(bytes: Array($0)) } == hash }

    package func keep(_ bytes: Data) throws {
        let hash = Secret.hash(bytes: Array(bytes))
        try SafeFile.write(to: "\(folder.subfolder(Self.folderName))/\(hash)") { try $0(bytes) }
    }

    /// Starts its time as an unused file.
    package func release(_ hash: String) { if hash.isASCIIWord() { utimes("\(path)/\(hash)", nil) } }

    package func sweep(keeping used: Set<String>) {
        for hash in hashes where !used.contains(hash) {
            let changed =
                try? FileManager.default.attributesOfItem(atPath: "\(path)/\(hash)")[.modificationDate] as? Date
            if changed?.timeIntervalSinceNow ?? 0 < -Self.daysKeptUnused * 86400 { unlink("\(path)/\(hash)") }
        }
    }
}
