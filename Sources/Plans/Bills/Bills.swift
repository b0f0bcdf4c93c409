import Core
import SQLite
import Store

/// Payees come from entries, but reading them afresh after each row would make an import crawl.
private let cachedBills = Cached(from: ["bill", "bill_date", "category"]) { try $0.bills.load() }

/// The bills, and what became of each of their dates.
package struct Bills<Access: Transaction>: Subject {
    package let transaction: Access

    package func all() throws -> [Bill] { try ledger.value(of: cachedBills) }

    fileprivate func load() throws -> [Bill] {
        try database.rows(
            """
            SELECT bill.id, bill.merchant, bill.note, coalesce(latest.merchant, payee), bill.kind, bill.amount,
                bill.currency,
                bill.category_id, first_day, interval, last_day, open_from, is_automatic, paused_on, latest.descriptor
            FROM bill LEFT JOIN entry AS latest ON latest.number = (
                SELECT number FROM bill_date CROSS JOIN entry ON entry.id = entry_id
                WHERE bill_id = bill.id AND state = 'paid' AND +is_deleted = 0 AND descriptor != ''
                ORDER BY bill_date.day DESC LIMIT 1)
            ORDER BY bill.id
            """
        ) { row in
            var entry = try Entry(
                id: "", row.choice(4), amount: Money(row.int(5), row.currency(6)), day: row.day(8), source: .bill)
            entry.merchant = row.text(1)
            entry.note = row.text(2)
            entry.categoryID = ledger.categories[row.optionalInt(7)]?.id
            let dates = Recurrence(first: row.day(8), interval: try Interval(row.text(9)), last: row.optionalDay(10))
            return Bill(
                id: row.int(0), entry: entry, dates: dates, isAutomatic: row.bool(12), pausedOn: row.optionalDay(13),
                payee: row.text(3), descriptor: row.text(14),
                openFrom: row.day(11))
        }
    }

    /// By its id or its name.
    package func bill(named name: String) throws -> Bill {
        try all().one(named: name, .bill, id: \.id, name: \.name)
    }

    /// Every open date up to a day, the overdue ones first.
    package func dues(through end: Day) throws -> [Due] {
        let start = min(end, today - Bill.daysOverdue)
        return try all().flatMap { try dues(of: $0, in: start...end) }.sorted { $0.day < $1.day }
    }

    /// Whether the day of some automatic bill has come.
    package func areAnyToPost() throws -> Bool {
        try all().contains { try $0.isAutomatic && !dues(of: $0, in: .earliest...today).isEmpty }
    }

    package func nextDue(of bill: Bill) throws -> Due? {
        let end = max(today, bill.dates.first) + 3 * bill.dates.interval.days
        return try dues(of: bill, in: (today - Bill.daysOverdue)...end).first
    }

    package func dues(of bill: Bill, in period: Period) throws -> [Due] {
        guard !bill.isPaused, bill.openFrom <= period.upperBound else { return [] }
        let open = max(bill.openFrom, period.lowerBound)...period.upperBound
        // Deleting its payment opens a date again, unless that would have Outlay post what the user deleted.
        let isUndone: SQL = bill.isAutomatic ? "number IN withdrawn" : "is_deleted"
        let closed = Set(
            try database.rows(
                """
                SELECT day FROM bill_date WHERE bill_id = \(bill.id)
                    AND day BETWEEN \(open.lowerBound) AND \(open.upperBound)
                AND NOT EXISTS (SELECT 1 FROM entry WHERE id = entry_id AND \(isUndone))
                """
            ) { $0.day(0) })
        return bill.dates.dates(in: open).filter { !closed.contains($0) }.map { Due(bill: bill, day: $0) }
    }

    /// What the bill's latest payment came to, where that is not the bill's amount.
    package func otherPrice(of bill: Bill) throws -> Money? {
        let paid = try database.first(
            """
            SELECT amount, currency FROM bill_date JOIN entry ON entry.id = entry_id
            WHERE bill_id = \(bill.id) AND is_deleted = 0 ORDER BY bill_date.day DESC LIMIT 1
            """
        ) { try $0.money(0) }
        return paid?.currency == bill.entry.amount.currency && paid != bill.entry.amount ? paid : nil
    }

    package func json(_ bill: Bill) throws -> JSON {
        [
            "id": JSON(bill.id), "name": JSON(bill.name), "kind": JSON(bill.entry.kind.rawValue),
            "amount": JSON(bill.entry.amount.decimalText), "currency": JSON(bill.entry.amount.currency.code),
            "category": JSON(ledger.categories[bill.entry.categoryID]?.name),
            "every": JSON(bill.dates.interval.description),
            "from": JSON(bill.dates.first.description), "until": JSON(bill.dates.last?.description),
            "auto": .bool(bill.isAutomatic),
            "paused": .bool(bill.isPaused), "next": JSON(try nextDue(of: bill)?.day.description),
            "last_paid": JSON(try otherPrice(of: bill)?.decimalText),
        ]
    }

    package func json(_ due: Due) -> JSON {
        [
            "bill": JSON(due.bill.id), "day": JSON(due.day.description), "name": JSON(due.bill.name),
            "amount": JSON(due.bill.entry.amount.decimalText), "currency": JSON(due.bill.entry.amount.currency.code),
            "kind": JSON(due.bill.entry.kind.rawValue), "overdue": .bool(due.day < today),
        ]
    }
}

extension Transaction {
    package var bills: Bills<Self> { Bills(transaction: self) }
}
