import Core

/// The members of an entry's stored form that an edit changed, as they were and as they became.
package struct EntryDifference {
    package let id: String
    let before: [String: JSON]
    let after: [String: JSON]

    /// The entry as it is now, with those members as they were before the edit.
    package func before(on entry: Entry) throws -> Entry { try Self.lay(before, on: entry) }

    package func after(on entry: Entry) throws -> Entry { try Self.lay(after, on: entry) }

    private static func lay(_ members: [String: JSON], on entry: Entry) throws -> Entry {
        try Entry(stored: .object((entry.stored.members ?? [:]).merging(members) { $1 }))
    }
}

extension EntryDifference {
    package init(from old: Entry, to new: Entry) {
        let was = old.stored
        let became = new.stored
        var before: [String: JSON] = [:]
        var after: [String: JSON] = [:]
        for name in [was, became].flatMap({ $0.members?.keys.map(\.self) ?? [] }) where was[name] != became[name] {
            before[name] = was[name]
            after[name] = became[name]
        }
        self.init(id: new.id, before: before, after: after)
    }
}
