import Core
import Foundation
import XML

/// The tables that a file holds, whatever its format. It needs the file's bytes no longer.
package struct OpenedFile {
    let name: String
    private(set) var format = ""
    private(set) var tables: [Table] = []
    /// Outlay's own JSON has no tables, and leaves nothing to infer.
    private(set) var export: Statement?
    private(set) var hiddenSheets: [String] = []
    /// Nil unless it is text in another encoding than UTF-8.
    private(set) var encoding: String?

    /// A web page is parsed whole, which takes many times its size.
    static let maximumPageBytes = 32 << 20

    /// Tells the format by the content.
    package init(_ file: StatementFile, context: StatementContext) throws {
        name = file.name
        switch file.content {
        case .bytes(let bytes): try read(bytes: bytes, context)
        case .pages(let pages): try take(PrintedTables(pages: pages).tables, as: "PDF")
        case .sheets(let rows): try take(Sheets(rows: rows), as: "XLS")
        }
    }

    private mutating func read(bytes: [UInt8], _ context: StatementContext) throws {
        try Statement.checkSize(bytes.count)
        try Self.refuseOtherFormats(bytes)
        guard let archive = try StatementFile.archive(in: bytes) else {
            let text = try DecodedText(bytes, encoding: context.options[.encoding] ?? declaredEncoding(of: bytes))
            try read(text: text.bytes, context)
            if !["ASCII", "UTF-8"].contains(text.encoding) { encoding = text.encoding }
            return
        }
        guard archive.isWorkbook else { throw Problem(.notAWorkbook) }
        if archive.isXLSX {
            try take(Workbook(archive).sheets(), as: "XLSX")
        } else {
            try take(Sheets(openDocument: archive.contents(of: "content.xml")), as: "ODS")
        }
    }

    private mutating func read(text: [UInt8], _ context: StatementContext) throws {
        let opening = String(decoding: text.prefix(4000), as: UTF8.self).trimmed.uppercased()
        if opening.hasPrefix("OFXHEADER") || opening.contains("<OFX>") || opening.contains("<?OFX") {
            try take([OFX.table(text, zone: context.zone)], as: "OFX")
        } else if QIF.recognises(opening) {
            try take([QIF.table(text)], as: "QIF")
        } else if MT940.recognises(opening) {
            try take([MT940.table(text)], as: "MT940")
        } else if opening.hasPrefix("<") {
            try read(markup: text, opening: opening, context)
        } else if OutlayJSON.recognises(opening) {
            export = try OutlayJSON.statement(text)
        } else if let tables = try Table.find(in: DelimitedText.lines(of: text)).nonEmpty {
            try take(tables, as: "CSV")
        } else {
            try take(PrintedTables(fixedWidth: text).tables, as: "Text")
        }
    }

    private mutating func read(markup text: [UInt8], opening: String, _ context: StatementContext) throws {
        if opening.contains("CAMT.05") || opening.contains("BKTOCSTMR") {
            return try take([CAMT.table(text, zone: context.zone)], as: "CAMT.053")
        }
        if opening.contains("OFFICE:SPREADSHEET"), !opening.contains("<HTML") {
            return try take(Sheets(excelXML: Data(text)), as: "Excel XML")
        }
        guard text.count <= Self.maximumPageBytes else {
            throw Problem(.fileTooLarge(bytes: Self.maximumPageBytes), reason: .tooLarge)
        }
        let tables = try Sheets(rows: [HTMLTables(String(decoding: text, as: UTF8.self)).rows]).shown.flatMap(
            Table.find)
        guard !tables.isEmpty else { throw Problem(.unknownMarkup) }
        try take(tables, as: "HTML")
    }

    private mutating func take(_ sheets: Sheets, as format: String) throws {
        try take(sheets.shown.flatMap(Table.find), as: format)
        hiddenSheets = sheets.hiddenNames
    }

    private mutating func take(_ tables: [Table], as format: String) throws {
        guard !tables.isEmpty else { throw Problem(.noRows) }
        self.tables = tables
        self.format = format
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
