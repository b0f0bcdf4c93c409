import Core

/// Outlay's own CSV: how its text is guarded, and the columns that only it has.
package enum OutlayCSV {
    package static let headings = [
        "Date", "Time", "Amount", "Currency", "Converted", "Main currency", "Category", "Merchant", "Note", "Kind",
        "Charged",
        "Charged currency", "Descriptor", "Place", "Latitude", "Longitude", "Source", "Group", "Split", "ID",
        "Account", "Pair", "Owed by",
    ]

    /// A spreadsheet takes text that starts with one of these for a formula. The apostrophe is here so that it survives.
    private static let guarded = Set("=+-@'＝＋－＠".unicodeScalars)

    /// A cell that stays text in a spreadsheet.
    package static func cell(_ text: String) -> String {
        let safe = text.unicodeScalars.first.map(guarded.contains) == true ? "'" + text : text
        let needsQuotes = safe.utf8.contains { $0 < 32 || $0 == 34 || $0 == 44 || $0 == 59 }
        guard needsQuotes else { return safe }
        return "\"" + String(decoding: safe.utf8.flatMap { $0 == 34 ? [34, 34] : [$0] }, as: UTF8.self) + "\""
    }

    /// - Parameter cell: Gives a cell by its heading in lower case.
    static func restore(_ row: inout Statement.Row, mark: Character, cell: (String) -> String) throws {
        func text(_ heading: String) -> String {
            let scalars = cell(heading).unicodeScalars
            return String(
                scalars.dropFirst(
                    scalars.first == "'" && scalars.dropFirst().first.map(guarded.contains) == true ? 1 : 0))
        }
        func money(_ heading: String, in code: String) throws -> Money? {
            guard let amount = WrittenAmount(cell(heading)), let currency = Currency(cell(code)) else { return nil }
            return Money(
                abs(try amount.signed(in: currency, decimalMark: amount.numeral.decimalMark ?? mark)), currency)
        }
        row.entry.id = try cell("id").nonEmpty.map(Entry.id(from:)) ?? ""
        row.entry.kind =
            try cell("kind").nonEmpty.map { try Entry.Kind(named: $0) } ?? row.entry.kind
        row.entry.charged = try money("charged", in: "charged currency")
        row.entry.merchant = text("merchant")
        row.entry.descriptor = text("descriptor")
        row.entry.note = text("note")
        row.entry.source = Entry.Source(rawValue: cell("source")) ?? .import
        row.entry.groupID = try cell("group").nonEmpty.map(Entry.id(from:))
        row.entry.pairID = try cell("pair").nonEmpty.map(Entry.id(from:))
        row.category = text("category")
        row.own = Statement.OwnFields(
            place: text("place"), position: Position(latitude: cell("latitude"), longitude: cell("longitude")),
            converted: try money("converted", in: "main currency"), isSplit: !cell("split").isEmpty,
            account: text("account"), debtor: text("owed by"))
    }
}
