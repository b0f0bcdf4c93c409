import Core
import Entries
import Matching
import SQLite
import Store

/// Finds the two sides of a move between the household's accounts.
struct Transfers<Access: Transaction>: Subject {
    let transaction: Access

    /// The entries of its cost, either way, that are near enough to be its other side or a rival for that.
    fileprivate func unpairedEquals(of entry: Entry) throws -> [(number: Int, direction: Entry.Direction)] {
        let days = (entry.day - Matcher.daysInTransit)...(entry.day + Matcher.daysInTransit)
        return try ["amount", "charged_amount"].flatMap { column in
            try database.rows(
                """
                SELECT number, direction FROM (SELECT * FROM entry WHERE is_deleted = 0 AND day IN \(list: days)
                    AND \(name: column) = \(entry.cost.minorUnits) LIMIT 100)
                WHERE pair_id IS NULL AND group_id IS NULL AND NOT (kind = 'transfer' AND id IN (SELECT entry_id FROM owed))
                """
            ) { ($0.int(0), try $0.choice(1)) }
        }
    }

    /// An answer holds for every later pair between the same two parties.
    fileprivate func topic(from leaving: Entry, to arriving: Entry) -> String {
        "transfer "
            + [leaving, arriving].map { ledger.lessons.party(of: $0).key(amount: $0.amount) }.joined(separator: " > ")
    }
}

extension Transfers<Change> {
    /// Pairs, or asks about, the money that arrived on those days.
    func pair(arrivingIn days: Period) throws {
        let arrivals = try ledger.entries.all(
            where: """
                is_deleted = 0 AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND direction = 'in'
                AND pair_id IS NULL AND account_id IS NOT NULL
                """)
        try pair(with: arrivals)
    }

    /// Pairs, or asks about, any of these and an equal payment that goes the other way.
    func pair(with entries: [Entry]) throws {
        var numbers: [Int] = []
        for entry in entries
        where try entry.pairID == nil && entry.groupID == nil && ledger.debtors.name(of: entry) == nil {
            let equals = try unpairedEquals(of: entry)
            if equals.contains(where: { $0.direction != entry.direction }) {
                numbers += equals.map(\.number) + [entry.number]
            }
        }
        guard !numbers.isEmpty else { return }
        let sides = try ledger.candidates.all(where: SQL.isAmong(numbers))
        let transfers = try ledger.sightings.matcher.transfers(among: sides) {
            try ledger.doubts.isDenied(topic(from: $0, to: $1))
        }
        for transfer in transfers {
            if transfer.isSure {
                try change.entries.link(transfer.leaving, transfer.arriving)
            } else {
                try askAbout(transfer)
            }
        }
    }

    /// A better pair, now that more is known, takes the place of what was asked about either side.
    private func askAbout(_ transfer: Transfer) throws {
        let ids = [transfer.leaving.id, transfer.arriving.id]
        let asked = try ledger.doubts.all(
            where: "(entry_id IN \(list: ids) OR other_id IN \(list: ids)) AND sort = 'transfer'")
        guard !asked.contains(where: { [$0.entry.id, $0.other.id] == ids }) else { return }
        for doubt in asked { try change.doubts.close(doubt) }
        let topic = topic(from: transfer.leaving, to: transfer.arriving)
        try change.doubts.ask(.transfer, about: transfer.leaving, and: transfer.arriving, topic: topic)
    }

    /// An export of some entries may hold only one side of a transfer.
    func unlinkLoneSides(in days: Period) throws {
        let lone = try ledger.entries.all(
            where: """
                is_deleted = 0 AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND pair_id IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM entry AS side WHERE side.id = entry.pair_id AND side.pair_id = entry.id)
                """)
        for entry in lone { try change.entries.update(entry) { $0.pairID = nil } }
    }
}

extension Transaction {
    var transfers: Transfers<Self> { Transfers(transaction: self) }
}
