import Core
import Entries
import Reports
import SQLite
import Store

/// Where one person stands in a household that splits its costs.
package struct PersonBalance: Sendable {
    package let person: Person
    package let paid: Money
    /// What the others owe them; negative where they owe.
    package let balance: Money

    package var json: JSON {
        [
            "name": JSON(person.name), "share": JSON(person.share), "paid": JSON(paid.decimalText),
            "balance": JSON(balance.decimalText), "currency": JSON(paid.currency.code),
        ]
    }
}

/// A payment that would even things out.
package struct Evening: Sendable {
    package let payer: Person
    package let payee: Person
    package let amount: Money
}

/// Who owes whom. What nobody in particular paid, as from a joint account, is left out.
package struct Sharing<Access: Transaction>: Subject {
    package let transaction: Access

    /// Nil while costs are not split.
    package var start: Day? { try? Day(iso: settings[.splitFrom]) }

    /// While costs are not split, everyone is even and has paid what they did this month.
    package func balances() throws -> [PersonBalance] {
        let people = ledger.people.all
        let days = start.map { $0...Day.latest } ?? settings.periods.period(.month, containing: today)
        let paid = try people.map { person in
            var filter = Filter(days: days)
            filter.payer = ledger.people.payer(person)
            return try ledger.reports.totals(filter).spent
        }
        let fair = ledger.money(try paid.reduce(0) { try $0.plus($1) }).shared(by: people.map(\.share))
        let handed = start == nil ? [:] : try handedOver(in: days)
        return people.indices.map { index in
            let balance = paid[index] - fair[index].minorUnits + handed[people[index].name.folded, default: 0]
            return PersonBalance(
                person: people[index], paid: ledger.money(paid[index]),
                balance: ledger.money(start == nil ? 0 : balance))
        }
    }

    /// Whoever owes most pays whoever is owed most, until all are even.
    package func evenings() throws -> [Evening] {
        guard start != nil else { return [] }
        var left = try balances().map { (person: $0.person, units: $0.balance.minorUnits) }
        var evenings: [Evening] = []
        while true {
            left.sort { $0.units < $1.units }
            guard let payer = left.first, let payee = left.last, payer.units < 0, payee.units > 0 else {
                return evenings
            }
            let units = min(-payer.units, payee.units)
            evenings.append(Evening(payer: payer.person, payee: payee.person, amount: ledger.money(units)))
            left[0].units += units
            left[left.count - 1].units -= units
        }
    }

    /// What each person has sent to the others, less what they got, by their folded names.
    private func handedOver(in days: Period) throws -> [String: Int] {
        let transfers = try ledger.entries.all(
            where:
                "is_deleted = 0 AND kind IN ('income', 'transfer') AND kind = 'transfer' AND day >= \(days.lowerBound)")
        var sums: [String: Int] = [:]
        for transfer in transfers where transfer.direction == .out {
            let names = try parties(to: transfer)
            guard names.count == 2, let units = transfer.converted?.minorUnits else { continue }
            sums[names[0], default: 0] += units
            sums[names[1], default: 0] -= units
        }
        return sums
    }

    /// The payer and the payee, as far as they are known: as recorded, by the other side's account, or by the name paid.
    private func parties(to transfer: Entry) throws -> [String] {
        if let recorded = try database.first(
            "SELECT payer, payee FROM settlement WHERE entry_id = \(transfer.id)", { [$0.text(0), $0.text(1)] })
        {
            return recorded
        }
        guard try ledger.debtors.name(of: transfer) == nil else { return [] }
        let arriving = try ledger.entries.sides(of: transfer)?.arriving
        let named = ledger.people.all.first { transfer.names($0.name) }
        let payee = arriving.map(ledger.people.person(whoPaid:)) ?? named
        return [ledger.people.person(whoPaid: transfer), payee].compactMap { $0?.name.folded }
    }
}

extension Sharing<Change> {
    package func count(_ transfer: Entry, as evening: Evening) throws {
        try database.execute(
            "INSERT INTO settlement VALUES (\(transfer.id), \(evening.payer.name.folded), \(evening.payee.name.folded))"
        )
    }

    package func moveSettlement(from old: Entry, to new: Entry) throws {
        try change.changes.repoint("settlement", fromEntry: old.id, to: new.id)
    }
}

extension Transaction {
    package var sharing: Sharing<Self> { Sharing(transaction: self) }
}
