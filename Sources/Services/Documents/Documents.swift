import Core
import Entries
import Foundation
import Store
import Wording

/// Makes a stranger's photo or PDF ready to keep, and reads it if it can.
package struct Documents {
    private static let photoSignatures: [[UInt8]] = [[0xFF, 0xD8, 0xFF], [0x89, 0x50, 0x4E, 0x47]]

    private let reader: ReceiptReader

    package init(for ledger: Ledger) { reader = ReceiptReader(for: ledger) }

    /// JPEG, PNG, WebP or HEIC. Other pictures, some of which can hold scripts, never reach a decoder.
    package static func isPhoto(_ bytes: Data) -> Bool {
        photoSignatures.contains { bytes.starts(with: $0) } || bytes.dropFirst(8).starts(with: "WEBP".utf8)
            || bytes.dropFirst(4).starts(with: "ftyp".utf8)
    }

    /// A photo is turned upright, made smaller and saved anew, with no place or other metadata.
    package func document(from bytes: Data) throws -> Document {
        guard bytes.count <= Document.maximumBytes else {
            throw Problem(
                tr("The file is larger than \(Document.maximumBytes >> 20) MB. Send a smaller one."), reason: .tooLarge)
        }
        if let pdf = try PDF(bytes) { return try document(from: pdf) }
        guard Self.isPhoto(bytes) else {
            throw Problem(tr("This is neither a photo nor a PDF. Send a JPEG, PNG, WebP, HEIC or PDF file."))
        }
        var document = Document(try Self.photo(bytes, as: ".jpg[Q=85,strip]"), sort: .photo)
        if reader.isOn { document.seen = try reader.text(in: Self.photo(document.bytes, as: ".ppm[strip]")) }
        return document
    }

    private func document(from pdf: PDF) throws -> Document {
        var document = Document(pdf.bytes, sort: .pdf)
        let pages: [[PrintedWord]]
        do { pages = try pdf.pages(upTo: 3) } catch is PDF.Locked { return document }
        var top = 0.0
        for words in pages {
            document.seen += words.prefix(1000).map {
                SeenText(
                    level: PrintedWord(
                        $0.text, left: $0.left, top: top + $0.top, right: $0.right, bottom: top + $0.bottom), frame: [])
            }
            top += words.map(\.bottom).max() ?? 0
        }
        if document.seen.isEmpty, reader.isOn { document.seen = try reader.text(in: pdf.picture(ofPage: 1)) }
        return document
    }

    private static func photo(_ bytes: Data, as format: String) throws -> Data {
        let done = try Tool.vips.run(
            ["thumbnail_source", "[descriptor=0]", format, "2000", "--height", "3000", "--size", "down"], input: bytes)
        guard done.status == 0, !done.bytes.isEmpty else {
            throw Problem(tr("The photo is damaged, or too large to open. Take it again."))
        }
        return done.bytes
    }
}
