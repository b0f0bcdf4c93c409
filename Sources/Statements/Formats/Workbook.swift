import Core
import Foundation
import XML
import Zip

/// An XLSX file, as rows of text: dates in ISO form, and numbers with a decimal point.
struct Workbook {
    static let maximumUnpackedBytes = 256 << 20

    private let archive: ZipReader
    private var strings: [String] = []
    /// For each cell style, whether it shows a date or a time.
    private var showsDate: [Bool] = []
    /// The serial number of 1 January 1970.
    private var epoch = 25_569.0

    init(_ bytes: [UInt8]) throws {
        guard let archive = ZipReader(bytes: bytes) else {
            throw Problem(.damagedWorkbook)
        }
        guard archive.size(of: "xl/workbook.xml") != nil else {
            throw Problem(.notAWorkbook)
        }
        let sizes = archive.names.map { min(archive.size(of: $0) ?? 0, Self.maximumUnpackedBytes + 1) }
        guard sizes.reduce(0, +) <= Self.maximumUnpackedBytes else {
            throw Problem(.workbookTooLarge(bytes: Self.maximumUnpackedBytes), reason: .tooLarge)
        }
        self.archive = archive
        var countsFrom1904 = false
        try walk("xl/workbook.xml") { element, _ in
            if ["1", "true"].contains(element.attributes["date1904"]) { countsFrom1904 = true }
        }
        if countsFrom1904 { epoch -= 1462 }
        strings = try sharedStrings()
        showsDate = try dateStyles()
    }

    func sheets() throws -> [[Line]] {
        let names = archive.names.filter {
            $0.lowercased().hasPrefix("xl/worksheets/") && $0.lowercased().hasSuffix(".xml")
        }
        return try names.uniqued().sorted().map(lines)
    }

    private func walk(_ name: String, _ visit: (XMLWalker.Element, [XMLWalker.Element]) throws -> Void) throws {
        if archive.size(of: name) != nil { try walkXML(archive.contents(of: name), visit) }
    }

    private func sharedStrings() throws -> [String] {
        var strings = [String]()
        var text = ""
        try walk("xl/sharedStrings.xml") { element, around in
            // `rPh` holds a guide to pronunciation.
            if element.name == "t", around.last?.name != "rPh" { text += element.text }
            guard element.name == "si" else { return }
            strings.append(text.replacing("_x000D_", with: "").trimmed)
            text = ""
        }
        return strings
    }

    private func dateStyles() throws -> [Bool] {
        var custom = [Int: Bool]()
        var styles = [Bool]()
        try walk("xl/styles.xml") { element, around in
            let format = Int(element.attributes["numFmtId"] ?? "") ?? 0
            if element.name == "numFmt" {
                let code = (element.attributes["formatCode"] ?? "").lowercased()
                let unquoted = code.split(omittingEmptySubsequences: false, whereSeparator: "\"[]".contains)
                    .enumerated().filter { $0.offset % 2 == 0 }.map(\.element).joined()
                custom[format] = unquoted.contains(where: "dyh".contains) && !unquoted.contains(where: "#0".contains)
            } else if element.name == "xf", around.last?.name == "cellXfs" {
                styles.append(custom[format] ?? [14...22, 27...36, 45...47, 50...58].contains { $0.contains(format) })
            }
        }
        return styles
    }

    private func lines(of sheet: String) throws -> [Line] {
        var lines = [Line]()
        var cells = [String]()
        var value = ""
        try walk(sheet) { element, around in
            switch element.name {
            case "v", "t": if around.last?.name != "rPh" { value += element.text }
            case "c":
                let letters = (element.attributes["r"] ?? "").utf8.prefix(3).prefix { (65...90).contains($0) }
                let column = max(cells.count, letters.reduce(0) { $0 * 26 + Int($1) - 64 } - 1)
                if column < DelimitedText.maximumColumns {
                    cells += repeatElement("", count: column - cells.count) + [text(of: value, element.attributes)]
                }
                value = ""
            case "row":
                while cells.last == "" { cells.removeLast() }
                if !cells.isEmpty {
                    lines.append(Line(number: Int(element.attributes["r"] ?? "") ?? lines.count + 1, cells: cells))
                }
                try Table.checkLength(lines.count)
                cells = []
            default: break
            }
        }
        return lines
    }

    private func text(of value: String, _ attributes: [String: String]) -> String {
        if attributes["t"] == "s" {
            return Int(value).flatMap { strings.indices.contains($0) ? strings[$0] : nil } ?? ""
        }
        guard attributes["t"] ?? "n" == "n" else { return value.trimmed }
        guard let style = Int(attributes["s"] ?? ""), showsDate.indices.contains(style), showsDate[style],
            let serial = Double(value), (0..<100_000).contains(serial)
        else { return WrittenAmount.withoutFloatNoise(value) ?? WrittenAmount.unmistakable(value) }
        let moment = Date(timeIntervalSince1970: ((serial - epoch) * 86400).rounded())
        let time = TimeOfDay(moment, in: .gmt)
        return serial < 1 ? "\(time)" : "\(Day(moment, in: .gmt)) \(time)"
    }
}
