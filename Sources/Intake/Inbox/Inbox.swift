import Core
import Entries
import SQLite
import Store

/// Every question that waits for the user, whether of a message or of an entry.
package struct Inbox<Access: Transaction>: Subject {
    package let transaction: Access

    /// Messages and doubts together.
    package func count() throws -> Int {
        let doubts = try database.int("SELECT count(*) FROM offer WHERE from_day <= \(today) AND \(SQL.isOpenDoubt)")
        return try ledger.heldMessages.countWaiting() + (doubts ?? 0)
    }
}

extension Inbox<Change> {
    /// Says yes.
    @discardableResult
    package func accept(question id: String, correcting fields: EntryEdit? = nil) throws -> Entry {
        try id.hasPrefix("m")
            ? change.doubtAnswers.accept(ledger.doubts.doubt(id))
            : change.messageAnswers.accept(ledger.heldMessages.message(id), correcting: fields)
    }

    /// Says no.
    package func dismiss(question id: String) throws {
        try id.hasPrefix("m")
            ? change.doubtAnswers.dismiss(ledger.doubts.doubt(id))
            : change.messageAnswers.dismiss(ledger.heldMessages.message(id))
    }
}

extension Transaction {
    package var inbox: Inbox<Self> { Inbox(transaction: self) }
}
