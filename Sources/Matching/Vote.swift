import Core

/// How many of an account's payments a statement lists.
struct Tally {
    let account: Account
    /// The places of the rows that matched.
    var rows: Set<Int> = []
    var amounts: Set<Int> = []
    var isNamed = false
    /// Whether one matched by name at an amount that the file has only once, and so is no everyday fare.
    var isTelling = false
    /// The payments that it ought to list, if it is that account's, and does not.
    var unlisted = 0

    var percent: Int { rows.count * 100 / max(1, rows.count + unlisted) }
    var isVaried: Bool { amounts.count >= 3 }
    var isConvincing: Bool {
        let isMajority = percent >= 50 && (isNamed || isVaried)
        let isFirstStatement = percent >= 25 && isVaried && !account.hasStatements
        return isMajority || isFirstStatement
    }
    var isContradicted: Bool { unlisted >= 3 && !isConvincing }
}

/// Counts, for each account, the stored payments that a statement's rows match.
struct Vote {
    private struct Slot: Hashable {
        let day: Day
        let flow: Int
    }

    private let row: (Int) -> Sighting
    private let layout: String
    private let days: Period
    private let matcher: Matcher
    private var slots: [Slot: [Int]] = [:]
    private var counts: [Int: Int] = [:]
    /// One sighting of each stored payment, for each account that reported it.
    private var witnesses: [Int: [Sighting]] = [:]
    private var taken: Set<Int> = []

    /// Enough to be sure by, however long the statement.
    private static let mostHeard = 400
    private static let mostTried = 100

    init<Rows: RandomAccessCollection<Sighting>>(rows: Rows, spans: [Span], stored: [Candidate], matcher: Matcher)
    where Rows.Index == Int {
        let layout = rows[0].layout
        self.layout = layout
        row = { rows[$0] }
        self.matcher = matcher
        days = spans[0].days.lowerBound...spans[spans.count - 1].days.upperBound
        for candidate in stored where !candidate.entry.isDeleted {
            let reports = Dictionary(grouping: candidate.sightings) { matcher.accounts.current($0.entry.accountID) }
            for case (let account?, let sightings) in reports {
                let best = sightings.last { $0.layout == layout } ?? sightings.last { $0.way.isRow }
                witnesses[account, default: []].append(best ?? sightings[0])
            }
        }
        guard !witnesses.isEmpty else { return }
        witnesses = witnesses.mapValues { Array($0.sorted { $0.entry.day < $1.entry.day }.suffix(Self.mostHeard)) }
        let flows = Set(witnesses.values.joined().map(\.entry.flow))
        for (place, row) in rows.enumerated() where flows.contains(row.entry.flow) {
            slots[Slot(day: row.entry.day, flow: row.entry.flow), default: []].append(place)
            counts[row.entry.flow, default: 0] += 1
        }
    }

    /// Keeps the rows that an account explains from counting for another.
    mutating func take(_ account: Account) { taken.formUnion(tally(account, byMessagesOnly: true).rows) }

    func tally(_ account: Account, byMessagesOnly: Bool = false) -> Tally {
        var tally = Tally(account: account)
        for witness in witnesses[account.id] ?? [] where !byMessagesOnly || !witness.way.isRow {
            let lags =
                if !witness.way.isRow {
                    0...Matcher.daysToBook
                } else if witness.layout == layout {
                    0...0
                } else {
                    -3...3
                }
            let match = lags.lazy.compactMap { lag in
                slots[Slot(day: witness.entry.day + lag, flow: witness.entry.flow)]?.lazy
                    .filter { !tally.rows.contains($0) && !taken.contains($0) }.prefix(Self.mostTried)
                    .first { fits(row($0), witness) }
            }.first
            if let match {
                tally.rows.insert(match)
                tally.amounts.insert(witness.entry.flow)
                let isAlike = matcher.isAlike(row(match).entry, witness.entry) == true
                tally.isNamed = tally.isNamed || isAlike
                tally.isTelling = tally.isTelling || (isAlike && counts[witness.entry.flow] == 1)
            } else if isDue(witness) {
                tally.unlisted += 1
            }
        }
        return tally
    }

    private func fits(_ row: Sighting, _ witness: Sighting) -> Bool {
        if witness.layout == row.layout { return witness.key == row.key }
        let isOnlyOneViaWallet =
            witness.way.isRow && witness.hints.contains(.viaWallet) != row.hints.contains(.viaWallet)
        return !isOnlyOneViaWallet && !matcher.areOtherShops(row.entry, witness.entry)
    }

    /// A file's first and last days may be listed only in part, and a message's row takes days to come.
    private func isDue(_ witness: Sighting) -> Bool {
        let day = witness.bookedDay
        let margin = witness.way.isRow ? 1 : 3
        return day > days.lowerBound && day + margin <= days.upperBound
    }
}
