import Core
import Entries
import SQLite
import Store

/// A person's changes to one entry, with all that follows from them.
package struct Editing: Subject {
    package let transaction: Change

    /// Changes the named fields and no others. A field that someone set later than this edit was made keeps its value.
    @discardableResult
    package func edit(_ id: String, _ edit: EntryEdit) throws -> Entry {
        let old = try ledger.entries.entry(id)
        let lost = try change.entries.claim(Array(edit.values.keys), of: old)
        var edit = edit
        edit.values = edit.values.filter { !lost.contains($0.key) }
        let charged = try ledger.parts.whole(of: old).charged
        let entry = try change.entries.update(old) { entry in
            try edit.apply(to: &entry, in: ledger)
            // What the bank charged was for the old amount.
            if entry.amount != old.amount, edit.values[.charged] == nil { entry.charged = nil }
        }
        try change.parts.keepSplitWhole(after: old, became: entry, charged: charged)
        try change.lessons.learn(from: old, correctedTo: entry)
        if entry.kind != old.kind || entry.direction != old.direction {
            try change.entries.unlink(entry)
            if entry.kind == .transfer { try change.transfers.pair(with: [ledger.entries.stored(entry.id)]) }
        }
        if edit.values[.category] != nil, entry.categoryID != old.categoryID {
            try change.lessons.learnCategory(from: entry)
        }
        if entry != old { change.outcome = Outcome(.changedEntry, entry: entry) }
        if !lost.isEmpty {
            change.outcome = Outcome(.keptLaterChange, list: lost.map(\.rawValue), after: change.outcome)
        }
        return try ledger.entries.entry(id)
    }

    /// Leaves a tombstone. Deleting twice is no error.
    @discardableResult
    package func delete(_ id: String) throws -> Entry {
        let entry = try ledger.entries.stored(id)
        guard !entry.isDeleted else { return entry }
        change.outcome = Outcome(.deletedEntry, entry: entry)
        let charged = try ledger.parts.whole(of: entry).charged
        let reports = try ledger.sightings.all(where: "entry_number = \(entry.number)")
        let deleted = try change.entries.update(entry) { $0.isDeleted = true }
        try change.parts.keepSplitWhole(after: entry, became: deleted, charged: charged)
        try change.entries.unlink(deleted)
        // What stood behind the first part stands behind the rest.
        if entry.groupID != nil, let next = try ledger.parts.all(of: entry).first {
            try change.sightings.move(reports, to: next)
            try change.joining.moveLinks(of: entry, to: next)
        }
        return deleted
    }

    /// Deletes an entry, and passes over its like from now on: a message by its wording, a row by its party.
    @discardableResult
    package func deleteAsNoPayment(_ id: String) throws -> Entry {
        let entry = try ledger.entries.entry(id)
        let reports = try ledger.sightings.counted(of: entry)
        if let row = reports.last(where: { $0.way == .statement }),
            let key = ledger.lessons.keys(.noPayment, for: row.entry).first
        {
            try change.rules.setLesson(
                .noPayment, key: key, keyword: entry.merchant.nonEmpty ?? row.entry.descriptor, value: "")
        } else if let message = reports.first(where: { $0.way == .message }) {
            try change.lessons.learnNoPayment(
                wording: message.wording, like: message.words.nonEmpty ?? entry.merchant, isForAll: true)
        } else {
            throw Problem(.nothingToLearn)
        }
        return try delete(entry.id)
    }

    /// Gives an entry the fields that the sheet shows.
    func overwrite(_ old: Entry, with other: Entry) throws -> Entry {
        let charged = try ledger.parts.whole(of: old).charged
        let entry = try change.entries.update(old) { entry in
            if entry.amount != other.amount {
                entry.amount = other.amount
                entry.charged = nil
            }
            for field in [EntryField.day, .merchant, .category, .note, .kind] where field.differs(entry, other) {
                try field.copy(from: other, to: &entry)
            }
            if entry.categoryID == nil, entry.categoryChooser == .outlay {
                entry.categoryID = try ledger.categoriser.likelyCategory(for: entry)?.id
            }
        }
        try change.parts.keepSplitWhole(after: old, became: entry, charged: charged)
        try change.lessons.learn(from: old, correctedTo: entry)
        if entry.kind != old.kind { try change.entries.unlink(entry) }
        if entry.categoryID != old.categoryID, entry.categoryChooser == .person {
            try change.lessons.learnCategory(from: entry)
        }
        return try ledger.entries.stored(entry.id)
    }
}

extension Change {
    package var editing: Editing { Editing(transaction: self) }
}
