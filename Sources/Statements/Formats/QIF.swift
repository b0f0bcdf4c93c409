import Core

/// Quicken's interchange format: a letter and a value to a line, and `^` after each record. A split counts once, whole.
enum QIF {
    private static let fields: [(code: Character, name: String, role: Role)] = [
        ("D", "Date", .date), ("T", "Amount", .amount), ("P", "Payee", .merchant), ("M", "Memo", .description),
        ("L", "Category", .category), ("[", "Type", .type),
    ]

    /// - Parameter opening: The file's start, in capitals.
    static func recognises(_ opening: String) -> Bool {
        let lines = opening.split(whereSeparator: \.isNewline)
        return lines.prefix(10).contains { line in ["!TYPE", "!ACCOUNT", "!OPTION"].contains(where: line.hasPrefix) }
            || (opening.hasPrefix("D") && lines.contains("^"))
    }

    static func table(_ text: [UInt8]) throws -> Table {
        try Table.checkLength(text.count { $0 == 10 || $0 == 13 } / 10)
        var table = Table(headings: fields.map(\.name), roles: fields.map(\.role))
        var record = [Character: String]()
        var start = 0
        var holdsPayments = true
        let lines = String(decoding: text, as: UTF8.self).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        for (index, line) in (lines + ["^"]).enumerated() {
            let line = line.trimmed
            guard let code = line.first else { continue }
            if code == "!" {
                let kind = line.lowercased().filter(\.isLetter)
                let lists = [
                    "account", "typecat", "typeclass", "typememorized", "typesecurity", "typeprices", "typetag",
                ]
                if kind.hasPrefix("type") || kind == "account" { holdsPayments = !lists.contains(kind) }
                if kind == "typeinvst" {
                    throw Problem(.investments)
                }
            } else if code == "^" || (code == "D" && record["D"] != nil) {
                if holdsPayments, !record.isEmpty { table.lines.append(Line(number: start, cells: cells(of: record))) }
                try Table.checkLength(table.lines.count)
                record = code == "D" ? ["D": line.dropFirst().trimmed] : [:]
                start = index + 1
            } else {
                if record.isEmpty { start = index + 1 }
                record[code] = record[code] ?? line.dropFirst().trimmed
            }
        }
        return table
    }

    private static func cells(of written: [Character: String]) -> [String] {
        var record = written
        record["T"] = record["T"] ?? record["U"]
        // Quicken writes 2026 as '26, and pads with spaces.
        record["D"] = record["D"].map {
            $0.contains(where: \.isLetter) ? $0 : $0.replacing(" ", with: "").replacing("'", with: "/")
        }
        // A category in brackets is another account.
        if record["L"]?.hasPrefix("[") == true { (record["L"], record["["]) = (nil, "internal transfer") }
        return fields.map { record[$0.code] ?? "" }
    }
}
