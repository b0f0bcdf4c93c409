import Core
import SQLite

extension Change {
    /// Takes back the author's last change, or the given one of theirs. An entry's fields that others have changed
    /// since stay, and so does a payment that another source has confirmed.
    package func undo(_ wanted: Int? = nil, ofAnyDevice: Bool = false) throws {
        let whose: SQL = ofAnyDevice ? "TRUE" : "device_id = \(author.deviceID)"
        let last = try database.first(
            """
            SELECT sequence, summary, steps FROM change
            WHERE \(whose) AND steps IS NOT NULL AND sequence = coalesce(\(wanted), sequence)
            ORDER BY sequence DESC LIMIT 1
            """
        ) { (sequence: $0.int(0), summary: $0.text(1), steps: $0.text(2)) }
        guard let last else { throw Problem("There is nothing to undo.", reason: .notFound) }
        let recorded = try UndoStep.steps(in: last.steps)
        let importID = try database.int("SELECT id FROM import WHERE change_sequence = \(last.sequence)")
        try database.script("PRAGMA defer_foreign_keys = ON")
        for step in recorded.reversed() { try takeBack(step, of: last.sequence, ofImport: importID) }
        try database.execute("UPDATE change SET steps = NULL WHERE sequence = \(last.sequence)")
        // An undo is not itself undone: the next one goes further back.
        steps = []
        summary = "Undone: \(last.summary)"
    }

    private func takeBack(_ step: UndoStep, of change: Int, ofImport importID: Int?) throws {
        switch step {
        case .added(let numbers):
            try withdraw(numbers, addedIn: change, ofImport: importID)
        case .imported(let id):
            try forgetImport(id: id)
        case .adoptedRates(let days, let main):
            try dropAdoptedRates(days, main: main)
        case .edited(let before, let after):
            let entry = try ledger.storedEntry(after.id)
            // With a split's other parts gone, the first is the whole again, however they were shared out since.
            let isUnsplit = before.groupID == nil && after.groupID != nil
            let fields = EntryField.allCases.filter { field in
                field.differs(before, after) && (!field.differs(after, entry) || (isUnsplit && field == .amount))
            }
            try update(entry) { entry in
                for field in fields { try field.copy(from: before, to: &entry) }
                if before.groupID != after.groupID { entry.groupID = before.groupID }
                if before.isDeleted != after.isDeleted { entry.isDeleted = before.isDeleted }
                if before.mergedInto != after.mergedInto { entry.mergedInto = before.mergedInto }
                if entry.accountID == after.accountID { entry.accountID = before.accountID }
                if entry.pairID == after.pairID { entry.pairID = before.pairID }
            }
        case .recategorised(let numbers, let from, let to):
            try recategorise(numbers, from: to, to: from)
        case .columns(let table, let key, let before, let after):
            try restoreColumns(before, from: after, in: table, matching: key)
            if table != "sighting" { try ledger.reload() }
            if table == "place" { try ledger.rescheduleAddresses() }
        case .picture(let picture, let hash):
            try restore(picture, to: hash)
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

    /// Deletes the entries that a change added, but for those that something else now stands behind.
    private func withdraw(_ numbers: ClosedRange<Int>, addedIn change: Int, ofImport importID: Int?) throws {
        func within(_ part: ClosedRange<Int>) -> SQL { "BETWEEN \(part.lowerBound) AND \(part.upperBound)" }
        let confirmed = Set(
            try database.rows(
                """
                SELECT entry_number FROM sighting CROSS JOIN entry ON number = entry_number
                WHERE entry_number \(within(numbers)) AND joined_in > \(change)
                    AND (import_id IS NOT NULL OR entry.source IN ('import', 'bill'))
                UNION SELECT entry_number FROM merged WHERE entry_number \(within(numbers))
                """
            ) { $0.int(0) })
        for start in stride(from: numbers.lowerBound, through: numbers.upperBound, by: 2000) {
            let page = try ledger.entries(where: "number \(within(start...min(start + 1999, numbers.upperBound)))")
            for entry in page where !confirmed.contains(entry.number) {
                // The payment may have been split since.
                let parts = entry.id == entry.groupID && !entry.isDeleted ? try ledger.parts(of: entry) : [entry]
                for part in parts { try update(part) { $0.isDeleted = true } }
                try unlink(entry)
                if importID != nil { try database.execute("INSERT OR IGNORE INTO withdrawn VALUES (\(entry.number))") }
            }
            steps = []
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
        let currency = ledger.settings.currency
        // With no key the whole table was emptied, and what has been added since stays.
        if !key.isEmpty { try database.execute("DELETE FROM \(name: table) WHERE \(UndoStep.matching(key))") }
        for row in rows {
            let columns = row.keys.map { "\(name: $0)" as SQL }.joined(by: ", ")
            try database.execute("INSERT OR REPLACE INTO \(name: table) (\(columns)) VALUES \(list: row.values)")
        }
        if table == "category", rows.isEmpty, let id = key["id"] { try releaseEntries(ofRemovedCategory: id) }
        guard table != "sighting", table != "offer" else { return }
        try ledger.reload()
        if table == "rate" || ledger.settings.currency != currency { try restate() }
        if table == "place" { try ledger.rescheduleAddresses() }
        if case .text(let name) = key["key"], table == "setting", let setting = Setting(rawValue: name) {
            try rescheduleJobs(after: setting)
        }
    }

    /// Entries that were filed under a category after it was added are left with none.
    private func releaseEntries(ofRemovedCategory id: SQLValue) throws {
        for entry in try ledger.entries(where: "category_id = \(id)") { try update(entry) { $0.categoryID = nil } }
    }
}
