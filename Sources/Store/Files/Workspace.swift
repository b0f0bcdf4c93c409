import Core
import Foundation

/// A private scratch folder that is removed when it is let go.
package final class Workspace {
    package let path: String

    /// What a killed process left behind is cleared away.
    package init(in folder: DataFolder) throws {
        SafeFile.clearLeftovers(in: try folder.subfolder("scratch"))
        path = try folder.subfolder("scratch/work\(SafeFile.draftEnding())")
    }

    /// For work on a file that goes to another disk, which must not need room on the ledger's.
    package init(beside file: String) throws {
        let folder = URL(filePath: file).deletingLastPathComponent().path
        path = "\(folder)/outlay-work\(SafeFile.draftEnding())"
        guard mkdir(path, 0o700) == 0 else {
            throw Problem(.noRoomBeside(file: file, cause: String(cString: strerror(errno))), reason: .unavailable)
        }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }
}
