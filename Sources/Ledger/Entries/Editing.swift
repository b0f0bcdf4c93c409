import Core

extension Change {
    /// Changes the named fields and no others. A field that someone set later than this edit was made keeps its value.
    @discardableResult
    package func edit(_ id: String, _ edit: EntryEdit) throws -> Entry {
        let old = try ledger.entry(id)
        // A time still to come was stamped by a clock that has since been put back.
        let setLater = try database.rows(
            """
            SELECT field FROM field_edit
            WHERE entry_number = \(old.number) AND at > \(at.milliseconds) AND at <= \(ledger.now.milliseconds)
            """
        ) { $0.text(0) }
        let lost = EntryField.allCases.filter { edit.values[$0] != nil && setLater.contains($0.rawValue) }
        var edit = edit
        edit.values = edit.values.filter { !lost.contains($0.key) }
        for field in edit.values.keys {
            try database.execute(
                "INSERT OR REPLACE INTO field_edit VALUES (\(old.number), \(field.rawValue), \(at.milliseconds))")
        }
        let charged = try ledger.whole(of: old).charged
        let entry = try update(old) { entry in
            try edit.apply(to: &entry, in: ledger)
            // What the bank charged was for the old amount.
            if entry.amount != old.amount, edit.values[.charged] == nil { entry.charged = nil }
        }
        try keepSplitWhole(after: old, became: entry, charged: charged)
        try learn(from: old, correctedTo: entry)
        if entry.kind != old.kind || entry.direction != old.direction {
            try unlink(entry)
            if entry.kind == .transfer { try pairTransfers(with: [ledger.storedEntry(entry.id)]) }
        }
        if edit.values[.category] != nil, entry.categoryID != old.categoryID { try learn(from: entry) }
        if entry != old { summary = "Changed \(ledger.formats.describe(entry))" }
        if !lost.isEmpty { summary = [summary, "Kept a later change to the \(lost.map(\.rawValue).listed())"].dotted }
        return try ledger.entry(id)
    }

    /// Leaves a tombstone. Deleting twice is no error.
    @discardableResult
    package func delete(_ id: String) throws -> Entry {
        let entry = try ledger.storedEntry(id)
        guard !entry.isDeleted else { return entry }
        summary = "Deleted \(ledger.formats.describe(entry))"
        let charged = try ledger.whole(of: entry).charged
        let reports = try ledger.sightings(where: "entry_number = \(entry.number)")
        let deleted = try update(entry) { $0.isDeleted = true }
        try keepSplitWhole(after: entry, became: deleted, charged: charged)
        try unlink(deleted)
        // What stood behind the first part stands behind the rest.
        if entry.groupID != nil, let next = try ledger.parts(of: entry).first {
            try move(reports, to: next)
            try moveLinks(of: entry, to: next)
        }
        return deleted
    }

    /// Undoes the author's own deletion of an entry, for a phone that never learnt that change's number.
    package func undoDeletion(of id: String) throws {
        let deletion = try database.int("SELECT change_sequence FROM entry WHERE id = \(id) AND is_deleted")
        if let deletion { try undo(deletion) }
    }
}
