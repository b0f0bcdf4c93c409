import Core

/// Changing many entries at once.
extension Change {
    package func edit(_ ids: [String], _ fields: EntryEdit) throws {
        for id in try Self.chosen(ids) { try edit(id, fields) }
        taughtRuleID = nil
        summary = "Changed \(ids.count.counted("entry", "entries"))"
    }

    package func tag(_ ids: [String], with written: String) throws {
        let tag = written.oneLine.drop { $0 == "#" }.replacing(" ", with: "-")
        guard !tag.isEmpty, tag.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }) else {
            throw Problem("\(written.quoted) is not a tag. Use letters and digits, as in #rome.")
        }
        for id in try Self.chosen(ids) {
            try update(ledger.entry(id)) { if !$0.tags.contains(tag.lowercased()) { $0.note += " #\(tag)" } }
        }
        summary = "Tagged \(ids.count.counted("entry", "entries")) #\(tag)"
    }

    package func delete(_ ids: [String]) throws {
        let chosen = try Self.chosen(ids)
        let all = Set(chosen)
        let putBack = try chosen.count {
            try ledger.otherParts(ofSplit: ledger.storedEntry($0)).contains { !all.contains($0.id) }
        }
        for id in chosen { try delete(id) }
        summary = "Deleted \(ids.count.counted("entry", "entries"))"
        if putBack > 0 { summary += ", and put the money of \(putBack.counted("part")) back into the rest of a split" }
    }

    private static func chosen(_ ids: [String]) throws -> [String] {
        guard !ids.isEmpty else { throw Problem("No entries are selected. Choose some first.") }
        return ids.uniqued()
    }
}
