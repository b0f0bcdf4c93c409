import Core
import Foundation

/// CSV as Excel opens it: UTF-8 with a mark, and semicolons where the decimal mark is a comma.
struct CSVStyle {
    private let hasComma: Bool

    init(locale: Locale) { hasComma = locale.decimalMark == "," }

    func heading(_ cells: [String]) -> String { "\u{FEFF}" + line(cells) }
    func line(_ cells: [String]) -> String { cells.joined(separator: hasComma ? ";" : ",") + "\r\n" }
    func figure(_ text: String) -> String { hasComma ? text.replacing(".", with: ",") : text }
}
