import Core
import Entries
import SQLite
import Store

/// A place in the log. Entries that come or go elsewhere do not shift it, as they would an offset.
package struct Cursor: Equatable, Sendable, CustomStringConvertible {
    package let day: Day
    let number: Int

    package init(_ entry: Entry) {
        day = entry.day
        number = entry.number
    }

    package init(_ text: String) throws {
        let parts = text.split(separator: ".")
        guard parts.count == 2, let day = try? Day(iso: String(parts[0])), let number = Int(parts[1]) else {
            throw Problem(.notACursor(text))
        }
        self.day = day
        self.number = number
    }

    package var description: String { "\(day).\(number)" }
}

/// Some entries, newest first, and where the next ones begin if there are more.
package struct LogPage: Sendable {
    package let entries: [Entry]
    package let next: Cursor?
}

/// The names of the accounts that a transfer left and reached, where they are known.
package struct TransferRoute: Sendable {
    package let from: String?
    package let to: String?

    package init(from: String?, to: String?) {
        self.from = from
        self.to = to
    }
}

package struct LogRow: Sendable {
    package let entry: Entry
    /// Set for a transfer of which both sides are known.
    package let route: TransferRoute?
}

/// The entries that a filter finds, a page at a time.
package struct Log: Subject {
    package let transaction: Ledger

    private func latestDays(upTo end: Day) throws -> Period {
        let start = try database.first(
            """
            SELECT day FROM entry WHERE is_deleted = 0 AND day <= \(end)
            ORDER BY day DESC LIMIT 1 OFFSET \(Filter.entriesQuicklyRead)
            """
        ) { $0.day(0) }
        return min(start ?? .earliest, end)...end
    }

    package func page(_ filter: Filter, after cursor: Cursor? = nil, limit: Int?) throws -> LogPage {
        // A common word or tag fills a page from the latest entries, far sooner than all that it finds could be sorted.
        if filter.mayFindMany, !filter.readsEntries, let limit,
            var recent = try filter.within(latestDays(upTo: cursor?.day ?? filter.days.upperBound))
        {
            recent.readsEntries = true
            let page = try page(recent, after: cursor, limit: limit)
            if page.next != nil { return page }
        }
        let older: SQL = cursor.map { "day <= \($0.day) AND (day < \($0.day) OR number < \($0.number))" } ?? "TRUE"
        let found = try ledger.entries.all(
            where: """
                \(filter.condition(in: ledger)) AND \(older)
                ORDER BY day DESC, number DESC LIMIT \(limit.map { $0 + 1 } ?? -1)
                """)
        guard let limit, found.count > limit else { return LogPage(entries: found, next: nil) }
        return LogPage(entries: found.dropLast(), next: found.dropLast().last.map(Cursor.init))
    }

    /// A list's rows, in which the leaving side of a transfer stands for both wherever the filter finds both.
    package func rows(for entries: [Entry], foundBy filter: Filter) throws -> [LogRow] {
        try entries.compactMap { entry in
            guard let sides = try ledger.entries.sides(of: entry) else {
                return LogRow(entry: entry, route: nil)
            }
            let route = route(from: sides.leaving, to: sides.arriving)
            guard entry.id == sides.arriving.id else {
                return LogRow(entry: entry, route: route)
            }
            var only = filter
            only.readsEntries = true
            let isShown = try database.exists(
                "SELECT 1 FROM entry WHERE number = \(sides.leaving.number) AND \(only.condition(in: ledger))"
            )
            return isShown ? nil : LogRow(entry: entry, route: route)
        }
    }

    /// The accounts' short names, or those with the digits where both are at one bank.
    package func route(from leaving: Entry, to arriving: Entry) -> TransferRoute {
        let one = ledger.accounts[leaving.accountID]
        let other = ledger.accounts[arriving.accountID]
        let isOneBank = one?.shortName == other?.shortName
        return isOneBank
            ? TransferRoute(from: one?.name, to: other?.name)
            : TransferRoute(from: one?.shortName, to: other?.shortName)
    }
}

extension Ledger {
    package var log: Log { Log(transaction: self) }
}
