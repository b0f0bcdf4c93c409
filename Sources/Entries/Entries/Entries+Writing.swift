import Core
import SQLite
import Store

private let columns: SQL = """
    is_deleted, day, minute, kind, direction, amount, currency, charged_amount, charged_currency, converted,
    is_approximate, category_id, category_chooser, merchant, merchant_key, descriptor, note, words, place_id, group_id,
    change_sequence, account_id, pair_id, merged_into
    """

private let insertion: SQL = "INSERT INTO entry (\(columns), id, source, device_id) VALUES (\(slots: 27))"
private let alteration: SQL = "UPDATE entry SET (\(columns)) = (\(slots: 24)) WHERE number = \(slots: 1)"

extension Entries<Change> {
    private func values(of entry: Entry) -> [SQLValue] {
        [
            entry.isDeleted.sqlValue, entry.day.sqlValue, SQLValue(entry.time?.minutes), .text(entry.kind.rawValue),
            .text(entry.direction.rawValue), .integer(entry.amount.minorUnits), .text(entry.amount.currency.code),
            SQLValue(entry.charged?.minorUnits), SQLValue(entry.charged?.currency.code),
            SQLValue(entry.converted?.minorUnits),
            entry.isApproximate.sqlValue, SQLValue(entry.categoryID), .text(entry.categoryChooser.rawValue),
            .text(entry.merchant), .text(entry.merchant.folded), .text(entry.descriptor), .text(entry.note),
            .text(entry.words),
            SQLValue(entry.placeID), SQLValue(entry.groupID), .integer(change.sequence), SQLValue(entry.accountID),
            SQLValue(entry.pairID), SQLValue(entry.mergedInto),
        ]
    }

    package func insert(_ new: Entry) throws -> Entry {
        var entry = new
        // A part was paid by whoever paid the whole.
        let deviceID = (new.groupID == nil ? nil : new.deviceID) ?? change.author.deviceID
        try entry.validate()
        try convert(&entry)
        let origin: [SQLValue] = [.text(entry.id), .text(entry.source.rawValue), .integer(deviceID)]
        try database.execute(insertion.filled(with: values(of: entry) + origin))
        entry.number = database.lastRowID
        if entry.categoryChooser == .person { ledger.choices.noteChange() }
        change.written.added = (change.written.added?.lowerBound ?? entry.number)...entry.number
        try include(entry)
        return entry
    }

    @discardableResult
    package func update(_ old: Entry, _ alter: (inout Entry) throws -> Void) throws -> Entry {
        var entry = old
        try alter(&entry)
        entry.categoryID = ledger.categories[entry.categoryID]?.id
        try entry.validate()
        try convert(&entry)
        guard entry != old else { return old }
        try database.execute(alteration.filled(with: values(of: entry) + [.integer(old.number)]))
        if old.categoryChooser == .person || entry.categoryChooser == .person { ledger.choices.noteChange() }
        // Entries that this change added are indexed together when it ends.
        if entry.words != old.words, change.written.added?.contains(old.number) != true {
            try database.execute(
                "INSERT INTO entry_search (entry_search, rowid, words) VALUES ('delete', \(old.number), \(old.words))")
            try database.execute("INSERT INTO entry_search (rowid, words) VALUES (\(old.number), \(entry.words))")
        }
        try exclude(old)
        try include(entry)
        change.steps.append(.edited(EntryDifference(from: old, to: entry)))
        return entry
    }

    private func include(_ entry: Entry) throws {
        guard !entry.isDeleted else { return }
        try change.written.totals.count(entry, times: 1)
        try storeTags(of: entry)
    }

    package func storeTags(of entry: Entry) throws {
        for tag in entry.tags {
            try database.execute(
                "INSERT OR IGNORE INTO entry_tag VALUES (\(tag.folded), \(entry.day), \(entry.number), \(tag))")
        }
    }

    private func exclude(_ entry: Entry) throws {
        guard !entry.isDeleted else { return }
        try change.written.totals.count(entry, times: -1)
        for tag in entry.tags {
            try database.execute(
                """
                DELETE FROM entry_tag
                WHERE (tag_key, day, entry_number) = (\(tag.folded), \(entry.day), \(entry.number))
                """)
        }
    }

    /// Sets an entry's converted amount, and notes if a better rate should be sought for it.
    func convert(_ entry: inout Entry) throws {
        try ledger.converter.convert(&entry)
        let main = settings.currency
        guard !change.written.wantsRates, !entry.isDeleted, entry.amount.currency != main,
            entry.charged?.currency != main
        else {
            return
        }
        change.written.wantsRates = try ledger.converter.quote(for: entry.amount.currency, on: entry.day)?.gap != 0
    }

    /// Notes that this change sets those fields, so that the later of two devices' edits wins whichever arrives first.
    ///
    /// - Returns: Those that someone set later, and that must keep their values.
    package func claim(_ fields: [EntryField], of entry: Entry) throws -> [EntryField] {
        let moment = change.at.milliseconds
        // A time still to come was stamped by a clock that has since been put back.
        let setLater = try database.rows(
            """
            SELECT field FROM field_edit
            WHERE entry_number = \(entry.number) AND at > \(moment) AND at <= \(now.milliseconds)
            """
        ) { $0.text(0) }
        for field in fields where !setLater.contains(field.rawValue) {
            try database.execute(
                "INSERT OR REPLACE INTO field_edit VALUES (\(entry.number), \(field.rawValue), \(moment))")
        }
        return EntryField.allCases.filter { fields.contains($0) && setLater.contains($0.rawValue) }
    }
}

extension Entry {
    /// What a search looks through.
    fileprivate var words: String { Self.words(merchant: merchant, note: note, descriptor: descriptor) }

    package static func words(merchant: String, note: String, descriptor: String) -> String {
        let own = (note.isEmpty ? merchant : "\(merchant)\n\(note)").searchable
        return descriptor.isEmpty ? own : own + "\n" + descriptor.searchable
    }
}
