import Core
import Foundation
import Phrases

/// OFX and QFX. The SGML form leaves tags open and the XML form is often no better, so one scanner reads both.
enum OFX {
    private static let fields: KeyValuePairs<String, Role> = [
        "DTPOSTED": .booked, "DTUSER": .date, "TRNAMT": .amount, "CURSYM": .currency, "NAME": .merchant,
        "MEMO": .description, "TRNTYPE": .type, "FITID": .id, "ACCTID": .account,
        Table.otherParty: .other, Table.corrects: .other, Table.correction: .other, Table.tradeCode: .other,
    ]

    static func table(_ text: [UInt8], zone: TimeZone) throws -> Table {
        var table = Table(headings: fields.map(\.key), roles: fields.map(\.value))
        var statement = [String: String]()
        var row = [String: String]?.none
        var start = 0
        var isOriginalCurrency = false
        var isClosed = false
        var stated = Table.Stated()
        var isLedgerBalance = false
        func finishRow() throws {
            guard let values = row?.merging(statement, uniquingKeysWith: { own, _ in own }) else { return }
            table.lines.append(Line(number: start, cells: fields.map { values[$0.key] ?? "" }))
            try Table.checkLength(table.lines.count)
            row = nil
        }
        try scan(text) { tag, value, line in
            switch tag {
            case "STMTTRN":
                try finishRow()
                row = [:]
                start = line
                isOriginalCurrency = false
                isClosed = false
            case "/STMTTRN": try finishRow()
            case "/BANKTRANLIST", "/OFX":
                try finishRow()
                isClosed = true
            case "CURDEF": statement["CURSYM"] = value
            case "ACCTID" where row == nil:
                statement[tag] = value
                stated = Table.Stated(bank: stated.bank)
            case "ACCTID": row?[Table.otherParty] = value
            case "ORG": stated.bank = value
            case "DTSTART": stated.first = String(value.prefix(8))
            case "DTEND": stated.last = String(value.prefix(8))
            case "LEDGERBAL", "/LEDGERBAL", "AVAILBAL": isLedgerBalance = tag == "LEDGERBAL"
            case "BALAMT" where isLedgerBalance: stated.closing = figure(value)
            // The balance is often that of the day of the download, whatever days were asked for.
            case "DTASOF" where isLedgerBalance && value.prefix(8) > stated.last: stated.closing = nil
            // Under ORIGCURRENCY the amount has been converted already.
            case "ORIGCURRENCY": isOriginalCurrency = true
            case "CURSYM" where isOriginalCurrency: break
            case "DTPOSTED", "DTUSER":
                row?[tag] = day(value, in: zone)
            case "TRNAMT": row?[tag] = figure(value)
            default: if !value.isEmpty { row?[tag] = value }
            }
            if row == nil, let number = statement["ACCTID"] { table.stated[Statement.accountNumber(number)] = stated }
        }
        guard isClosed else { throw Problem(.brokenOff(line: start)) }
        return table
    }

    /// A time with no offset is GMT. Banks that have no time to give write midnight, noon or the day's last second.
    private static func day(_ value: String, in zone: TimeZone) -> String {
        guard !value.hasPrefix("0000") else { return "" }
        guard value.prefix(8).isDigits else { return value }
        let clock = value.dropFirst(8).prefix(6)
        let offset = value.drop { $0 != "[" }.dropFirst().prefix { $0 != ":" && $0 != "]" }
        let isRealTime = clock.count >= 4 && clock.isDigits && !["0000", "1200", "2359"].contains(clock.prefix(4))
        guard isRealTime, Double(offset) ?? 0 == 0,
            let date = WrittenDate("\(value.prefix(8)) \(clock.prefix(2)):\(clock.dropFirst(2).prefix(2)) UTC"),
            let local = date.moment(.ymd, latest: .latest, in: zone)
        else { return String(value.prefix(8)) }
        return local.day.description
    }

    private static func figure(_ value: String) -> String {
        value.contains(",") ? value : WrittenAmount.unmistakable(value)
    }

    /// Gives each tag in capitals, with the text that follows it and its line.
    private static func scan(_ text: [UInt8], _ visit: (String, String, Int) throws -> Void) throws {
        var rest = text[...]
        var line = 1
        func take(until byte: UInt8) -> ArraySlice<UInt8> {
            let taken = rest.prefix { $0 != byte }
            line += taken.count { $0 == 10 }
            rest = rest[taken.endIndex...]
            return taken
        }
        _ = take(until: UInt8(ascii: "<"))
        while rest.popFirst() != nil {
            let tag = String(decoding: take(until: UInt8(ascii: ">")).prefix(40).prefix { $0 > 32 }, as: UTF8.self)
                .uppercased()
            rest = rest.dropFirst()
            let start = line
            var value = unescaped(String(decoding: take(until: UInt8(ascii: "<")), as: UTF8.self))
            if rest.starts(with: "<![CDATA[".utf8) {
                let end = rest.firstRange(of: "]]>".utf8) ?? rest.endIndex..<rest.endIndex
                value += String(decoding: rest[..<end.lowerBound].dropFirst(9), as: UTF8.self)
                rest = rest[end.upperBound...]
                _ = take(until: UInt8(ascii: "<"))
            }
            try visit(tag, value.trimmed, start)
        }
    }

    private static func unescaped(_ text: String) -> String {
        let pieces = text.split(separator: "&", omittingEmptySubsequences: false)
        return pieces.dropFirst().reduce(into: String(pieces[0])) { whole, piece in
            let name = piece.prefix(10).prefix { $0 != ";" }
            let number =
                name.hasPrefix("#x")
                ? UInt32(name.dropFirst(2), radix: 16) : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
            let named = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "][name.lowercased()]
            let character = named ?? number.flatMap(Unicode.Scalar.init).map { String($0) }
            whole += character.map { $0 + piece.dropFirst(name.count + 1) } ?? "&" + piece
        }
    }
}
