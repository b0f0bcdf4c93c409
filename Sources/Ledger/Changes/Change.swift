import Core
import Foundation
import SQLite

/// Who is making a change.
package struct Author: Sendable {
    package var deviceID: Int
    /// So that sending the same change again does nothing.
    package var operation: Operation?
    /// When the person made it, if that was before it arrived.
    package var at: Date?

    package static let commandLine = Author(deviceID: 0)
    /// Outlay's own background work, which nobody's Undo takes back.
    package static let outlay = Author(deviceID: -1)

    package init(deviceID: Int, operation: Operation? = nil, at: Date? = nil) {
        self.deviceID = deviceID
        self.operation = operation
        self.at = at
    }
}

package enum Operation: Sendable {
    /// Chosen by a client, and so that device's own.
    case key(String)
    /// Made from the change itself, and so the same from a phone that was paired again.
    case hash(String)
}

extension Author {
    fileprivate var storedOperation: String? {
        switch operation {
        case .key(let key): "key:\(deviceID):\(key)"
        case .hash(let hash): hash
        case nil: nil
        }
    }

    fileprivate var key: String? { if case .key(let key) = operation { key } else { nil } }
}

/// One numbered, all-or-nothing alteration of the ledger, which records how to undo itself.
///
/// Each subject adds its own operations in an extension.
package final class Change {
    package let ledger: Ledger
    package let sequence: Int
    /// What happened, for a person: "Deleted £4.50 at Pret".
    package var summary = ""
    /// The rule that a correction in this change taught.
    package internal(set) var taughtRuleID: Int?
    let author: Author
    let at: Date
    var steps: [UndoStep] = []
    /// The numbers of the entries that this change added.
    var added: ClosedRange<Int>?
    var totals = TotalsUpdate()
    /// Whether some entry may now lack its day's rate.
    var wantsRates = false
    lazy var converter = Converter(ledger: ledger)

    var database: Database { ledger.database }

    /// How many of the latest changes can be undone.
    private static let undoDepth = 1000

    init(ledger: Ledger, author: Author) throws {
        self.ledger = ledger
        self.author = author
        // A device whose clock runs fast must not win every later edit.
        at = min(author.at ?? ledger.now, ledger.now)
        sequence = try ledger.latestChange() + 1
    }

    /// Notes the rows with these values as they are now, for undoing what is about to happen to them.
    func remember(_ table: String, where key: [String: any SQLBindable]) throws {
        let key = key.mapValues(\.sqlValue)
        let rows = try database.rows("SELECT * FROM \(name: table) WHERE \(UndoStep.matching(key))", \.values)
        steps.append(.rows(table: table, key: key, were: rows))
    }

    /// Notes a row that was just inserted, for undoing.
    func rememberInsertion(into table: String, id: Int) {
        steps.append(.rows(table: table, key: ["id": .integer(id)], were: []))
    }

    /// Brings the stored totals up to date, for reading them before the change ends.
    func storeTotals() throws {
        try ledger.findSubscriptions(at: totals.touchedMerchants.sorted())
        try totals.flush(to: database)
    }

    fileprivate func finish() throws {
        try storeTotals()
        if wantsRates { try ledger.seekRates() }
        if let added {
            steps.append(.added(numbers: added))
            try database.execute(
                """
                INSERT INTO entry_search (rowid, words)
                SELECT number, words FROM entry WHERE number BETWEEN \(added.lowerBound) AND \(added.upperBound)
                """)
        }
        guard !steps.isEmpty || !summary.isEmpty || author.operation != nil else { return }
        let undo = steps.isEmpty ? nil : UndoStep.text(of: try narrowedSteps())
        try database.execute(
            """
            INSERT INTO change VALUES (\(sequence), \(author.storedOperation), \(author.deviceID), \(at.milliseconds),
                \(summary), \(undo), \(taughtRuleID))
            """)
        try database.execute(
            "UPDATE change SET steps = NULL, summary = '' WHERE sequence = \(sequence - Self.undoDepth)")
    }
}

extension Ledger {
    /// Makes a change. When this returns, it is on disk.
    package func change<Value>(by author: Author, _ body: (Change) throws -> Value) throws -> Value {
        try write {
            let change = try Change(ledger: self, author: author)
            let value = try body(change)
            try change.finish()
            return value
        }
    }

    /// Makes a change unless its operation id has been seen before.
    ///
    /// - Returns: The change's number, and whether it had been made already.
    @discardableResult
    package func changeOnce(by author: Author, _ body: (Change) throws -> Void) throws -> (
        sequence: Int, isReplay: Bool
    ) {
        guard (author.key?.utf8.count ?? 0) <= 200 else {
            throw Problem("The operation id is longer than 200 characters. Use a UUID.")
        }
        return try write {
            // Ledgers of format 7 hold keys as they came.
            let earlier = try database.int(
                """
                SELECT sequence FROM change WHERE operation = \(author.storedOperation)
                    OR (operation = \(author.key) AND +device_id = \(author.deviceID))
                """)
            if let earlier { return (earlier, true) }
            return try change(by: author) { change in
                try body(change)
                return (change.sequence, false)
            }
        }
    }

    /// Erases what undoing a change would need.
    package func endUndo(of sequence: Int) throws {
        _ = try write { try database.execute("UPDATE change SET steps = NULL WHERE sequence = \(sequence)") }
        // The log still holds the old pages.
        try database.script("PRAGMA wal_checkpoint(TRUNCATE)")
    }

    /// The number of the newest change, which tells a screen whether it is out of date.
    package func latestChange() throws -> Int { try database.int("SELECT max(sequence) FROM change") ?? 0 }

    /// What one of a device's own changes did, whether it can still be undone, and any rule that it taught.
    package func describeChange(_ sequence: Int, by deviceID: Int) throws -> (
        summary: String, canUndo: Bool, ruleID: Int?
    )? {
        try database.first(
            """
            SELECT summary, steps IS NOT NULL, rule_id FROM change
            WHERE sequence = \(sequence) AND device_id = \(deviceID) AND summary != ''
            """
        ) { ($0.text(0), $0.bool(1), $0.optionalInt(2)) }
    }
}
