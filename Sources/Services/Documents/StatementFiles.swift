import Core
import Statements
import Store
import Wording

/// Unpacks the files that are handed in for an import.
package struct StatementFiles {
    private static let mostScannedPages = 12

    private let ledger: Ledger

    package init(for ledger: Ledger) { self.ledger = ledger }

    /// Throws `PDF.Locked` if one needs a password that was not given.
    package func unpack(_ given: [NamedFile], password: String? = nil) throws -> [StatementFile] {
        let files = try given.flatMap(StatementFile.unzipping)
        try StatementFile.checkCount(files.count)
        return try files.map { StatementFile(name: $0.name, try content(of: $0.bytes, password: password)) }
    }

    private func content(of bytes: [UInt8], password: String?) throws -> StatementFile.Content {
        if bytes.starts(with: OldWorkbook.signature) { return .sheets(try OldWorkbook.sheets(in: bytes)) }
        guard let found = try PDF(bytes) else { return .bytes(bytes) }
        let pdf = try password.map { try found.unlocked(with: $0, in: ledger.folder) } ?? found
        let pages = try pdf.pages()
        guard pages.allSatisfy(\.isEmpty) else { return .pages(pages) }
        let reader = ReceiptReader(for: ledger)
        guard reader.isOn else {
            throw Problem(
                tr(
                    "This PDF is a scan, with no text in it. Turn the reader on with `outlay scan --install`, or download the statement itself."
                )
            )
        }
        guard pages.count <= Self.mostScannedPages else {
            throw Problem(
                tr("The scan has more than \(Self.mostScannedPages) pages. Import it in parts."), reason: .tooLarge)
        }
        return .pages(
            try pages.indices.map { try reader.text(in: pdf.picture(ofPage: $0 + 1)).flatMap(Self.words(in:)) })
    }

    /// Each word gets its share of the run's width.
    private static func words(in run: SeenText) -> [PrintedWord] {
        let box = run.level
        let letters = Array(box.text)
        let margin = box.height / 5
        let step = (box.right - box.left - 2 * margin) / Double(letters.count)
        return letters.split(separator: " ").map { word in
            PrintedWord(
                String(word), left: box.left + margin + step * Double(word.startIndex), top: box.top + margin,
                right: box.left + margin + step * Double(word.endIndex), bottom: box.bottom - margin)
        }
    }
}
