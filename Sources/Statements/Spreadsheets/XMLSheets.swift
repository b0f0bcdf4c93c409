import Core
import Foundation

/// The spreadsheets that are one XML document.
extension Sheets {
    /// An ODS file's `content.xml`. A run of equal cells or rows is one element.
    init(openDocument content: Data) throws {
        var grid = Grid()
        var column = 0
        var row = 1
        var paragraphs: [String] = []
        var hiddenStyles: Set<String?> = []
        var sheets = Sheets()
        try walkXML(content, inline: ["span", "a", "s"]) { element, around in
            func repeats(_ what: String) -> Int {
                Int(element.attributes["table:number-\(what)-repeated"] ?? "").map { min(max($0, 1), 1 << 22) } ?? 1
            }
            switch element.name {
            case "table-properties" where element.attributes["table:display"] == "false":
                hiddenStyles.insert(around.last?.attributes["style:name"] ?? "")
            case "p" where around.last?.name != "annotation": paragraphs.append(element.text)
            case "table-cell", "covered-table-cell":
                let text = Self.value(in: element.attributes) ?? paragraphs.joined(separator: " ").trimmed
                let count = text.isEmpty ? 0 : min(repeats("columns"), DelimitedText.maximumColumns)
                for place in column..<column + count { grid.put(text, inColumn: place) }
                column += repeats("columns")
                paragraphs = []
            case "table-row":
                try grid.endRow(numbered: row, times: repeats("rows"))
                row += repeats("rows")
                column = 0
            case "table":
                let isHidden = hiddenStyles.contains(element.attributes["table:style-name"])
                if isHidden {
                    sheets.hiddenNames.append(element.attributes["table:name"] ?? "")
                } else {
                    sheets.shown.append(grid.lines)
                }
                try Table.checkLength(sheets.shown.reduce(0) { $0 + $1.count })
                grid = Grid()
                row = 1
            default: break
            }
        }
        self = sheets
    }

    /// Excel 2003's XML, in which a cell after a gap gives its own number.
    init(excelXML document: Data) throws {
        var grid = Grid()
        var column = -1
        var text = ""
        var isHidden = false
        var sheets = Sheets()
        try walkXML(document, inline: ["Font", "B", "I", "U", "Span"]) { element, around in
            func number(_ name: String) -> Int? {
                Int(element.attributes["ss:\(name)"] ?? "").map { min(max($0, 0), 1 << 22) }
            }
            switch element.name {
            case "Data" where around.last?.name == "Cell":
                text =
                    element.attributes["ss:Type"] == "Number"
                    ? WrittenAmount.figure(stored: element.text.trimmed) : element.text.trimmed
            case "Cell":
                column = number("Index").map { $0 - 1 } ?? column + 1
                grid.put(text, inColumn: column)
                column += number("MergeAcross") ?? 0
                text = ""
            case "Row":
                try grid.endRow(numbered: number("Index") ?? (grid.lines.last?.number ?? 0) + 1)
                column = -1
            case "Visible": isHidden = element.text.contains("Hidden")
            case "Worksheet":
                if isHidden {
                    sheets.hiddenNames.append(element.attributes["ss:Name"] ?? "")
                } else {
                    sheets.shown.append(grid.lines)
                }
                grid = Grid()
                isHidden = false
            default: break
            }
        }
        self = sheets
    }

    init(rows sheets: [[[String]]]) throws {
        shown = try sheets.map { rows in
            var grid = Grid()
            for (index, cells) in rows.enumerated() {
                for (column, cell) in cells.enumerated() { grid.put(cell.oneLine, inColumn: column) }
                try grid.endRow(numbered: index + 1)
            }
            return grid.lines
        }
    }

    private static func value(in attributes: [String: String]) -> String? {
        guard let figure = attributes["office:value"] else { return attributes["office:date-value"] }
        return "\(WrittenAmount.figure(stored: figure)) \(attributes["office:currency"] ?? "")".trimmed
    }
}
