import Core
import Entries
import SQLite
import Store

/// Takes changes back, step by step.
package struct Undo: Subject {
    package let transaction: Change

    /// Takes back the author's last change, or the given one of theirs. An entry's fields that others have changed
    /// since stay, and so does a payment that another source has confirmed.
    package func takeBack(_ wanted: Int? = nil, ofAnyDevice: Bool = false) throws {
        guard let last = try ledger.changes.undoable(wanted, by: ofAnyDevice ? nil : change.author.deviceID) else {
            throw Problem(.nothingToUndo, reason: .notFound)
        }
        let importID = try ledger.imports.id(madeIn: last.sequence)
        for step in try change.changes.takeSteps(of: last).reversed() {
            try takeBack(step, of: last.sequence, ofImport: importID)
        }
        // An undo is not itself undone: the next one goes further back.
        change.steps = []
        change.outcome = Outcome(.undone, after: last.outcome)
    }

    private func takeBack(_ step: UndoStep, of sequence: Int, ofImport importID: Int?) throws {
        switch step {
        case .added(let numbers):
            try withdraw(numbers, addedIn: sequence, ofImport: importID)
        case .imported(let id):
            try change.imports.forget(id: id)
            try change.doubts.forget(ofImport: id)
        case .adoptedRates(let days, let main):
            try change.rates.dropAdopted(days, main: main)
        case .edited(let difference):
            try takeBack(difference)
        case .recategorised(let numbers, let from, let to):
            try change.entries.recategorise(numbers, from: to, to: from)
        case .columns(let table, let key, let before, let after):
            try change.changes.restoreColumns(before, from: after, in: table, matching: key)
            if table == "place" { try ledger.places.rescheduleAddresses() }
        case .picture(let picture, let hash):
            try change.pictures.restore(picture, to: hash)
        case .rows(let table, let key, let rows):
            if table == "category", rows.isEmpty, let id = key["id"],
                try isInUse(category: id, byEntries: importID != nil)
            {
                return
            }
            if table == "account", rows.isEmpty, try isInUse(account: key["id"]) { return }
            try restore(rows, in: table, matching: key)
        }
    }

    private func takeBack(_ difference: EntryDifference) throws {
        let entry = try ledger.entries.stored(difference.id)
        let before = try difference.before(on: entry)
        let after = try difference.after(on: entry)
        // With a split's other parts gone, the first is the whole again, however they were shared out since.
        let isUnsplit = before.groupID == nil && after.groupID != nil
        let fields = EntryField.allCases.filter { field in
            let isUntouchedSince = !field.differs(after, entry)
            return field.differs(before, after) && (isUntouchedSince || (isUnsplit && field == .amount))
        }
        try change.entries.update(entry) { entry in
            for field in fields { try field.copy(from: before, to: &entry) }
            if before.groupID != after.groupID { entry.groupID = before.groupID }
            if before.isDeleted != after.isDeleted { entry.isDeleted = before.isDeleted }
            if before.mergedInto != after.mergedInto { entry.mergedInto = before.mergedInto }
            if entry.accountID == after.accountID { entry.accountID = before.accountID }
            if entry.pairID == after.pairID { entry.pairID = before.pairID }
        }
    }

    /// Deletes the entries that a change added, but for those that something else now stands behind.
    private func withdraw(_ numbers: ClosedRange<Int>, addedIn sequence: Int, ofImport importID: Int?) throws {
        func within(_ part: ClosedRange<Int>) -> SQL { "BETWEEN \(part.lowerBound) AND \(part.upperBound)" }
        let confirmed = Set(
            try database.rows(
                """
                SELECT entry_number FROM sighting CROSS JOIN entry ON number = entry_number
                WHERE entry_number \(within(numbers)) AND joined_in > \(sequence)
                    AND (import_id IS NOT NULL OR entry.source IN ('import', 'bill'))
                UNION SELECT entry_number FROM merged WHERE entry_number \(within(numbers))
                """
            ) { $0.int(0) })
        for start in stride(from: numbers.lowerBound, through: numbers.upperBound, by: 2000) {
            let page = try ledger.entries.all(where: "number \(within(start...min(start + 1999, numbers.upperBound)))")
            for entry in page where !confirmed.contains(entry.number) {
                // The payment may have been split since.
                let parts = entry.id == entry.groupID && !entry.isDeleted ? try ledger.parts.all(of: entry) : [entry]
                for part in parts { try change.entries.update(part) { $0.isDeleted = true } }
                try change.entries.unlink(entry)
                if importID != nil { try change.entries.markWithdrawn(entry) }
            }
            change.steps = []
        }
    }

    private func isInUse(category id: SQLValue, byEntries: Bool) throws -> Bool {
        try database.exists(
            """
            SELECT 1 FROM category WHERE merged_into = \(id) UNION ALL SELECT 1 FROM bill WHERE category_id = \(id)
            UNION ALL SELECT 1 FROM budget WHERE category_id = \(id)
            UNION ALL SELECT 1 FROM entry WHERE \(byEntries) AND is_deleted = 0 AND category_id = \(id)
            """)
    }

    private func isInUse(account id: SQLValue?) throws -> Bool {
        try database.exists(
            """
            SELECT 1 FROM entry WHERE is_deleted = 0 AND account_id = \(id) UNION ALL SELECT 1 FROM span WHERE account_id = \(id)
            UNION ALL SELECT 1 FROM account WHERE merged_into = \(id) UNION ALL SELECT 1 FROM account_mark WHERE account_id = \(id)
            """)
    }

    private func restore(_ rows: [[String: SQLValue]], in table: String, matching key: [String: SQLValue]) throws {
        let currency = settings.currency
        try change.changes.restoreRows(rows, in: table, matching: key)
        if table == "category", rows.isEmpty, let id = key["id"] { try releaseEntries(ofRemovedCategory: id) }
        if table == "rate" || settings.currency != currency { try change.entries.restate() }
        if table == "place" { try ledger.places.rescheduleAddresses() }
        if case .text(let name) = key["key"], table == "setting", let setting = Setting(rawValue: name) {
            try change.configuring.rescheduleJobs(after: setting)
        }
    }

    /// Entries that were filed under a category after it was added are left with none.
    private func releaseEntries(ofRemovedCategory id: SQLValue) throws {
        for entry in try ledger.entries.all(where: "category_id = \(id)") {
            try change.entries.update(entry) { $0.categoryID = nil }
        }
    }

    /// Undoes the author's own deletion of an entry, for a phone that never learnt that change's number.
    package func takeBackDeletion(of id: String) throws {
        let deletion = try database.int("SELECT change_sequence FROM entry WHERE id = \(id) AND is_deleted")
        if let deletion { try takeBack(deletion) }
    }

    /// Takes back a whole import, whichever device made it.
    package func takeBackImport(id: String) throws {
        guard let past = try ledger.imports.past().first(where: { String($0.id) == id }) else {
            throw Problem(.importTooOld, reason: .notFound)
        }
        try takeBack(past.sequence, ofAnyDevice: true)
    }
}

extension Change {
    package var undo: Undo { Undo(transaction: self) }
}
