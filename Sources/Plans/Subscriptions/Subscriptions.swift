import Core
import Entries
import SQLite
import Store

/// Regular payments that the history shows.
package struct Subscription: Sendable {
    package let latest: Entry
    package let interval: Interval
    /// The price before a recent rise.
    package let was: Money?
    /// Whether a bill stands for it.
    package fileprivate(set) var isTracked = false
    /// Whether it is a cost of the home, such as rent or power, and so nothing to cancel.
    package let isBill: Bool

    package var id: Int { latest.number }
    /// In the main currency; nil while there is no rate.
    package var yearly: Int? { latest.converted.map { interval.yearly($0.minorUnits) } }
}

/// The regular payments that the history shows.
package struct Subscriptions<Access: Transaction>: Subject {
    package let transaction: Access

    /// Those still running and not dismissed, the dearest first.
    package func all() throws -> [Subscription] {
        var found = try database.rows(
            """
            SELECT entry_number, interval, earlier_amount FROM subscription
            WHERE lapses_on >= \(today) AND merchant_key NOT IN not_a_subscription LIMIT \(Bill.maximumCount)
            """
        ) { row in
            try ledger.entries.all(where: "number = \(row.int(0))").map { entry in
                Subscription(
                    latest: entry, interval: try Interval(row.text(1)),
                    was: row.optionalInt(2).map { Money($0, entry.amount.currency) },
                    isBill: ledger.categories.isForBills(entry.categoryID))
            }
        }.flatMap(\.self)
        // A bill stands for the one at its merchant that is nearest in price.
        let keys = found.map(\.latest.merchant.folded)
        for bill in found.isEmpty ? [] : try ledger.bills.all() {
            let names = [bill.name.folded, bill.payee.folded]
            let gaps = found.indices.filter { names.contains(keys[$0]) }.map {
                (index: $0, gap: abs(bill.entry.percentDearer(found[$0].latest) ?? 0))
            }
            if let nearest = gaps.min(by: { $0.gap < $1.gap }), nearest.gap <= 60 {
                found[nearest.index].isTracked = true
            }
        }
        return found.sorted { $0.yearly ?? 0 > $1.yearly ?? 0 }
    }

    /// Of those that are not bills.
    package func yearlyCost(of subscriptions: [Subscription]) throws -> Money {
        ledger.money(try subscriptions.filter { !$0.isBill }.reduce(0) { try $0.plus($1.yearly ?? 0) })
    }

    package func subscription(named name: String) throws -> Subscription {
        try all().one(named: name, .subscription, id: \.id, name: \.latest.merchant)
    }

    package func json(_ found: Subscription) -> JSON {
        [
            "id": JSON(found.id), "name": JSON(found.latest.merchant), "amount": JSON(found.latest.amount.decimalText),
            "currency": JSON(found.latest.amount.currency.code), "every": JSON(found.interval.description),
            "last": JSON(found.latest.day.description), "was": JSON(found.was?.decimalText),
            "yearly": settings.figure(found.yearly),
            "tracked": .bool(found.isTracked), "bill": .bool(found.isBill),
        ]
    }

    /// Looks afresh at some merchants' latest payments. Each change does this for those it touched.
    package func find(at merchants: some Sequence<String>) throws {
        let treats = [ledger.categories[role: "Coffee"]?.id, ledger.categories[role: "Food"]?.id].compactMap(\.self)
        for key in merchants where !key.isEmpty {
            try database.execute("DELETE FROM subscription WHERE merchant_key = \(key)")
            var payments = [Rhythm.Payment]()
            var currency = ""
            var category = 0
            try database.each(
                """
                SELECT number, day, amount, currency, category_id FROM entry WHERE is_deleted = 0
                    AND merchant_key = \(key)
                AND day >= \(today - 1150) AND +kind = 'expense' ORDER BY day DESC, number DESC LIMIT 60
                """
            ) { row in
                if payments.isEmpty {
                    currency = row.text(3)
                    category = row.int(4)
                }
                if row.text(3) == currency {
                    payments.append(Rhythm.Payment(number: row.int(0), day: row.day(1), amount: row.int(2)))
                }
            }
            // The same lunch each Friday is a habit, and two meals a year apart are chance.
            for rhythm in Rhythm.find(in: payments)
            where !treats.contains(category) || (rhythm.payments.count > 3 && rhythm.interval.unit != .week) {
                try database.execute(
                    """
                    INSERT INTO subscription
                    VALUES (\(key), \(rhythm.payments[0].number), \(rhythm.interval.description),
                        \(rhythm.lapsesOn), \(rhythm.earlierAmount))
                    """)
            }
        }
    }
}

extension Subscriptions<Change> {
    /// Makes it a bill that its next payment will settle.
    @discardableResult
    package func track(_ found: Subscription) throws -> Bill {
        guard !found.isTracked else {
            throw Problem(.alreadyABill(found.latest.merchant), reason: .conflict)
        }
        var bill = ledger.bills.bill(like: found.latest, every: found.interval)
        // A short month may have cut its day short, so the payment before it can know better.
        let last = found.latest.day
        let key = found.latest.merchant.folded
        let start = last.inMonth(after: -found.interval.count, day: 1)
        let before = try database.first(
            """
            SELECT max(day) FROM entry WHERE is_deleted = 0 AND merchant_key = \(key)
            AND day BETWEEN \(start) AND \(start.inMonth(after: 0, day: 31))
            """
        ) { $0.optionalDay(0) }
        if found.interval.unit == .month, (last + 1).parts.day == 1, let before, before.parts.day > last.parts.day {
            bill.dates.first = before
        }
        return try change.bills.save(bill, with: PlanFields([:], notation: .exact))
    }

    package func dismiss(_ found: Subscription) throws {
        try change.remember("not_a_subscription", where: ["merchant_key": found.latest.merchant.folded])
        try database.execute("INSERT OR IGNORE INTO not_a_subscription VALUES (\(found.latest.merchant.folded))")
        change.outcome = Outcome(.dismissedSubscription, name: found.latest.merchant)
    }

    package func findAfresh() throws {
        try database.execute("DELETE FROM subscription")
        try find(at: database.rows("SELECT merchant_key FROM merchant_total WHERE kind = 'expense'") { $0.text(0) })
    }
}

extension Transaction {
    package var subscriptions: Subscriptions<Self> { Subscriptions(transaction: self) }
}
