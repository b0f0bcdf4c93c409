import Core
import Entries
import Plans
import SQLite
import Store

/// Money that someone outside owes. What they owe and what they pay back are transfers, and so in no total.
package struct Owing: Subject {
    package let transaction: Change

    /// - Parameter amount: In the currency that was paid; nil for all of it.
    /// - Returns: The entry, or the part of it, that is owed.
    @discardableResult
    package func owe(_ entry: Entry, by written: String, amount: Money?) throws -> Entry {
        let typed = try Person.name(from: written)
        let name = try ledger.debts.all().first { $0.name.folded == typed.folded }?.name ?? typed
        guard entry.direction == .out, entry.pairID == nil else { throw Problem(.notAPaymentOut) }
        let part = amount ?? entry.amount
        guard part.currency == entry.amount.currency, (1...entry.amount.minorUnits).contains(part.minorUnits) else {
            throw Problem(.owedExceeds(entry.amount, locale: settings.locale))
        }
        let owed = try mark(change.splitting.takeOut(part.minorUnits, of: entry), as: name)
        let arrivals = try ledger.entries.all(
            where: "is_deleted = 0 AND day BETWEEN \(entry.day) AND \(entry.day + 90) AND direction = 'in'")
        try offerRepayments(among: arrivals)
        change.outcome = Outcome(.owed, name: name, money: owed.amount)
        return owed
    }

    /// Makes it plain spending or income again.
    @discardableResult
    package func takeBack(_ entry: Entry) throws -> Entry {
        guard try ledger.debtors.name(of: entry) != nil else { throw Problem(.notOwed) }
        defer { change.outcome = Outcome(.notOwed) }
        let plain = try unmark(entry)
        try closeLapsedOffers()
        return plain
    }

    /// Whatever the payment holds beyond the debt stays what it was.
    @discardableResult
    package func settle(_ name: String, with entry: Entry) throws -> Entry {
        guard entry.direction == .in, entry.pairID == nil, try ledger.debtors.name(of: entry) == nil else {
            throw Problem(.notAPaymentIn)
        }
        let debts = try ledger.debts.all(of: name)
        guard let debt = debts.first(where: { $0.amount.currency == entry.worth.currency }) else {
            throw Problem(.debtInOtherCurrency(debts[0].amount.currency))
        }
        let repayment = try mark(takeOut(worth: debt.amount, of: entry), as: debt.name)
        try closeLapsedOffers()
        change.outcome = Outcome(.repaid, name: debt.name, money: repayment.amount)
        return repayment
    }

    /// What is still open becomes spending, on the day that it was paid.
    package func forgive(_ name: String) throws {
        for debt in try ledger.debts.all(of: name) {
            for item in debt.items { try unmark(takeOut(worth: item.open, of: item.entry)) }
            change.outcome = Outcome(.forgave, name: debt.name, money: debt.amount)
        }
        try closeLapsedOffers()
    }

    /// Asks about the money that this change brought in.
    func offerRepaymentsAmongAdded() throws {
        guard let added = change.written.added, ledger.debtors.areAny else { return }
        try offerRepayments(
            among: ledger.entries.all(
                where:
                    "number BETWEEN \(added.lowerBound) AND \(added.upperBound) AND direction = 'in' AND +is_deleted = 0"
            ))
    }

    private func offerRepayments(among arrivals: [Entry]) throws {
        guard !arrivals.isEmpty else { return }
        let debts = try ledger.debts.all()
        for entry in arrivals
        where try entry.pairID == nil && entry.groupID == nil && ledger.debtors.name(of: entry) == nil {
            let fitting = debts.filter { $0.mayBeRepaid(by: entry) }
            guard let debt = fitting.first(where: { entry.names($0.name) }) ?? fitting.first else { continue }
            let topic = Doubt.topic(repaymentBy: debt.name, with: entry)
            if try !ledger.doubts.wasAsked(topic) { try change.doubts.ask(.repayment, about: entry, topic: topic) }
        }
    }

    private func closeLapsedOffers() throws {
        let owing = try ledger.debts.all().map(\.name)
        for doubt in try ledger.doubts.all(where: "sort = 'repayment'")
        where try !owing.contains(doubt.debtor) || ledger.debtors.name(of: doubt.entry) != nil {
            try change.doubts.close(doubt)
        }
    }

    /// As much of an entry as is worth that, or all of it.
    private func takeOut(worth: Money, of entry: Entry) throws -> Entry {
        let rest = entry.worth.minorUnits - worth.minorUnits
        guard rest > 0 else { return entry }
        return try change.splitting.takeOut(
            max(1, entry.amount.shared(by: [worth.minorUnits, rest])[0].minorUnits), of: entry)
    }

    private func mark(_ entry: Entry, as name: String) throws -> Entry {
        try change.debtors.set(name, for: entry)
        return try change.entries.update(entry) { $0.kind = .transfer }
    }

    @discardableResult
    private func unmark(_ entry: Entry) throws -> Entry {
        let wasRefund = ledger.categories[entry.categoryID]?.isIncome == false
        let arriving: Entry.Kind = wasRefund ? .refund : .income
        try change.debtors.set(nil, for: entry)
        return try change.entries.update(entry) { $0.kind = $0.direction == .out ? .expense : arriving }
    }
}

extension Change {
    package var owing: Owing { Owing(transaction: self) }
}

extension Doubt {
    fileprivate static func topic(repaymentBy name: String, with entry: Entry) -> String { "\(entry.id) \(name)" }

    /// For a repayment: whose it may be.
    package var debtor: String { String((topic ?? "").drop { $0 != " " }.dropFirst()) }
}
