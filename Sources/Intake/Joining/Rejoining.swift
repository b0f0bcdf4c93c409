import Core
import Entries
import Matching
import SQLite
import Store

/// No more of an account's latest entries are looked at again.
private let mostRematched = 2000

/// Joins that later knowledge calls for, so that the order in which reports came makes no difference.
struct Rejoining: Subject {
    let transaction: Change

    /// Joins the entries that were kept apart only because their accounts seemed to be two.
    func rematch(entriesOn ids: [Int]) throws {
        let own = try ledger.entries.all(
            where: "is_deleted = 0 AND account_id IN \(list: ids) ORDER BY number DESC LIMIT \(mostRematched)")
        for entry in own { try rematch(entry) { $0.entry.accountID != entry.accountID || !$0.messages.isEmpty } }
    }

    /// Once a card has a statement of its own, its messages cannot be of another account's rows.
    func detachMessages(of account: Account) throws {
        guard !account.hasMessagesWithoutDigits, !account.isWallet else { return }
        let mixed = try ledger.candidates.all(
            where: """
                number IN (SELECT entry_number FROM sighting WHERE fingerprint != '' AND account_id IN \(list: account.ids))
                AND +is_deleted = 0 AND +account_id NOT IN \(list: account.ids) AND group_id IS NULL AND number NOT IN merged
                """)
        for candidate in mixed where candidate.isListed {
            let own = candidate.messages.filter { account.ids.contains($0.entry.accountID ?? 0) }
            let rows = candidate.rows.filter { !$0.isWaiting }
            guard !rows.isEmpty else { continue }
            // The entry stays with what it came in as.
            let taken = candidate.entry.source == .import ? own : rows
            let entry = try change.merging.addEntry(of: taken)
            try take(taken, outOf: candidate, to: entry)
            for part in [entry, candidate.entry] {
                try rematch(part) { _ in true }
                try reconsider(around: part)
            }
        }
    }

    /// After a late report: looks again at the joins that it may bear on.
    func reconsider(around given: Entry) throws {
        let entry = try ledger.entries.survivor(of: given.id)
        guard let account = ledger.accounts[entry.accountID], account.hasStatements, !entry.isDeleted else { return }
        let atMerchant: SQL = """
            number IN (SELECT number FROM entry WHERE is_deleted = 0 AND merchant_key = \(entry.merchant.folded)
                AND day BETWEEN \(entry.day - Matcher.daysToBook) AND \(entry.day + Matcher.daysToBook) LIMIT 50)
            """
        try preferExactAmounts(where: atMerchant)
        try reseat(paymentsOf: entry.amount, on: account, around: entry.day)
        guard try database.exists("SELECT 1 FROM entry WHERE id = \(entry.id) AND \(SQL.isOnlyCaptured)")
        else { return }
        try change.unlisted.ask(on: account.id, in: entry.day...entry.day, only: entry)
    }

    /// After an import: looks again at an account's joins on some days.
    func mendJoins(on account: Account, in days: Period) throws {
        guard !account.deviceIDs.isEmpty else { return }
        let within: SQL = """
            is_deleted = 0 AND account_id IN \(list: account.ids) AND day BETWEEN \(days.lowerBound) AND \(days.upperBound)
            """
        try preferExactAmounts(where: within)
        let alone = try ledger.entries.all(where: "\(within) AND \(SQL.isOnlyCaptured) ORDER BY day DESC LIMIT 200")
        var tried = Set<[Int]>()
        for entry in alone where tried.insert([entry.amount.minorUnits, entry.day.number / 100]).inserted {
            try reseat(paymentsOf: entry.amount, on: account, around: entry.day)
        }
    }

    private func preferExactAmounts(where condition: SQL) throws {
        let inexact = try ledger.entries.all(
            where: """
                \(condition) AND group_id IS NULL AND number NOT IN merged
                AND EXISTS (SELECT 1 FROM sighting WHERE entry_number = number AND +fingerprint != ''
                    AND sighting.amount != entry.amount AND sighting.currency = entry.currency)
                LIMIT 200
                """)
        for entry in inexact { try preferExactAmounts(to: entry) }
    }

    /// What looked like a tip was two payments, if either side has a match of its very amount.
    private func preferExactAmounts(to entry: Entry) throws {
        guard let joined = try ledger.candidates.all(where: "number = \(entry.number) AND +is_deleted = 0").first,
            joined.isListed, !joined.sightings.contains(where: \.isWaiting)
        else { return }
        for side in [joined.rows, joined.messages] where !side.isEmpty {
            let found = try ledger.candidates.decide(side[0]) {
                $0.entry.id != entry.id && $0.sightings.allSatisfy { $0.way.isRow != side[0].way.isRow }
            }
            guard let found, found.reason == .sameAccountAndName else { continue }
            let before = try change.sightings.stored(of: found.candidate.entry)
            try take(side, outOf: joined, to: found.candidate.entry)
            try change.joining.recompose(found.candidate.entry, from: before, to: before + side)
            return try rematch(entry) { _ in true }
        }
    }

    /// Moves rows among equal payments on an account until no message and row that could be one are left apart.
    private func reseat(paymentsOf amount: Money, on account: Account, around day: Day) throws {
        let days = (day - 3 * Matcher.daysHeld)...(day + 3 * Matcher.daysHeld)
        let condition: SQL = """
            is_deleted = 0 AND day IN \(list: days) AND amount = \(amount.minorUnits) AND +group_id IS NULL
            AND +account_id IN \(list: account.ids) LIMIT 200
            """
        while try database.exists(
            "SELECT 1 FROM (SELECT number FROM entry WHERE \(condition)) WHERE \(SQL.isOnlyCaptured)")
        {
            let equals = try ledger.candidates.all(where: condition).filter {
                try !ledger.merging.wasTakenApart($0.entry)
            }
            guard let path = ledger.sightings.matcher.reseating(among: equals)?.map({ equals[$0] }) else { return }
            for (giver, taker) in zip(path.dropFirst(), path.dropFirst(2)).reversed() {
                try change.sightings.move(giver.rows, to: taker.entry)
            }
            try change.joining.absorb(path[0].entry, into: path[1].entry)
        }
    }

    /// Merges an entry that no person typed into another that it is surely of.
    private func rematch(_ given: Entry, allowing isAllowed: (Candidate) -> Bool) throws {
        let entry = try ledger.entries.stored(given.id)
        let sightings = try ledger.sightings.counted(of: entry)
        guard !entry.isDeleted, entry.groupID == nil, sightings.allSatisfy({ $0.way != .typed }),
            try !ledger.merging.wasTakenApart(entry)
        else { return }
        let row = sightings.last { $0.way.isRow }
        let found = try ledger.candidates.decide(row ?? sightings[0]) { other in
            let haveBothMessages = !other.messages.isEmpty && sightings.contains(where: \.way.isMessage)
            let isAnother = other.entry.id != entry.id && !other.entry.isDeleted
            return isAnother && (row == nil || !haveBothMessages)
                && isAllowed(other)
        }
        if let found, found.reason.isSure { try change.joining.absorb(entry, into: found.candidate.entry) }
    }

    private func take(_ sightings: [Sighting], outOf joined: Candidate, to entry: Entry) throws {
        try change.sightings.move(sightings, to: entry)
        try change.joining.recompose(
            joined.entry, from: joined.sightings, to: joined.sightings.filter { !sightings.contains($0) })
    }
}

extension Change {
    var rejoining: Rejoining { Rejoining(transaction: self) }
}
