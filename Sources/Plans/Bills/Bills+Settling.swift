import Core
import Entries
import Matching
import SQLite
import Store

extension Bills {
    /// The entries that bills have posted, and that payments on those days could confirm.
    package func postedNumbers(near days: Period) throws -> [Int] {
        try database.rows(
            """
            SELECT number FROM bill_date CROSS JOIN entry ON entry.id = entry_id WHERE state = 'posted'
                AND +is_deleted = 0 AND bill_date.day BETWEEN \(days.lowerBound - 60) AND \(days.upperBound + 35)
            """
        ) { $0.int(0) }
    }

    /// Nil unless a bill posted the entry and no report has confirmed it.
    package func posting(of entry: Entry) throws -> Posting? {
        let date = try database.first(
            "SELECT bill_id, day FROM bill_date WHERE entry_id = \(entry.id) AND +state = 'posted'"
        ) {
            (billID: $0.int(0), day: $0.day(1))
        }
        guard let date, let bill = try all().first(where: { $0.id == date.billID }) else { return nil }
        var expected = bill.expected(at: entry.amount)
        expected.entry.converted = entry.converted
        let first = min(date.day, entry.day) - bill.daysEarly
        return Posting(of: expected, days: first...max(date.day + bill.daysLate, entry.day + bill.daysEarly))
    }
}

extension Bills<Change> {

    /// The dates that a pause passed over are not owed.
    func skipDates(of bill: Bill, from day: Day) throws {
        for due in try dues(of: bill, in: day...max(day, today)) where due.day < today {
            try close(due, as: .skipped, by: nil)
        }
    }

    package func skip(_ bill: Bill, _ fields: PlanFields) throws {
        let due = try openDate(of: bill, fields)
        try close(due, as: .skipped, by: nil)
        change.outcome = Outcome(.skippedBill, name: bill.name, day: due.day)
    }

    /// After a report has joined an entry: confirms the date that its bill posted, or pays an open one.
    package func settle(by entry: Entry) throws -> Entry {
        guard try !all().isEmpty else { return entry }
        guard try !database.exists("SELECT 1 FROM bill_date WHERE entry_id = \(entry.id)") else {
            try set(.paid, forDatesOf: entry)
            return entry
        }
        if let due = try due(settledBy: ledger.parts.whole(of: entry)) { try settle(due, by: entry) }
        return entry
    }

    /// The entry is only its bill's word again.
    package func reopenPosting(of entry: Entry) throws { try set(.posted, forDatesOf: entry) }

    private func set(_ state: Due.Fate, forDatesOf entry: Entry) throws {
        try change.remember("bill_date", where: ["entry_id": entry.id])
        try database.execute("UPDATE bill_date SET state = \(state.rawValue) WHERE entry_id = \(entry.id)")
    }

    /// The open date that a new payment settles.
    package func due(settledBy entry: Entry) throws -> Due? {
        guard entry.source != .bill, entry.groupID == nil else { return nil }
        for (bill, likeness) in try likelyBills(for: entry) {
            // A payment that names the bill may be as late as it likes, until the next date draws near.
            let late =
                likeness > 0
                ? max(bill.daysLate, min(60, bill.dates.interval.days - bill.daysEarly - 4)) : bill.daysLate
            let open = try dues(of: bill, in: (entry.day - late)...(entry.day + bill.daysEarly))
            if let due = open.min(by: { abs($0.day.distance(to: entry.day)) < abs($1.day.distance(to: entry.day)) }) {
                return due
            }
        }
        return nil
    }

    package func settle(_ due: Due, by entry: Entry) throws { try close(due, as: .paid, by: entry) }

    /// - Returns: Whether the ledger had the payment already.
    package func settleWithStoredEntry(_ due: Due) throws -> Bool {
        let bill = due.bill
        let price = due.bill.entry.amount
        let near = try ledger.entries.all(
            where: """
                is_deleted = 0
                AND day BETWEEN \(due.day - bill.daysEarly) AND \(due.day + bill.daysLate)
                AND direction = \(bill.entry.direction.rawValue) AND group_id IS NULL
                AND (currency != \(price.currency)
                    OR amount BETWEEN \(price.minorUnits / 3) AND \(price.minorUnits * 2))
                AND NOT EXISTS (SELECT 1 FROM bill_date JOIN bill ON bill.id = bill_id WHERE entry_id = entry.id)
                """)
        let fitting = try near.compactMap { entry in
            try likeness(of: entry, to: due.bill).map { (entry: entry, likeness: $0) }
        }
        guard let best = fitting.max(by: { $0.likeness < $1.likeness }) else { return false }
        // What a removed bill posted is still only Outlay's word.
        try close(
            due, as: best.entry.source == .bill && best.entry.descriptor.isEmpty ? .posted : .paid, by: best.entry)
        return true
    }

    private func likelyBills(for entry: Entry) throws -> [(bill: Bill, likeness: Int)] {
        try all().compactMap { bill in
            try likeness(of: entry, to: bill).map { (bill: bill, likeness: $0) }
        }
        .sorted { $0.likeness > $1.likeness }
    }

    private func likeness(of entry: Entry, to bill: Bill) throws -> Int? {
        guard entry.direction == bill.entry.direction, entry.day >= bill.dates.first - bill.dates.interval.days else {
            return nil
        }
        var expected = bill.expected(at: bill.entry.amount)
        var paid = entry
        if paid.amount.currency != expected.entry.amount.currency {
            expected.entry.day = entry.day
            try ledger.converter.convert(&expected.entry)
            try ledger.converter.convert(&paid)
        }
        return ledger.sightings.matcher.likeness(of: paid, to: expected)
    }

    package func openDate(of bill: Bill, _ fields: PlanFields) throws -> Due {
        let day = try fields.day("day", in: ledger)
        guard let due = try day.map({ try dues(of: bill, in: $0...$0).first }) ?? nextDue(of: bill) else {
            throw Problem(.notDue(bill.name, day: day), reason: .conflict)
        }
        return due
    }

    package func close(_ due: Due, as state: Due.Fate, by entry: Entry?) throws {
        try change.remember("bill_date", where: ["bill_id": due.bill.id, "day": due.day])
        try database.execute(
            "INSERT OR REPLACE INTO bill_date VALUES (\(due.bill.id), \(due.day), \(state.rawValue), \(entry?.id))")
    }

    package func movePayment(from old: Entry, to new: Entry) throws {
        try change.changes.repoint("bill_date", fromEntry: old.id, to: new.id)
    }
}

extension Bill {
    /// How far from its date a payment can be. It is never so far as to be nearer another date.
    fileprivate var daysEarly: Int { min(7, (dates.interval.days - 1) / 2) }
    fileprivate var daysLate: Int { min(14, (dates.interval.days - 1) / 2) }

    fileprivate func expected(at amount: Money) -> ExpectedPayment {
        var expected = entry
        expected.merchant = name
        expected.amount = amount
        return ExpectedPayment(expected, payee: payee, descriptor: descriptor)
    }
}
