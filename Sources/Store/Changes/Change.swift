import Core
import Foundation
import SQLite

/// One numbered, all-or-nothing alteration of the ledger, which records how to undo itself.
package final class Change: Transaction {
    package let ledger: Ledger
    package let sequence: Int
    /// What it did, to be said back. A change that has no outcome and no steps is not recorded.
    package var outcome: Outcome?
    /// The rule that a correction in this change taught.
    package var taughtRuleID: Int?
    package let author: Author
    package let at: Date
    package var steps: [UndoStep] = []
    private var pending: [ObjectIdentifier: AnyObject] = [:]

    package var database: Database { ledger.database }

    init(ledger: Ledger, author: Author) throws {
        self.ledger = ledger
        self.author = author
        // A device whose clock runs fast must not win every later edit.
        at = min(author.at ?? ledger.now, ledger.now)
        sequence = try ledger.changes.latest() + 1
    }

    /// Notes the rows with these values as they are now, for undoing what is about to happen to them.
    package func remember(_ table: String, where key: [String: any SQLBindable]) throws {
        let key = key.mapValues(\.sqlValue)
        let rows = try database.rows("SELECT * FROM \(name: table) WHERE \(UndoStep.matching(key))", \.values)
        steps.append(.rows(table: table, key: key, were: rows))
    }

    /// Notes a row that was just inserted, for undoing.
    package func rememberInsertion(into table: String, id: Int) {
        steps.append(.rows(table: table, key: ["id": .integer(id)], were: []))
    }

    /// What a subject gathers during this change, to write when it ends.
    package func gathered<Work: AnyObject>(startingWith empty: @autoclosure () -> Work) -> Work {
        let key = ObjectIdentifier(Work.self)
        if let work = pending[key] { return unsafeDowncast(work, to: Work.self) }
        let work = empty()
        pending[key] = work
        return work
    }

}
