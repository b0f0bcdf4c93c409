import Core
import Merchants

/// Tells a second report of one payment from a second payment, whichever way either came in.
package struct Matcher {
    /// How two reports' accounts stand to each other.
    enum Relation {
        case same, different, unknown
    }

    let accounts: AccountList
    let merchants: MerchantCache
    /// Each built-in category's first name, by its id.
    let roles: [Int: String]
    /// Set while a file's rows are matched.
    package var file: FileContext?

    /// A bank books a weekend's payment some days later, and a person may type it a little late.
    package static let daysToBook = 5
    package static let daysTypedLate = 2
    /// A hold is charged when the stay or the hire is over.
    package static let daysHeld = 14
    package static let minutesApart = 15

    package init(accounts: AccountList, merchants: MerchantCache, roles: [Int: String]) {
        self.accounts = accounts
        self.merchants = merchants
        self.roles = roles
    }

    /// One decision for each sighting, nil for a new payment. No candidate is given to two of them.
    package func decide(_ sightings: [Sighting], among candidates: [Candidate]) -> [Decision?] {
        guard !candidates.isEmpty else { return sightings.map { _ in nil } }
        if sightings.count == 1, !sightings[0].way.isRow { return [best(for: sightings[0], among: candidates)] }
        return Assignment(rows: sightings, candidates: candidates, matcher: self).decisions()
    }

    /// Why a sighting could be of that payment; nil if it cannot.
    func reason(_ sighting: Sighting, isOf candidate: Candidate) -> Reason? {
        guard sighting.entry.direction == candidate.entry.direction else { return nil }
        if let posting = candidate.posting {
            let isReported = sighting.way != .typed && posting.days.contains(sighting.entry.day)
            return isReported && likeness(of: sighting.entry, to: posting.bill) != nil ? .bill : nil
        }
        if candidate.sightings.allSatisfy({ $0.way == .receipt }), sighting.way != .receipt {
            return candidate.sightings.compactMap { reason(receipt: $0, beside: sighting) }.min().flatMap {
                heedingDeletion($0, of: candidate)
            }
        }
        switch sighting.way {
        case .receipt: return reason(receipt: sighting, isOf: candidate)
        case .statement, .list: return reason(row: sighting, isOf: candidate)
        case .message, .tap: return reason(message: sighting, isOf: candidate)
        case .typed: return reason(typed: sighting, isOf: candidate)
        case .bill: return nil
        }
    }

    private func best(for sighting: Sighting, among candidates: [Candidate]) -> Decision? {
        let fitting = candidates.indices.compactMap { place in
            reason(sighting, isOf: candidates[place]).map { reason in
                (place: place, reason: reason, distance: distance(from: sighting, to: candidates[place]))
            }
        }
        let best = fitting.min { ($0.reason, $0.distance) < ($1.reason, $1.distance) }
        return best.map { Decision(candidate: $0.place, reason: $0.reason) }
    }

    /// Settles a choice among equal reasons: the likeliest bill, the nearest moment, the earliest row from that day on.
    func distance(from sighting: Sighting, to candidate: Candidate) -> Int {
        if let posting = candidate.posting { return -(likeness(of: sighting.entry, to: posting.bill) ?? 0) }
        let days = sighting.entry.day.distance(to: candidate.entry.day)
        let minutes = abs((sighting.entry.time?.minutes ?? 0) - (candidate.entry.time?.minutes ?? 0))
        let moments = sighting.way.isMessage ? candidate.messages.map { abs($0.at - sighting.at) } : []
        return moments.min() ?? (days < 0 ? Self.daysHeld - days : days) * Milliseconds.day + minutes
            * Milliseconds.minute
    }

    /// Whether both are at one merchant; nil if either names none.
    func isAlike(_ one: Entry, _ other: Entry) -> Bool? {
        let one = named(one)
        let other = named(other)
        return one.merchant.isEmpty || other.merchant.isEmpty ? nil : one.isAtSameMerchant(as: other)
    }

    /// By any of the names that the payment has had.
    func isAlike(_ report: Entry, _ candidate: Candidate) -> Bool? {
        let byEntry = isAlike(report, candidate.entry)
        guard byEntry == false else { return byEntry }
        return candidate.sightings.contains { isAlike(report, $0.entry) == true }
    }

    /// As "Chez Léonie" and "SARL LEONIE ET FILS" do. A trade's word, such as "coffee", is not rare.
    func shareRareWord(_ one: Entry, _ other: Entry) -> Bool {
        let said = merchants.words(of: other.descriptor)
        return merchants.words(of: one.merchant).contains { word in
            word.count >= 5 && said.contains(word) && merchants[word].category == nil
        }
    }

    /// Whether they name two businesses that Outlay knows to be different.
    func areOtherShops(_ one: Entry, _ other: Entry) -> Bool {
        isAlike(one, other) == false && [one, other].allSatisfy { merchants[$0.descriptor].isChain }
    }

    /// Whether they are for things that one payment cannot be, as a bus ride and a coffee.
    func areOtherTrades(_ one: Entry, _ other: Entry) -> Bool {
        func trade(_ entry: Entry) -> String? {
            let role = entry.categoryID.map { roles[$0] } ?? merchants[entry.descriptor].category
            guard role != "Other" else { return nil }
            return ["Coffee", "Groceries"].contains(role) ? "Food" : role
        }
        guard let one = trade(one), let other = trade(other) else { return false }
        return one != other
    }

    private func named(_ entry: Entry) -> Entry {
        var entry = entry
        if entry.merchant.isEmpty, !entry.descriptor.isEmpty { entry.merchant = merchants[entry.descriptor].name }
        return entry
    }
}

/// What the whole of a file says about each of its rows.
package struct FileContext: Sendable {
    /// The days that it covers.
    package var days: Period
    package var choice = AccountChoice()
    /// The stored rows that it shows to be other payments than its own, by their sightings' ids.
    package var earlierRows: Set<Int> = []
    /// Whether it lists again most of the stored rows of its days, so that one which it lacks is worth a question.
    package var repeatsMostRows = false

    package init(days: Period) { self.days = days }
}
