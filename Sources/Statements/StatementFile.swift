import Core
import Zip

/// A file to import. What needs another program to unpack it comes here unpacked.
package struct StatementFile: Sendable {
    package enum Content: Sendable {
        case bytes([UInt8])
        /// Each page of a PDF.
        case pages([[PrintedWord]])
        /// The cells of each row of each sheet in an old workbook.
        case sheets([[[String]]])
    }

    package static let maximumUnpackedBytes = 256 << 20
    package static let maximumCount = 500

    package let name: String
    package var content: Content

    package init(name: String, _ content: Content) {
        self.name = name
        self.content = content
    }

    /// The files in a zip of statements; any other file, a workbook too, stands for itself.
    package static func unzipping(_ file: NamedFile) throws -> [NamedFile] {
        guard let archive = try archive(in: file.bytes), !archive.isWorkbook else { return [file] }
        // A Mac adds hidden files of its own.
        let names = archive.names.filter { !$0.hasSuffix("/") && !$0.hasPrefix("__MACOSX") && !"/\($0)".contains("/.") }
        guard !names.isEmpty else { throw Problem(.emptyFile) }
        try checkCount(names.count)
        return try names.sorted().map {
            NamedFile(name: String($0.split(separator: "/").last ?? ""), bytes: try Array(archive.contents(of: $0)))
        }
    }

    package static func checkCount(_ count: Int) throws {
        guard count <= maximumCount else { throw Problem(.tooManyFiles(limit: maximumCount), reason: .tooLarge) }
    }

    /// Nil for what is no zip archive.
    static func archive(in bytes: [UInt8]) throws -> ZipReader? {
        guard bytes.starts(with: "PK\u{3}\u{4}".utf8) else { return nil }
        guard let archive = ZipReader(bytes: bytes) else { throw Problem(.damagedWorkbook) }
        let sizes = archive.names.map { min(archive.size(of: $0) ?? 0, maximumUnpackedBytes + 1) }
        guard sizes.reduce(0, +) <= maximumUnpackedBytes else {
            throw Problem(.workbookTooLarge(bytes: maximumUnpackedBytes), reason: .tooLarge)
        }
        return archive
    }
}

extension ZipReader {
    var isXLSX: Bool { size(of: "xl/workbook.xml") != nil }
    var isWorkbook: Bool { isXLSX || size(of: "content.xml") != nil }
}
