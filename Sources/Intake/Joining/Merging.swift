import Core
import Entries
import Plans
import SQLite
import Store

/// Joins that a person makes or takes apart.
package struct Merging<Access: Transaction>: Subject {
    package let transaction: Access

    package func canUnmerge(_ entry: Entry) throws -> Bool { try latestJoined(to: entry) != nil }

    func wasTakenApart(_ entry: Entry) throws -> Bool { try ledger.doubts.wasAsked(Self.apartTopic(entry)) }

    fileprivate static func apartTopic(_ entry: Entry) -> String { "apart \(entry.id)" }

    /// Nil for an entry with one report. Two equal rows that a person merged are two reports all the same.
    fileprivate func latestJoined(to entry: Entry) throws -> Sighting? {
        let distinct = try ledger.sightings.counted(of: entry)
        guard let last = distinct.last else { return nil }
        let merged = try ledger.sightings.all(of: entry).last { $0.origin != nil && $0.joinedIn >= last.joinedIn }
        return merged ?? (distinct.count > 1 ? last : nil)
    }

    /// The entries that a person might want to merge with this one: of about its money and day, the nearest first.
    package func possibleTwins(of entry: Entry) throws -> [Entry] {
        guard entry.groupID == nil else { return [] }
        let near = try ledger.entries.all(
            where: """
                is_deleted = 0 AND day BETWEEN \(entry.day - 7) AND \(entry.day + 7) AND id != \(entry.id)
                AND direction = \(entry.direction.rawValue) LIMIT 2000
                """)
        func distance(_ other: Entry) -> Int {
            let percent = min(100, abs(entry.percentDearer(other) ?? other.percentDearer(entry) ?? 100))
            let isNamed = !other.merchant.isEmpty && other.merchant.folded == entry.merchant.folded
            return percent + 2 * abs(entry.day.distance(to: other.day)) + (isNamed ? 0 : 20)
        }
        return Array(near.map { ($0, distance($0)) }.sorted { $0.1 < $1.1 }.prefix(12).map(\.0))
    }
}

extension Merging<Change> {
    /// Makes one entry of two reports of a payment. The one that stays gains what it lacked.
    @discardableResult
    package func merge(_ id: String, into keptID: String) throws -> Entry {
        let report = try ledger.entries.entry(id)
        let kept = try ledger.entries.entry(keptID)
        guard report.id != kept.id else { throw Problem(.entryIntoItself) }
        guard report.direction == kept.direction, report.groupID == nil else {
            throw Problem(.notOnePayment)
        }
        try change.entries.markMerged(kept)
        let entry = try ledger.parts.whole(of: change.joining.absorb(report, into: kept, keepsFields: true))
        change.outcome = Outcome(.mergedEntries, entry: entry)
        return entry
    }

    /// Takes the latest joined sighting out again, and returns its own entry.
    @discardableResult
    package func unmerge(_ id: String) throws -> Entry {
        let whole = try ledger.parts.whole(of: ledger.entries.entry(id))
        let all = try ledger.sightings.all(of: whole)
        guard let latest = try latestJoined(to: whole) else {
            throw Problem(.onlyOneSighting, reason: .conflict)
        }
        let taken = all.filter { sighting in
            latest.origin == nil
                ? sighting.id == latest.id || sighting.isSameRow(as: latest) : sighting.origin == latest.origin
        }
        let left = all.filter { !taken.contains($0) }
        let entry = try revive(entryNumbered: latest.origin) ?? addEntry(of: taken)
        try change.sightings.move(taken, to: entry)
        try change.joining.recompose(whole, from: all, to: left)
        if left.allSatisfy({ $0.way == .bill }) { try change.bills.reopenPosting(of: whole) }
        try change.doubts.deny(.twin, about: entry, topic: Self.apartTopic(entry))
        change.outcome = Outcome(.unmerged, entry: entry)
        return entry
    }

    /// A new entry that says what those sightings say. They are not yet its own.
    func addEntry(of sightings: [Sighting]) throws -> Entry {
        guard let composed = Entry(composedOf: sightings, accounts: ledger.accounts.list) else {
            throw Problem.unreadableRecord
        }
        var draft = Draft(composed)
        draft.entry.id = Entry.newID()
        draft.origin = .listed
        if sightings[0].way == .list, draft.entry.categoryID != nil { draft.entry.categoryChooser = .person }
        return try change.intake.add(draft)
    }

    private func revive(entryNumbered number: Int?) throws -> Entry? {
        try ledger.entries.all(where: "number = \(number)").first.map {
            try change.entries.update($0) {
                $0.isDeleted = false
                $0.mergedInto = nil
            }
        }
    }

    /// Makes one account of two, and one entry of each payment that both reported.
    @discardableResult
    package func merge(_ account: Account, into kept: Account) throws -> Account {
        guard account.id != kept.id else { throw Problem(.accountIntoItself) }
        try change.accounts.unite(account, with: kept)
        try change.rejoining.rematch(entriesOn: account.ids)
        try change.unlisted.ask(on: kept.id, in: Day.earliest...Day.latest)
        change.outcome = Outcome(.merged, name: account.name, other: kept.name)
        return ledger.accounts[kept.id] ?? kept
    }

    /// Makes one category of two, and one budget of theirs.
    package func merge(_ category: Core.Category, into target: Core.Category) throws {
        try change.budgets.add(of: category, to: target)
        try change.categories.merge(category, into: target)
    }
}

extension Transaction {
    package var merging: Merging<Self> { Merging(transaction: self) }
}
