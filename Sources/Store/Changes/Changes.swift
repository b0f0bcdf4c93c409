import Core
import SQLite

/// What one change did.
package struct PastChange: Sendable {
    package let sequence: Int
    package let outcome: Outcome?
    package let canUndo: Bool
    /// Any rule that it taught.
    package let ruleID: Int?
}

/// How many of the latest changes can be undone.
private let undoDepth = 1000

/// The record of changes, and what is needed to undo each.
package struct Changes<Access: Transaction>: Subject {
    package let transaction: Access

    /// Erases what undoing a change would need.
    package func endUndo(of sequence: Int) throws {
        _ = try ledger.write { try database.execute("UPDATE change SET steps = NULL WHERE sequence = \(sequence)") }
        // The log still holds the old pages.
        try database.script("PRAGMA wal_checkpoint(TRUNCATE)")
    }

    /// The number of the newest change, which tells a screen whether it is out of date.
    package func latest() throws -> Int { try database.int("SELECT max(sequence) FROM change") ?? 0 }

    /// One of a device's own changes, unless it is too old or had nothing to say.
    package func change(_ sequence: Int, by deviceID: Int) throws -> PastChange? {
        try latest(where: "sequence = \(sequence) AND device_id = \(deviceID) AND summary != ''")
    }

    /// The last change that can be undone, or the given one if it can.
    ///
    /// - Parameter deviceID: Nil for any device's.
    package func undoable(_ wanted: Int?, by deviceID: Int?) throws -> PastChange? {
        let whose: SQL = deviceID.map { "device_id = \($0)" } ?? "TRUE"
        return try latest(where: "\(whose) AND steps IS NOT NULL AND sequence = coalesce(\(wanted), sequence)")
    }

    /// The number of the change that was made when the author last sent this operation.
    package func earlierSending(by author: Author) throws -> Int? {
        guard (author.key?.utf8.count ?? 0) <= 200 else {
            throw Problem(.longOperationID)
        }
        // Ledgers of format 7 hold keys as they came.
        return try database.int(
            """
            SELECT sequence FROM change WHERE operation = \(author.storedOperation)
                OR (operation = \(author.key) AND +device_id = \(author.deviceID))
            """)
    }

    /// When a person last changed anything, in milliseconds since 1970.
    package func lastMomentByPerson() throws -> Int? {
        try database.int("SELECT at FROM change WHERE device_id >= 0 ORDER BY sequence DESC LIMIT 1")
    }

    /// Runs the body as the next change, and records it. `Ledger.change` also lets each subject end its work.
    package func record<Value>(by author: Author, _ body: (Change) throws -> Value) throws -> Value {
        try ledger.write {
            let change = try Change(ledger: ledger, author: author)
            let value = try body(change)
            try change.changes.store()
            return value
        }
    }

    private func latest(where condition: SQL) throws -> PastChange? {
        try database.first(
            """
            SELECT sequence, summary, steps IS NOT NULL, rule_id FROM change
            WHERE \(condition) ORDER BY sequence DESC LIMIT 1
            """
        ) {
            PastChange(
                sequence: $0.int(0), outcome: try Outcome(stored: $0.text(1)), canUndo: $0.bool(2),
                ruleID: $0.optionalInt(3))
        }
    }
}

extension Changes<Change> {
    /// What a change did, for taking it back. It cannot be undone again.
    package func takeSteps(of past: PastChange) throws -> [UndoStep] {
        let text = try database.text("SELECT steps FROM change WHERE sequence = \(past.sequence)")
        try database.execute("UPDATE change SET steps = NULL WHERE sequence = \(past.sequence)")
        // Rows go back in the reverse order, in which some point to nothing for a while.
        try database.script("PRAGMA defer_foreign_keys = ON")
        return try UndoStep.steps(in: text ?? "[]")
    }

    fileprivate func store() throws {
        let author = change.author
        guard !change.steps.isEmpty || change.outcome != nil || author.operation != nil else { return }
        let undo = change.steps.isEmpty ? nil : UndoStep.text(of: try narrowedSteps())
        try database.execute(
            """
            INSERT INTO change VALUES (\(change.sequence), \(author.storedOperation), \(author.deviceID),
                \(change.at.milliseconds), \(change.outcome?.stored ?? ""), \(undo), \(change.taughtRuleID))
            """)
        try database.execute(
            "UPDATE change SET steps = NULL, summary = '' WHERE sequence = \(change.sequence - undoDepth)")
    }
}

extension Transaction {
    package var changes: Changes<Self> { Changes(transaction: self) }
}
