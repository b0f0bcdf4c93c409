import Core
import Foundation
import XML

extension Statement {
    /// A web page is parsed whole, which takes many times its size.
    static let maximumPageBytes = 32 << 20

    /// Tells the format by the content. Throws a `Question` where the file truly cannot tell how it is meant.
    package init(reading file: StatementFile, context: StatementContext) throws {
        switch file.content {
        case .bytes(let bytes): try read(bytes: bytes, context)
        case .pages(let pages): try read(PrintedTables(pages: pages).tables, as: "PDF", context)
        case .sheets(let rows): try read(Sheets(rows: rows), as: "XLS", context)
        }
        name = file.name
        dropCorrectedRows()
        Kinds.cancelReversedCredits(in: &rows)
        Kinds.markOwnMoves(in: &rows, headings: headings)
        Kinds.assign(to: &rows, isPersonal: isPersonal)
    }

    package init(reading bytes: [UInt8], context: StatementContext) throws {
        try self.init(reading: StatementFile(name: "", .bytes(bytes)), context: context)
    }

    private mutating func read(bytes: [UInt8], _ context: StatementContext) throws {
        try Self.checkSize(bytes.count)
        try Self.refuseOtherFormats(bytes)
        guard let archive = try StatementFile.archive(in: bytes) else {
            let text = try DecodedText(bytes, encoding: context.options[.encoding] ?? declaredEncoding(of: bytes))
            try read(text: text.bytes, context)
            if !["ASCII", "UTF-8"].contains(text.encoding) { guesses[.encoding] = text.encoding }
            return
        }
        guard archive.isWorkbook else { throw Problem(.notAWorkbook) }
        if archive.isXLSX {
            try read(Workbook(archive).sheets(), as: "XLSX", context)
        } else {
            try read(Sheets(openDocument: archive.contents(of: "content.xml")), as: "ODS", context)
        }
    }

    private mutating func read(text: [UInt8], _ context: StatementContext) throws {
        let opening = String(decoding: text.prefix(4000), as: UTF8.self).trimmed.uppercased()
        if opening.hasPrefix("OFXHEADER") || opening.contains("<OFX>") || opening.contains("<?OFX") {
            try read([OFX.table(text, zone: context.zone)], as: "OFX", context)
        } else if QIF.recognises(opening) {
            try read([QIF.table(text)], as: "QIF", context)
        } else if MT940.recognises(opening) {
            try read([MT940.table(text)], as: "MT940", context)
        } else if opening.hasPrefix("<") {
            try read(markup: text, opening: opening, context)
        } else if OutlayJSON.recognises(opening) {
            self = try OutlayJSON.statement(text)
        } else if let tables = try Table.find(in: DelimitedText.lines(of: text)).nonEmpty {
            try read(tables, as: "CSV", context)
        } else {
            try read(PrintedTables(fixedWidth: text).tables, as: "Text", context)
        }
    }

    private mutating func read(markup text: [UInt8], opening: String, _ context: StatementContext) throws {
        if opening.contains("CAMT.05") || opening.contains("BKTOCSTMR") {
            return try read([CAMT.table(text, zone: context.zone)], as: "CAMT.053", context)
        }
        if opening.contains("OFFICE:SPREADSHEET"), !opening.contains("<HTML") {
            return try read(Sheets(excelXML: Data(text)), as: "Excel XML", context)
        }
        guard text.count <= Self.maximumPageBytes else {
            throw Problem(.fileTooLarge(bytes: Self.maximumPageBytes), reason: .tooLarge)
        }
        let tables = try Sheets(rows: [HTMLTables(String(decoding: text, as: UTF8.self)).rows]).shown.flatMap(
            Table.find)
        guard !tables.isEmpty else { throw Problem(.unknownMarkup) }
        try read(tables, as: "HTML", context)
    }

    private mutating func read(_ sheets: Sheets, as format: String, _ context: StatementContext) throws {
        try read(sheets.shown.flatMap(Table.find), as: format, context)
        if !sheets.hiddenNames.isEmpty { notes.append(.hiddenSheets(sheets.hiddenNames)) }
    }

    private mutating func read(_ tables: [Table], as format: String, _ context: StatementContext) throws {
        guard !tables.isEmpty else { throw Problem(.noRows) }
        // The largest table comes last, so that it is the one described.
        for table in tables.sorted(by: { $0.lines.count < $1.lines.count }) {
            try TableReader(table, format: format, context: context).read(into: &self)
        }
        if tables.count > 1 { rows.sort { $0.line < $1.line } }
    }

    private static func refuseOtherFormats(_ bytes: [UInt8]) throws {
        guard !bytes.isEmpty else { throw Problem(.emptyFile) }
        let signatures: [(start: [UInt8], what: ForeignFile)] = [
            ([0x1F, 0x8B], .packed), ([0xFF, 0xD8, 0xFF], .picture), ([0x89, 0x50, 0x4E], .picture),
            (Array("SQLite format".utf8), .database),
        ]
        guard let found = signatures.first(where: { bytes.starts(with: $0.start) }) else { return }
        throw Problem(.foreignFile(found.what))
    }
}
