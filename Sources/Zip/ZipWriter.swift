import CZip
import Core

package enum ZipWriter {
    /// Packs files into a new archive.
    package static func write(_ members: [(name: String, path: String)], to path: String) throws {
        func failure(_ cause: String?) -> Problem {
            Problem(.notWritten(cause: cause), reason: .unavailable)
        }
        guard let archive = libzip.zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, nil) else { throw failure(nil) }
        let isComplete = members.allSatisfy { member in
            guard let source = libzip.zip_source_file(archive, member.path, 0, -1) else { return false }
            let index = libzip.zip_file_add(archive, member.name, source, 0)
            if index < 0 { libzip.zip_source_free(source) }
            // libzip's usual level is the slowest, and gains little on a ledger.
            return index >= 0 && libzip.zip_set_file_compression(archive, UInt64(index), ZIP_CM_DEFLATE, 3) == 0
        }
        guard isComplete, libzip.zip_close(archive) == 0 else {
            defer { libzip.zip_discard(archive) }
            throw failure(libzip.zip_strerror(archive).map(String.init(cString:)))
        }
    }
}
