import Core
import Entries
import Foundation
import SQLite
import Statements
import Store

/// Brings back what only Outlay's own exports hold.
struct OwnExport: Subject {
    let transaction: Change

    func restore(_ given: Draft, with own: Statement.OwnFields) throws -> Entry {
        var draft = given
        draft.entry.placeID = try ledger.places.id(
            typed: own.place.shortened(to: Entry.maximumNameLength), at: own.position)
        if !own.account.isEmpty {
            draft.entry.accountID = try restoreAccount(named: own.account.oneLine.shortened(to: 60))
        }
        if let group = draft.entry.groupID {
            try change.parts.startGroup(group, isSplit: own.isSplit)
        }
        if let debtor = own.debtor.oneLine.nonEmpty {
            try change.debtors.set(debtor.shortened(to: 60), for: draft.entry)
        }
        guard try ledger.entries.has(draft.entry.id) else { return try change.intake.add(draft) }
        // It came in once before, in an import that was undone.
        let old = try ledger.entries.stored(draft.entry.id)
        try change.entries.unmarkWithdrawn(old)
        return try change.entries.update(old) { entry in
            draft.entry.number = entry.number
            entry = draft.entry
        }
    }

    /// By its digits, later messages and statements find it again.
    private func restoreAccount(named name: String) throws -> Int {
        if let known = ledger.accounts.all.first(where: { $0.name == name }) { return known.id }
        let pieces = name.components(separatedBy: " ••")
        let id = try change.accounts.add(name: name, bank: pieces[0])
        change.rememberInsertion(into: "account", id: id)
        if pieces.count == 2, pieces[1].isDigits, try ledger.accounts.id(endingIn: pieces[1]) == nil {
            try change.accounts.mark(account: id, as: .digits, pieces[1])
        }
        return id
    }

    /// Where this ledger lacks a day's rate, stores one that gives the converted amounts that the export had. Such a
    /// rate can be rough, so none is taken for a currency that the ledger has entries in.
    func adoptRates(behind rows: Statement.Rows) throws {
        struct Slot: Hashable {
            let currency: Currency
            let day: Day
        }
        let main = settings.currency
        let inUse = try ledger.entries.foreignCurrencies()
        var bounds: [Slot: (low: Decimal, high: Decimal)] = [:]
        for row in rows {
            let amount = row.entry.amount
            let needsRate = amount.currency != main && row.entry.charged?.currency != main && !amount.isZero
            guard needsRate, let converted = row.own?.converted, converted.currency == main,
                !inUse.contains(amount.currency)
            else { continue }
            let slot = Slot(currency: amount.currency, day: row.entry.day)
            let half = Money(1, main).decimal / 2
            let low = (converted.decimal - half) / amount.decimal
            let high = (converted.decimal + half) / amount.decimal
            bounds[slot] = (max(low, bounds[slot]?.low ?? 0), min(high, bounds[slot]?.high ?? high))
        }
        let missing = try bounds.filter { try ledger.converter.quote(for: $0.key.currency, on: $0.key.day)?.gap != 0 }
        let rates = missing.compactMap { slot, range in
            let middle = try? Rate(String("\((range.low + range.high) / 2)".prefix(28)))
            return middle.map { DatedRate(currency: slot.currency, day: slot.day, rate: $0) }
        }
        if !rates.isEmpty { try change.rates.adopt(rates) }
    }
}

extension Change {
    var ownExport: OwnExport { OwnExport(transaction: self) }
}
