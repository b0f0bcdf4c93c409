import Core
import XML

/// Takes the words out of an HTML mail.
enum MailText {
    /// Text that is not HTML comes back as it is.
    static func plain(_ text: String) -> String {
        let isHTML =
            text.utf8.contains(UInt8(ascii: "<"))
            && ["</", "<br", "<BR", "<p>", "<html"].contains(where: text.contains)
        guard isHTML else { return text }
        return HTMLText(text).lines.map(line(of:)).filter { !$0.isEmpty }.joined(separator: "\n")
    }

    /// A table's row becomes `label: value`.
    private static func line(of row: [String]) -> String {
        let cells = row.map(\.oneLine).filter { !$0.isEmpty }
        return cells.joined(separator: cells.count == 2 && !cells[0].hasSuffix(":") ? ": " : "  ")
    }
}
