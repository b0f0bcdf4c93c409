import Core
import SQLite

/// A place in the log. Entries that come or go elsewhere do not shift it, as they would an offset.
package struct Cursor: Equatable, Sendable, CustomStringConvertible {
    package let day: Day
    let number: Int

    package init(_ entry: Entry) { (day, number) = (entry.day, entry.number) }

    package init(_ text: String) throws {
        let parts = text.split(separator: ".")
        guard parts.count == 2, let day = try? Day(iso: String(parts[0])), let number = Int(parts[1]) else {
            throw Problem("\(text.quoted) is not a cursor. Use one from an earlier reply, or none to start again.")
        }
        (self.day, self.number) = (day, number)
    }

    package var description: String { "\(day).\(number)" }
}

/// Some entries, newest first, and where the next ones begin if there are more.
package struct LogPage: Sendable {
    package let entries: [Entry]
    package let next: Cursor?
}

extension Ledger {
    package func log(_ filter: Filter, after cursor: Cursor? = nil, limit: Int?) throws -> LogPage {
        let older: SQL = cursor.map { "day <= \($0.day) AND (day < \($0.day) OR number < \($0.number))" } ?? "TRUE"
        let found = try entries(
            where: """
                \(filter.condition(categories: categories)) AND \(older)
                ORDER BY day DESC, number DESC LIMIT \(limit.map { $0 + 1 } ?? -1)
                """)
        guard let limit, found.count > limit else { return LogPage(entries: found, next: nil) }
        return LogPage(entries: found.dropLast(), next: found.dropLast().last.map(Cursor.init))
    }
}
