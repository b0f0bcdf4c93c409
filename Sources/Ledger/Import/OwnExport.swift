import Core
import Foundation
import Statements

/// Bringing back what only Outlay's own exports hold.
extension Change {
    func restore(_ given: Draft, with own: Statement.OwnFields) throws -> Entry {
        var draft = given
        draft.entry.placeID = try ledger.placeID(
            typed: own.place.shortened(to: Entry.maximumNameLength), at: own.position)
        if !own.account.isEmpty {
            draft.entry.accountID = try restoreAccount(named: own.account.oneLine.shortened(to: 60))
        }
        if let group = draft.entry.groupID {
            try database.execute("INSERT OR IGNORE INTO entry_group VALUES (\(group), \(own.isSplit))")
        }
        guard try ledger.hasEntry(draft.entry.id) else { return try add(draft) }
        // It came in once before, in an import that was undone.
        let old = try ledger.storedEntry(draft.entry.id)
        try database.execute("DELETE FROM withdrawn WHERE entry_number = \(old.number)")
        return try update(old) { entry in
            draft.entry.number = entry.number
            entry = draft.entry
        }
    }

    /// By its digits, later messages and statements find it again.
    private func restoreAccount(named name: String) throws -> Int {
        if let known = ledger.accounts.all.first(where: { $0.name == name }) { return known.id }
        let pieces = name.components(separatedBy: " ••")
        let id = try addAccount(name: name, bank: pieces[0])
        rememberInsertion(into: "account", id: id)
        if pieces.count == 2, pieces[1].isDigits, try ledger.accountID(endingIn: pieces[1]) == nil {
            try mark(account: id, as: .digits, pieces[1])
        }
        return id
    }

    /// An export of some entries may hold only one side of a transfer.
    func unlinkLoneSides(in days: Period) throws {
        let lone = try ledger.entries(
            where: """
                is_deleted = 0 AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND pair_id IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM entry AS side WHERE side.id = entry.pair_id AND side.pair_id = entry.id)
                """)
        for entry in lone { try update(entry) { $0.pairID = nil } }
    }

    /// Where this ledger lacks a day's rate, stores one that gives the converted amounts that the export had. Such a
    /// rate can be rough, so none is taken for a currency that the ledger has entries in.
    func adoptRates(behind rows: [Statement.Row]) throws {
        struct Slot: Hashable {
            let currency: Currency
            let day: Day
        }
        let main = ledger.settings.currency
        let inUse = try ledger.foreignCurrencies()
        var bounds: [Slot: (low: Decimal, high: Decimal)] = [:]
        for row in rows {
            let amount = row.entry.amount
            guard let converted = row.own?.converted, converted.currency == main, amount.currency != main,
                !amount.isZero,
                row.entry.charged?.currency != main, !inUse.contains(amount.currency)
            else { continue }
            let slot = Slot(currency: amount.currency, day: row.entry.day)
            let half = Money(1, main).decimal / 2
            let low = (converted.decimal - half) / amount.decimal
            let high = (converted.decimal + half) / amount.decimal
            bounds[slot] = (max(low, bounds[slot]?.low ?? 0), min(high, bounds[slot]?.high ?? high))
        }
        let missing = try bounds.filter { try converter.quote(for: $0.key.currency, on: $0.key.day)?.gap != 0 }
        for (slot, range) in missing {
            guard let rate = try? Rate(String("\((range.low + range.high) / 2)".prefix(28))) else { continue }
            try database.execute(
                "INSERT OR IGNORE INTO rate VALUES (\(slot.currency), \(main), 0, \(slot.day), \(rate.exactText))")
        }
        guard !missing.isEmpty else { return }
        steps.append(
            .adoptedRates(
                days: Dictionary(grouping: missing.keys, by: \.currency.code).mapValues { $0.map(\.day) }, main: main))
        try restate()
    }

    func dropAdoptedRates(_ days: [String: [Day]], main: Currency) throws {
        for (code, days) in days {
            for day in days {
                try database.execute(
                    "DELETE FROM rate WHERE (base, quote, is_manual, day) = (\(code), \(main), 0, \(day))")
            }
        }
        try restate()
    }
}
