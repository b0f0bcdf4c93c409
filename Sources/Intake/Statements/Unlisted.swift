import Core
import Entries
import Matching
import SQLite
import Store

/// Finds the captured payments that statements pass over.
struct Unlisted: Subject {
    let transaction: Change

    /// A captured payment that its account's statements pass over is asked about once it is a week old.
    func ask(on accountID: Int, in days: Period, only: Entry? = nil) throws {
        guard let account = ledger.accounts[accountID], account.hasStatements, !account.isWallet else { return }
        for covered in Agreement.coverage(of: try ledger.imports.spans(of: account)) {
            let last = min(days.upperBound, covered.upperBound - Matcher.daysToBook)
            let first = max(
                days.lowerBound, try loneCapture(on: account, justBefore: covered.lowerBound) ?? covered.lowerBound)
            let which: SQL = only.map { "number = \($0.number)" } ?? "TRUE"
            let unlisted = try ledger.entries.all(
                where: """
                    \(which) AND is_deleted = 0 AND account_id IN \(list: account.ids)
                    AND day BETWEEN \(first) AND \(last) AND \(SQL.isOnlyCaptured)
                    """)
            // So many from an app that names no card are more likely another account's, whose statement is to come.
            if account.hasMessagesWithoutDigits, unlisted.count > 5 { continue }
            for entry in unlisted where try !ledger.doubts.wasAsked("unlisted \(entry.id)") {
                try change.doubts.ask(.unlisted, about: entry, topic: "unlisted \(entry.id)", from: entry.day + 7)
                try change.shapeChecks.doubtShape(ifContradicting: entry, on: account)
            }
        }
    }

    /// A file starts with its first row, which may be some days after the start of what it covers. Where that leaves
    /// just one of the account's payments before it, the file is taken to cover that one's day too.
    private func loneCapture(on account: Account, justBefore day: Day) throws -> Day? {
        let earlier = try ledger.entries.all(
            where:
                "is_deleted = 0 AND account_id IN \(list: account.ids) AND day < \(day) AND day >= \(day - 60) LIMIT 200"
        )
        let alone = try earlier.filter { try !ledger.sightings.all(of: $0).contains { $0.way == .statement } }
        return alone.count == 1 && alone[0].day >= day - Matcher.daysToBook ? alone[0].day : nil
    }
}

extension Change {
    var unlisted: Unlisted { Unlisted(transaction: self) }
}
