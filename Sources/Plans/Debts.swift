import Core
import Entries
import Store

/// What one person outside the household still owes, in one currency: the main one, wherever there is a rate.
package struct Debt: Sendable {
    package struct Item: Sendable {
        package let entry: Entry
        package fileprivate(set) var open: Money
    }

    package let name: String
    /// The oldest first, and never empty.
    package let items: [Item]
    package let amount: Money

    package var since: Day { items[0].entry.day }

    package var json: JSON {
        let listed: [JSON] = items.map {
            [
                "entry": JSON($0.entry.id), "day": JSON($0.entry.day.description), "merchant": JSON($0.entry.merchant),
                "amount": JSON($0.open.decimalText),
            ]
        }
        return [
            "name": JSON(name), "amount": JSON(amount.decimalText), "currency": JSON(amount.currency.code),
            "items": .array(listed),
        ]
    }

    /// Whether money that came in is just what they owe or one item of it, or is from them and not much more.
    package func mayBeRepaid(by entry: Entry) -> Bool {
        let units = entry.worth.minorUnits
        guard entry.direction == .in, entry.day >= since, entry.worth.currency == amount.currency else { return false }
        let isExact = entry.worth == amount || items.contains { $0.open == entry.worth && $0.entry.day <= entry.day }
        return isExact || (entry.names(name) && units <= 2 * amount.minorUnits)
    }
}

/// The money that people outside the household owe.
package struct Debts: Subject {
    package let transaction: Ledger

    /// The largest first.
    package func all() throws -> [Debt] {
        guard ledger.debtors.areAny else { return [] }
        let named = try ledger.debtors.entries().map { (entry: $0, name: try ledger.debtors.name(of: $0) ?? "") }
        let debts: [Debt] = try Dictionary(grouping: named) { "\($0.entry.worth.currency) \($0.name.folded)" }.values
            .compactMap { own in
                let items = Self.openItems(among: own.map(\.entry))
                let units = try items.reduce(0) { try $0.plus($1.open.minorUnits) }
                return items.first.map { Debt(name: own[0].name, items: items, amount: Money(units, $0.open.currency)) }
            }
        return debts.sorted { ($1.amount.minorUnits, $0.name) < ($0.amount.minorUnits, $1.name) }
    }

    /// One for each currency, and never none.
    package func all(of name: String) throws -> [Debt] {
        guard let debts = try all().filter({ $0.name.folded == name.oneLine.folded }).nonEmpty else {
            throw Problem(.owesNothing(name), reason: .notFound)
        }
        return debts
    }

    /// A repayment goes to an item of just its size, and otherwise to the oldest.
    private static func openItems(among entries: [Entry]) -> [Debt.Item] {
        var items = entries.filter { $0.direction == .out }.map { Debt.Item(entry: $0, open: $0.worth) }
        for repayment in entries where repayment.direction == .in {
            let exact = items.indices.filter {
                items[$0].open == repayment.worth && items[$0].entry.day <= repayment.day
            }
            var left = repayment.worth.minorUnits
            for index in exact.prefix(1) + items.indices {
                let open = items[index].open
                let paid = min(left, open.minorUnits)
                items[index].open = Money(open.minorUnits - paid, open.currency)
                left -= paid
            }
        }
        return items.filter { !$0.open.isZero }
    }
}

extension Ledger {
    package var debts: Debts { Debts(transaction: self) }
}

extension Entry {
    /// In the main currency, or as it was paid while there is no rate.
    package var worth: Money { converted ?? amount }
}
