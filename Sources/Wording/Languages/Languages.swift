import Assets
import Core
import Foundation
import Store
import Synchronization

/// The catalogues that Outlay comes with, and any in the data folder's `languages`. Each is read when first asked for.
package final class Languages: Sendable {
    private let folder: String
    private let ownFiles: [String]
    private let read = Mutex(["en": Language.english])

    package init(in folder: DataFolder) {
        self.folder = "\(folder.path)/languages"
        ownFiles = (try? FileManager.default.contentsOfDirectory(atPath: self.folder)) ?? []
    }

    /// The first that it has of those in an `Accept-Language` header, or else English.
    package func language(accepting header: String) -> Language {
        header.split(separator: ",").prefix(20).lazy.compactMap {
            self.language($0.trimmed.prefix(while: \.isLetter).lowercased())
        }.first ?? .english
    }

    private func language(_ code: String) -> Language? {
        read.withLock { read in
            if read[code] == nil {
                read[code] = catalogue(named: "\(code).po").map { Language(code: code, catalogue: $0) }
            }
            return read[code]
        }
    }

    private func catalogue(named name: String) -> String? {
        ownFiles.contains(name)
            ? try? String(contentsOfFile: "\(folder)/\(name)", encoding: .utf8) : Asset.named("languages/\(name)")?.text
    }
}
