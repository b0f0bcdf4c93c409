import Core
import Entries
import Store

/// Changes many entries at once.
package struct Selection: Subject {
    package let transaction: Change

    package func edit(_ ids: [String], _ fields: EntryEdit) throws {
        for id in try Self.chosen(ids) { try change.editing.edit(id, fields) }
        change.taughtRuleID = nil
        change.outcome = Outcome(.changedEntries, count: ids.count)
    }

    package func tag(_ ids: [String], with written: String) throws {
        let tag = written.oneLine.drop { $0 == "#" }.replacing(" ", with: "-")
        guard !tag.isEmpty, tag.isWord(allowing: "-_") else {
            throw Problem(.notATag(written))
        }
        for id in try Self.chosen(ids) {
            try change.entries.update(ledger.entries.entry(id)) {
                if !$0.tags.contains(tag.lowercased()) { $0.note += " #\(tag)" }
            }
        }
        change.outcome = Outcome(.taggedEntries, name: String(tag), count: ids.count)
    }

    package func delete(_ ids: [String]) throws {
        let chosen = try Self.chosen(ids)
        let all = Set(chosen)
        let putBack = try chosen.count {
            try ledger.parts.others(ofSplit: ledger.entries.stored($0)).contains { !all.contains($0.id) }
        }
        for id in chosen { try change.editing.delete(id) }
        change.outcome = Outcome(.deletedEntries, count: ids.count)
        if putBack > 0 {
            change.outcome = Outcome(.putBackParts, count: putBack, after: change.outcome)
        }
    }

    private static func chosen(_ ids: [String]) throws -> [String] {
        guard !ids.isEmpty else { throw Problem(.nothingSelected) }
        return ids.uniqued()
    }
}

extension Change {
    package var selection: Selection { Selection(transaction: self) }
}
