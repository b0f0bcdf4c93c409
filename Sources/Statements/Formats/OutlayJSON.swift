import Core
import Foundation

/// What `outlay export --format json` and `outlay list --json` write.
enum OutlayJSON {
    private struct Written: Decodable {
        struct Charged: Decodable {
            let amount: String
            let currency: Currency
        }

        struct Place: Decodable {
            let address: String?
            let latitude: Double?
            let longitude: Double?
        }

        let day: Day
        let amount: String
        let currency: Currency
        let kind: Entry.Kind?
        let direction: Entry.Direction?
        let charged: Charged?
        let place: Place?
        let split: Bool?
        let id, time, category, merchant, descriptor, note, group, source, converted, mainCurrency: String?
        let account, pair, owedBy: String?
    }

    /// One bad entry must not spoil the rest.
    private struct Attempt: Decodable {
        let written: Written?

        init(from decoder: any Decoder) { written = try? Written(from: decoder) }
    }

    static func recognises(_ opening: String) -> Bool {
        let start = opening.prefix(40).filter { !$0.isWhitespace }
        return start.hasPrefix("[{") || start == "[]" || start.hasPrefix("{\"")
    }

    static func statement(_ text: [UInt8]) throws -> Statement {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let items = try? decoder.decode([Attempt].self, from: Data(text)),
            items.isEmpty || items.contains(where: { $0.written != nil })
        else { throw Problem(.notOutlaysJSON) }
        try Table.checkLength(items.count)
        var statement = Statement(format: "Outlay", layout: "outlay", isPersonal: true)
        // An export has its bracket on the first line, and then an entry to a line.
        for (line, item) in zip(2..., items) {
            do {
                guard let written = item.written else { throw Problem(.incompleteEntry) }
                statement.rows.append(try row(written, line: line))
            } catch let problem as Problem {
                statement.problems.append(Statement.Fault(line: line, problem: problem))
            }
        }
        return statement
    }

    private static func row(_ written: Written, line: Int) throws -> Statement.Row {
        var entry = Entry(
            id: try written.id.map(Entry.id(from:)) ?? "", written.kind ?? .expense,
            amount: try Money(decimal: written.amount, in: written.currency), day: written.day,
            source: written.source.flatMap(Entry.Source.init(rawValue:)) ?? .import)
        entry.direction = entry.kind.direction ?? written.direction ?? .out
        entry.charged = try written.charged.map { try Money(decimal: $0.amount, in: $0.currency) }
        entry.time = try written.time.map(TimeOfDay.init)
        entry.merchant = written.merchant ?? ""
        entry.descriptor = written.descriptor ?? ""
        entry.note = written.note ?? ""
        entry.groupID = try written.group.map(Entry.id(from:))
        entry.pairID = try written.pair.map(Entry.id(from:))
        let converted = written.mainCurrency.flatMap { Currency($0) }.flatMap {
            try? Money(decimal: written.converted ?? "", in: $0)
        }
        let position = Position(
            latitude: "\(written.place?.latitude ?? 0)", longitude: "\(written.place?.longitude ?? 0)")
        let own = Statement.OwnFields(
            place: written.place?.address ?? "", position: position, converted: converted,
            isSplit: written.split ?? false, account: written.account ?? "", debtor: written.owedBy ?? "")
        return Statement.Row(line: line, entry: entry, category: written.category ?? "", own: own)
    }
}
