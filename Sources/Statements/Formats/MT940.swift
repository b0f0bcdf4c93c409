import Core

/// SWIFT's customer statement: fields that start with a tag such as `:61:`, and run on over lines.
enum MT940 {
    private struct Field {
        let tag: Substring
        let line: Int
        var parts: [Substring]
    }

    private static let roles: [Role] = [
        .booked, .valueDate, .amount, .currency, .merchant, .description, .type, .account,
    ]
    private static let widestLine = 65

    /// - Parameter opening: The file's start, in capitals.
    static func recognises(_ opening: String) -> Bool {
        let lines = opening.split(whereSeparator: \.isNewline)
        return lines.contains { $0.hasPrefix(":25:") } && lines.contains { $0.hasPrefix(":60") || $0.hasPrefix(":61:") }
    }

    static func table(_ text: [UInt8]) throws -> Table {
        try Table.checkLength(text.count { $0 == 10 || $0 == 13 } / 10)
        var table = Table(
            headings: roles.map(\.rawValue) + [Table.otherParty], roles: roles + [.other], hasSureSigns: true)
        var account = ""
        var currency = ""
        var isOpen = false
        let fields = fields(in: String(decoding: text, as: UTF8.self))
        for (place, field) in fields.enumerated() {
            let value = field.parts[0].trimmed
            let number = Statement.accountNumber(account)
            switch field.tag {
            case "25": account = self.account(in: value)
            case "60F", "60M":
                currency = String(value.dropFirst(7).prefix(3))
                table.stated[number] = table.stated[number] ?? Table.Stated(opening: balance(value))
            case "62F", "62M":
                isOpen = false
                table.stated[number]?.closing = balance(value)
            case "61":
                isOpen = true
                let details = fields[(place + 1)...].prefix { $0.tag == "86" || $0.tag == "NS" }
                table.lines.append(
                    Line(
                        number: field.line,
                        cells: cells(of: field, details: details, currency: currency, account: account)))
                try Table.checkLength(table.lines.count)
            default: break
            }
        }
        guard !isOpen else { throw Problem(.brokenOff(line: fields.last?.line ?? 1)) }
        return table
    }

    private static func fields(in text: String) -> [Field] {
        var fields: [Field] = []
        for (index, line) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
            let tag = line.dropFirst().prefix(4).prefix { $0 != ":" }
            let isTag = (tag.prefix(2).isDigits && (2...3).contains(tag.count)) || tag == "NS"
            if isTag, line.hasPrefix(":\(tag):") {
                fields.append(Field(tag: tag, line: index + 1, parts: [line.dropFirst(tag.count + 2)]))
            } else if !fields.isEmpty, !line.isEmpty, fields[fields.count - 1].parts.count < 50 {
                fields[fields.count - 1].parts.append(line)
            }
        }
        return fields
    }

    /// A bank's code may stand before the number, and the currency after it.
    private static func account(in value: String) -> String {
        let number = value.split(separator: "/").last { $0.contains(where: \.isNumber) } ?? ""
        return Currency(String(number.suffix(3))) == nil ? String(number) : number.dropLast(3).trimmed
    }

    private static func balance(_ value: String) -> String {
        (value.hasPrefix("D") ? "-" : "") + figure(value.dropFirst(10))
    }

    private static func figure(_ text: Substring) -> String {
        let digits = text.prefix { $0.isNumber || $0 == "," || $0 == "." }.replacing(",", with: ".")
        return WrittenAmount.unmistakable(digits.hasSuffix(".") ? digits + "00" : String(digits))
    }

    /// A value date, perhaps the month and day of booking, `C` or `D` with `R` for a reversal, and the amount.
    private static func cells(of field: Field, details: ArraySlice<Field>, currency: String, account: String)
        -> [String]
    {
        let value = field.parts[0]
        let valueDate = String(value.prefix(6))
        let booking = value.dropFirst(6).prefix { $0.isNumber || $0 == " " }
        let rest = value.dropFirst(6 + booking.count)
        let mark = rest.prefix(while: \.isLetter)
        let isOut = mark.hasPrefix("D") || mark.hasPrefix("RC")
        let amount = mark.isEmpty ? String(rest) : (isOut ? "-" : "") + figure(rest.dropFirst(mark.count))

        let lines = details.filter { $0.tag == "86" }.flatMap(\.parts)
        // Some banks give the code of the sort of payment a field of its own first.
        let fields = details.filter { $0.tag == "86" }.map { $0.parts.joined() }
        let tagged = TaggedText(lines.joined()) ?? fields.lazy.compactMap(TaggedText.init).first
        let plain = lines.map { $0.count >= widestLine - 4 ? String($0) : $0 + " " }.joined()
        let others =
            details.flatMap(\.parts).filter { $0.hasPrefix("15") }.map { $0.dropFirst(2) } + field.parts.dropFirst()
        let sort = mark.hasPrefix("R") ? "reversal" : tagged?.sort ?? ""
        let purpose = tagged?.purpose ?? plain.nonEmpty ?? others.joined(separator: " ")
        let paid = day(valueDate)
        return [
            booked(booking, near: paid).map(\.description) ?? valueDate, paid?.description ?? valueDate, amount,
            currency,
            tagged?.name ?? "", purpose.oneLine, sort, account, tagged?.otherAccount ?? "",
        ]
    }

    private static func day(_ digits: String) -> Day? {
        guard let number = Int(digits) else { return nil }
        // Banks that count interest by months of thirty days give 30 February as a value date.
        return (0...2).lazy.compactMap {
            Day(year: 2000 + number / 10000, month: number / 100 % 100, day: number % 100 - $0)
        }.first
    }

    /// The booking has no year of its own, and may be across New Year from the value date.
    private static func booked(_ digits: Substring, near paid: Day?) -> Day? {
        guard let paid, digits.count == 4, let number = Int(digits) else { return paid }
        let days = (-1...1).compactMap { Day(year: paid.parts.year + $0, month: number / 100, day: number % 100) }
        return days.min { abs($0.distance(to: paid)) < abs($1.distance(to: paid)) } ?? paid
    }
}
