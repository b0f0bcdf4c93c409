import Core
import Foundation
import XML
import Zip

/// An XLSX file, as rows of text: dates in ISO form, and numbers with a decimal point.
struct Workbook {
    private let archive: ZipReader
    private var strings: [String] = []
    /// For each cell style, whether it shows a date or a time.
    private var showsDate: [Bool] = []
    /// For each cell style, the currency that it shows; mostly empty.
    private var currencies: [String] = []
    /// The serial number of 1 January 1970.
    private var epoch = 25_569.0

    init(_ archive: ZipReader) throws {
        self.archive = archive
        var countsFrom1904 = false
        try walk("xl/workbook.xml") { element, _ in
            if ["1", "true"].contains(element.attributes["date1904"]) { countsFrom1904 = true }
        }
        if countsFrom1904 { epoch -= 1462 }
        strings = try sharedStrings()
        try readStyles()
    }

    func sheets() throws -> Sheets {
        var hidden: [String: String] = [:]
        try walk("xl/workbook.xml") { element, _ in
            guard element.name == "sheet", element.attributes["state"] ?? "visible" != "visible" else { return }
            hidden[element.attributes.first { $0.key.hasSuffix(":id") }?.value ?? ""] = element.attributes["name"]
        }
        var hiddenFiles: [String] = []
        try walk("xl/_rels/workbook.xml.rels") { element, _ in
            if hidden[element.attributes["Id"] ?? ""] != nil { hiddenFiles.append(element.attributes["Target"] ?? "") }
        }
        let names = archive.names.filter { name in
            name.lowercased().hasPrefix("xl/worksheets/") && name.lowercased().hasSuffix(".xml")
                && !hiddenFiles.contains { $0 == "/\(name)" || "xl/\($0)" == name }
        }
        return Sheets(shown: try names.uniqued().sorted().map(lines), hiddenNames: hidden.values.sorted())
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

    private mutating func readStyles() throws {
        var signs = [Int: String]()
        var styleSigns = [String]()
        var custom = [Int: Bool]()
        var styles = [Bool]()
        try walk("xl/styles.xml") { element, around in
            let format = Int(element.attributes["numFmtId"] ?? "") ?? 0
            if element.name == "numFmt" {
                signs[format] = Self.currency(inFormat: element.attributes["formatCode"] ?? "")
                let code = (element.attributes["formatCode"] ?? "").lowercased()
                let unquoted = code.split(omittingEmptySubsequences: false, whereSeparator: "\"[]".contains)
                    .enumerated().filter { $0.offset % 2 == 0 }.map(\.element).joined()
                custom[format] = unquoted.contains(where: "dyh".contains) && !unquoted.contains(where: "#0".contains)
            } else if element.name == "xf", around.last?.name == "cellXfs" {
                styleSigns.append(signs[format] ?? "")
                styles.append(custom[format] ?? [14...22, 27...36, 45...47, 50...58].contains { $0.contains(format) })
            }
        }
        showsDate = styles
        currencies = styleSigns
    }

    /// As in `[$¥-411]#,##0` or `0.00" €"`. A bare `$` is what many programs write for any currency.
    private static func currency(inFormat code: String) -> String {
        if code.contains("[$¥-804]") { return "CNY" }
        let pieces = code.replacing("[$", with: "[").split(whereSeparator: "[]\"\\-_*#0,.;()? ".contains)
        return pieces.first {
            $0 != "$" && $0.count <= 3 && !$0.contains(where: \.isLowercase) && Column.currency(in: String($0)) != nil
        }.map(String.init) ?? ""
    }

    private func lines(of sheet: String) throws -> [Line] {
        var grid = Grid()
        var column = -1
        var value = ""
        try walk(sheet) { element, around in
            switch element.name {
            case "v", "t": if around.last?.name != "rPh" { value += element.text }
            case "c":
                let letters = (element.attributes["r"] ?? "").utf8.prefix(3).prefix { (65...90).contains($0) }
                column = max(column + 1, letters.reduce(0) { $0 * 26 + Int($1) - 64 } - 1)
                grid.put(text(of: value, element.attributes), inColumn: column)
                value = ""
            case "row":
                try grid.endRow(
                    numbered: Int(element.attributes["r"] ?? "").flatMap { $0 < 1 << 30 ? $0 : nil } ?? grid.lines.count
                        + 1)
                column = -1
            default: break
            }
        }
        return grid.lines
    }

    private func text(of value: String, _ attributes: [String: String]) -> String {
        if attributes["t"] == "s" {
            return Int(value).flatMap { strings.indices.contains($0) ? strings[$0] : nil } ?? ""
        }
        guard attributes["t"] ?? "n" == "n" else { return value.trimmed }
        let style = Int(attributes["s"] ?? "").flatMap { showsDate.indices.contains($0) ? $0 : nil }
        guard let style, showsDate[style], let serial = Double(value), (0..<100_000).contains(serial) else {
            let figure = WrittenAmount.figure(stored: value)
            return figure.isEmpty ? "" : "\(figure) \(style.map { currencies[$0] } ?? "")".trimmed
        }
        let moment = Date(timeIntervalSince1970: ((serial - epoch) * 86400).rounded())
        let time = TimeOfDay(moment, in: .gmt)
        return serial < 1 ? "\(time)" : "\(Day(moment, in: .gmt)) \(time)"
    }
}
