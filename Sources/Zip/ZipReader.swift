import CZip
import Core
import Foundation

let libzip = load_zip()

/// A zip archive that is being read.
package final class ZipReader {
    private let archive: OpaquePointer
    /// The bytes of an archive in memory, which libzip reads in place.
    private let memory: UnsafeMutableRawBufferPointer?

    /// Nil unless the file is a whole archive.
    package init?(path: String) {
        guard let archive = libzip.zip_open(path, ZIP_RDONLY | ZIP_CHECKCONS, nil) else { return nil }
        self.archive = archive
        memory = nil
    }

    package init?(bytes: [UInt8]) {
        let memory = UnsafeMutableRawBufferPointer.allocate(byteCount: bytes.count, alignment: 1)
        memory.copyBytes(from: bytes)
        let source = libzip.zip_source_buffer_create(memory.baseAddress, UInt64(bytes.count), 0, nil)
        guard let archive = libzip.zip_open_from_source(source, ZIP_RDONLY, nil) else {
            libzip.zip_source_free(source)
            memory.deallocate()
            return nil
        }
        self.archive = archive
        self.memory = memory
    }

    deinit {
        libzip.zip_discard(archive)
        memory?.deallocate()
    }

    package var names: [String] {
        (0..<UInt64(max(0, libzip.zip_get_num_entries(archive, 0)))).compactMap { index in
            libzip.zip_get_name(archive, index, 0).map { String(cString: $0) }
        }
    }

    /// What the archive says a member unpacks to; nil if it has no such member.
    package func size(of name: String) -> Int? {
        var facts = zip_stat_t()
        return libzip.zip_stat(archive, name, ZIP_FL_NOCASE, &facts) == 0 ? Int(clamping: facts.size) : nil
    }

    /// Unpacks a member piece by piece. It fails on a wrong checksum, and on more bytes than the archive declared.
    package func read(_ name: String, _ take: (Data) throws -> Void) throws {
        let damaged = Problem(.damagedMember(name))
        guard var left = size(of: name), let member = libzip.zip_fopen(archive, name, ZIP_FL_NOCASE) else {
            throw damaged
        }
        defer { _ = libzip.zip_fclose(member) }
        var buffer = [UInt8](repeating: 0, count: 256 << 10)
        while true {
            let count = Int(libzip.zip_fread(member, &buffer, UInt64(buffer.count)))
            if count == 0, left == 0 { return }
            guard count > 0, count <= left else { throw damaged }
            left -= count
            try take(Data(buffer[..<count]))
        }
    }

    /// For a member whose size has been checked.
    package func contents(of name: String) throws -> Data {
        var whole = Data()
        try read(name) { whole += $0 }
        return whole
    }
}
