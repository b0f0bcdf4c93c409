import Core
import Entries
import SQLite
import Store

extension Bills {
    /// A monthly bill like an entry, first due on its next date.
    package func bill(like entry: Entry, every interval: Interval = Interval(1, .month)) -> Bill {
        let dates = Recurrence(first: entry.day, interval: interval)
        var bill = Bill(entry: entry, dates: dates, openFrom: max(entry.day + 1, today - min(7, interval.days / 2)))
        bill.payee = entry.merchant
        return bill
    }

    /// A bill that is first due today.
    package func new(_ entry: Entry? = nil) -> Bill {
        let entry = entry ?? Entry(id: "", amount: ledger.money(0), day: today, source: .bill)
        return Bill(entry: entry, dates: Recurrence(first: today, interval: Interval(1, .month)), openFrom: today)
    }
}

extension Bills<Change> {
    /// Stores a bill with some fields changed, from now on. One with no id is new; of any other, the dates that have
    /// come must be posted first.
    @discardableResult
    package func save(_ given: Bill, with fields: PlanFields) throws -> Bill {
        var bill =
            try fields["entry"]?.nonEmpty.map {
                given.id == 0 ? self.bill(like: try ledger.entries.entry(startingWith: $0)) : given
            } ?? given
        try describe(&bill, with: fields)
        try schedule(&bill, with: fields)
        bill.id = try store(bill)
        // The payment that a bill is made from is its first.
        if given.id == 0, try ledger.entries.has(bill.entry.id) {
            try settle(Due(bill: bill, day: bill.entry.day), by: bill.entry)
        }
        for due in try dues(of: bill, in: (today - Bill.daysOverdue)...(today + 7)) {
            _ = try settleWithStoredEntry(due)
        }
        change.written.wantsRates = change.written.wantsRates || bill.entry.amount.currency != settings.currency
        let deed: Outcome.Deed =
            if given.id == 0 { .addedBill } else if bill.isPaused == given.isPaused {
                .changedBill
            } else if bill.isPaused { .pausedBill } else { .resumedBill }
        change.outcome = Outcome(
            deed, name: bill.name, money: bill.entry.amount, day: try nextDue(of: bill)?.day,
            detail: bill.dates.interval.description)
        return bill
    }

    /// Its entries stay.
    package func remove(_ bill: Bill) throws {
        try change.remember("bill", where: ["id": bill.id])
        try database.execute("DELETE FROM bill WHERE id = \(bill.id)")
        change.outcome = Outcome(.removedBill, name: bill.name)
    }

    private func describe(_ bill: inout Bill, with fields: PlanFields) throws {
        bill.entry.amount = try fields.money(otherwise: bill.entry.amount, in: ledger)
        if let name = fields["name"], name != bill.name { bill.entry.merchant = name }
        let edit: [EntryField: String?] = [.kind: fields["kind"], .category: fields["category"]]
        try EntryEdit(edit.compactMapValues(\.self), notation: fields.notation).apply(to: &bill.entry, in: ledger)
        if fields["kind"] == nil, ledger.categories[bill.entry.categoryID]?.isIncome == true {
            bill.entry.kind = .income
        }
        try bill.entry.validate()
        guard !bill.name.isEmpty else { throw Problem(.unnamedBill) }
        let fits = ledger.categories[bill.entry.categoryID].map { $0.isIncome == (bill.entry.kind == .income) } ?? false
        if !fits { bill.entry.categoryID = try ledger.categoriser.likelyCategory(for: bill.entry)?.id }
    }

    private func schedule(_ bill: inout Bill, with fields: PlanFields) throws {
        let old = bill
        let next = try old.id == 0 ? old.dates.next(from: old.openFrom) : nextDue(of: old)?.day
        bill.dates.interval = try fields["every"].map(Interval.init) ?? old.dates.interval
        // A form shows the next date; sending that back must not move a bill of the 31st to the 28th.
        if let first = try fields.day("from", in: ledger), first != next {
            bill.dates.first = first
            bill.openFrom = first
            // Starting a bill earlier must not open the time that it has been paid for.
            let closed = try database.first("SELECT max(day) FROM bill_date WHERE bill_id = \(old.id)") {
                $0.optionalDay(0)
            }
            let gap = (bill.dates.interval.days + 1) / 2
            if let closed { bill.openFrom = max(first, closed + (first <= today ? gap : min(gap, 8))) }
        } else if bill.dates.interval != old.dates.interval, let next, old.id != 0 || fields["from"] != nil {
            bill.dates.first = next
            bill.openFrom = next
        }
        if fields["until"] != nil { bill.dates.last = try fields.day("until", in: ledger) }
        guard bill.dates.first <= bill.dates.last ?? .latest else {
            throw Problem(.endsBeforeStart)
        }
        guard bill.dates.dates(in: min(bill.openFrom, today)...ledger.today).count <= 2000 else {
            throw Problem(.tooManyPastDates)
        }
        bill.isAutomatic = try fields.flag("auto") ?? old.isAutomatic
        let isPaused = try fields.flag("paused") ?? old.isPaused
        bill.pausedOn = isPaused ? (old.pausedOn ?? today) : nil
        if let start = old.pausedOn, !bill.isPaused { try skipDates(of: bill, from: start) }
    }

    private func store(_ bill: Bill) throws -> Int {
        guard try bill.id != 0 || all().count < Bill.maximumCount else {
            throw Problem(.tooManyBills(limit: Bill.maximumCount))
        }
        if bill.id != 0 { try change.remember("bill", where: ["id": bill.id]) }
        let entry = bill.entry
        try database.execute(
            """
            INSERT OR REPLACE INTO bill
                VALUES (nullif(\(bill.id), 0), \(entry.merchant), \(entry.note), \(bill.payee), \(entry.kind.rawValue),
                \(entry.amount.minorUnits), \(entry.amount.currency), \(entry.categoryID), \(bill.dates.first),
                \(bill.dates.interval.description), \(bill.dates.last), \(bill.openFrom), \(bill.isAutomatic),
                \(bill.pausedOn))
            """)
        if bill.id == 0 { change.rememberInsertion(into: "bill", id: database.lastRowID) }
        return database.lastRowID
    }
}
