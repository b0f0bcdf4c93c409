import Core
import Matching
import SQLite
import Statements
import Store

/// Takes in what a bank's feed lists, as a statement whose pending rows may still change or go.
package struct Feeding: Subject {
    package let transaction: Change

    /// - Returns: How many rows were news.
    package func take(_ page: FeedPage, continuing tally: inout FeedTally) throws -> Int {
        var statement = Statement(page)
        let gone = try retirePendingRows(missingFrom: statement)
        statement.name = page.name
        let result = try Importer([statement], in: change).run(answers: [:])
        for row in gone { try settleVanished(row) }
        let spans = tally.count(page)
        // A quiet account has no row to tell it by.
        let fedBefore = try ledger.imports.pastStatements(where: "layout = \(statement.layout)").first?.accountID
        guard let account = result.accounts.first ?? ledger.accounts[fedBefore] else { return 0 }
        try change.imports.replaceSpans(
            ofFeed: statement.layout, with: spans, on: account, hasNumber: !page.number.isEmpty)
        if account.bank.isEmpty { try change.accounts.nameBank(page.bank, ofAccount: account.id) }
        return result.added + result.matched + result.review
    }

    private func retirePendingRows(missingFrom statement: Statement) throws -> [Sighting] {
        var listed = statement.rows.filter(\.isPending).map { [$0.entry.day.number, $0.key] }
        var gone: [Sighting] = []
        for row in try ledger.sightings.all(where: "hints & 16 AND key != 0") where row.layout == statement.layout {
            if let place = listed.firstIndex(of: [row.entry.day.number, row.key]) {
                listed.remove(at: place)
            } else {
                try change.sightings.retire(pending: row)
                gone.append(row)
            }
        }
        return gone
    }

    /// A payment that only the pending row stood behind goes with it. Of any other, the user is asked after some days.
    private func settleVanished(_ row: Sighting) throws {
        let found = try ledger.entries.all(where: "number = \(row.entry.number) AND +is_deleted = 0")
        guard let entry = found.first else { return }
        let reports = try ledger.sightings.all(of: entry)
        guard !reports.contains(where: { $0.way == .statement && $0.key != 0 }) else { return }
        let isEdited = try database.exists("SELECT 1 FROM field_edit WHERE entry_number = \(entry.number)")
        let isOnlyPending = reports.allSatisfy { $0.hints.contains(.pending) }
        if isOnlyPending, !isEdited, entry.groupID == nil { return try change.entries.withdraw(entry) }
        let topic = "unlisted \(entry.id)"
        guard try !ledger.doubts.wasAsked(topic) else { return }
        try change.doubts.ask(.unlisted, about: entry, topic: topic, from: today + Matcher.daysToBook)
    }
}

extension Change {
    package var feeding: Feeding { Feeding(transaction: self) }
}
