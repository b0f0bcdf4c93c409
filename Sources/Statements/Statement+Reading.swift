import Core
import Foundation

extension Statement {
    /// Tells the format by the content. Throws a `Question` where the file truly cannot tell how it is meant.
    package init(reading bytes: [UInt8], context: StatementContext) throws {
        try Self.checkSize(bytes.count)
        try Self.refuseOtherFormats(bytes)
        if bytes.starts(with: "PK\u{3}\u{4}".utf8) {
            try read(Workbook(bytes).sheets().flatMap(Table.find), as: "XLSX", context)
        } else {
            let text = try DecodedText(bytes, encoding: context.options[.encoding], currency: context.mainCurrency)
            try read(text.bytes, context)
            guesses[.encoding] = text.legacyEncoding
        }
        dropCorrectedRows()
        Kinds.assign(to: &rows, isPersonal: isPersonal)
    }

    private mutating func read(_ text: [UInt8], _ context: StatementContext) throws {
        let opening = String(decoding: text.prefix(4000), as: UTF8.self).trimmed.uppercased()
        if opening.hasPrefix("OFXHEADER") || opening.contains("<OFX>") || opening.contains("<?OFX") {
            try read([OFX.table(text)], as: "OFX", context)
        } else if QIF.recognises(opening) {
            try read([QIF.table(text)], as: "QIF", context)
        } else if opening.hasPrefix("<"), opening.contains("CAMT.05") || opening.contains("BKTOCSTMR") {
            try read([CAMT.table(text)], as: "CAMT.053", context)
        } else if opening.hasPrefix("<") {
            throw Problem(.unknownMarkup)
        } else if OutlayJSON.recognises(opening) {
            self = try OutlayJSON.statement(text)
        } else {
            try read(Table.find(in: DelimitedText.lines(of: text)), as: "CSV", context)
        }
    }

    private mutating func read(_ tables: [Table], as format: String, _ context: StatementContext) throws {
        guard !tables.isEmpty else {
            throw Problem(.noRows)
        }
        // The largest table comes last, so that it is the one described.
        for table in tables.sorted(by: { $0.lines.count < $1.lines.count }) {
            try TableReader(table, format: format, context: context).read(into: &self)
        }
        if tables.count > 1 { rows.sort { $0.line < $1.line } }
    }

    private static func refuseOtherFormats(_ bytes: [UInt8]) throws {
        guard !bytes.isEmpty else { throw Problem(.emptyFile) }
        let signatures: [(start: [UInt8], what: ForeignFile)] = [
            (Array("%PDF".utf8), .pdf), ([0xD0, 0xCF, 0x11, 0xE0], .oldWorkbook),
            ([0x1F, 0x8B], .packed), ([0xFF, 0xD8, 0xFF], .picture), ([0x89, 0x50, 0x4E], .picture),
            (Array("SQLite format".utf8), .database),
        ]
        guard let found = signatures.first(where: { bytes.starts(with: $0.start) }) else { return }
        throw Problem(.foreignFile(found.what))
    }
}
