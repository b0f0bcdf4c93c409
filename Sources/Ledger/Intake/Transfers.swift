import Core
import Matching
import SQLite

/// Linking the two sides of a move between the household's accounts.
extension Change {
    /// Pairs, or asks about, the money that arrived on those days.
    func pairTransfers(arrivingIn days: Period) throws {
        let arrivals = try ledger.entries(
            where: """
                is_deleted = 0 AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND direction = 'in'
                AND pair_id IS NULL AND account_id IS NOT NULL
                """)
        try pairTransfers(with: arrivals)
    }

    /// Pairs, or asks about, any of these and an equal payment that goes the other way.
    func pairTransfers(with entries: [Entry]) throws {
        var numbers: [Int] = []
        for entry in entries where entry.pairID == nil && entry.groupID == nil {
            let equals = try ledger.unpairedEquals(of: entry)
            if equals.contains(where: { $0.direction != entry.direction }) {
                numbers += equals.map(\.number) + [entry.number]
            }
        }
        guard !numbers.isEmpty else { return }
        let sides = try ledger.candidates(where: Ledger.isAmong(numbers))
        let transfers = try ledger.matcher.transfers(among: sides) {
            try ledger.isDenied(ledger.topic(from: $0, to: $1))
        }
        for transfer in transfers {
            if transfer.isSure {
                try link(transfer.leaving, transfer.arriving)
            } else {
                try askAbout(transfer)
            }
        }
    }

    /// A better pair, now that more is known, takes the place of what was asked about either side.
    private func askAbout(_ transfer: Transfer) throws {
        let ids = [transfer.leaving.id, transfer.arriving.id]
        let asked = try ledger.doubts(
            where: "(entry_id IN \(list: ids) OR other_id IN \(list: ids)) AND sort = 'transfer'")
        guard !asked.contains(where: { [$0.entry.id, $0.other.id] == ids }) else { return }
        for doubt in asked { try close(doubt) }
        let topic = ledger.topic(from: transfer.leaving, to: transfer.arriving)
        try ask(.transfer, about: transfer.leaving, and: transfer.arriving, topic: topic)
    }

    func link(_ one: Entry, _ other: Entry) throws {
        for (side, partner) in [(one, other), (other, one)] {
            try update(ledger.storedEntry(side.id)) { entry in
                entry.kind = .transfer
                entry.pairID = partner.id
                if entry.categoryChooser == .outlay { entry.categoryID = nil }
            }
        }
    }

    /// Frees the other side of an entry that is gone, or is no longer such a transfer. That side stays a transfer.
    func unlink(_ entry: Entry) throws {
        guard let side = entry.pairID else { return }
        for stored in try ledger.entries(where: "id IN (\(entry.id), \(side))") {
            try update(stored) { $0.pairID = nil }
        }
    }
}

extension Ledger {
    /// A transfer's two sides, if Outlay has seen both.
    package func sides(of entry: Entry) throws -> (leaving: Entry, arriving: Entry)? {
        guard let id = entry.pairID, let other = try entries(where: "id = \(id) AND +is_deleted = 0").first else {
            return nil
        }
        return entry.direction == .out ? (entry, other) : (other, entry)
    }

    /// A list's rows, in which the leaving side of a transfer stands for both wherever the filter finds both.
    package func rows(for entries: [Entry], foundBy filter: Filter) throws -> [(entry: Entry, route: String?)] {
        try entries.compactMap { entry in
            guard let (leaving, arriving) = try sides(of: entry) else { return (entry, nil) }
            guard entry.id == arriving.id else { return (entry, route(from: leaving, to: arriving)) }
            var only = filter
            only.readsEntries = true
            let isShown = try database.exists(
                "SELECT 1 FROM entry WHERE number = \(leaving.number) AND \(only.condition(categories: categories))")
            return isShown ? nil : (entry, route(from: leaving, to: arriving))
        }
    }

    /// `Lloyds → Amex`, with the digits where both are at one bank.
    package func route(from leaving: Entry, to arriving: Entry) -> String {
        let one = accounts[leaving.accountID]
        let other = accounts[arriving.accountID]
        let isOneBank = one?.shortName == other?.shortName
        return [one, other].map { (isOneBank ? $0?.name : $0?.shortName) ?? "Another account" }.joined(separator: " → ")
    }

    /// The entries of its cost, either way, that are near enough to be its other side or a rival for that.
    fileprivate func unpairedEquals(of entry: Entry) throws -> [(number: Int, direction: Entry.Direction)] {
        let days = (entry.day - Matcher.daysInTransit)...(entry.day + Matcher.daysInTransit)
        return try ["amount", "charged_amount"].flatMap { column in
            try database.rows(
                """
                SELECT number, direction FROM (SELECT * FROM entry WHERE is_deleted = 0 AND day IN \(list: days)
                    AND \(name: column) = \(entry.cost.minorUnits) LIMIT 100)
                WHERE pair_id IS NULL AND group_id IS NULL
                """
            ) { ($0.int(0), try $0.choice(1)) }
        }
    }

    /// An answer holds for every later pair between the same two parties.
    fileprivate func topic(from leaving: Entry, to arriving: Entry) -> String {
        "transfer " + [leaving, arriving].map { party(of: $0).key(amount: $0.amount) }.joined(separator: " > ")
    }
}
