import Core
import Matching

/// Paying a bill's date once, whether Outlay posts it or the payment is reported first.
extension Change {
    private enum State: String {
        case posted, paid, skipped
    }

    /// Posts every date of the automatic bills that has come.
    package func postDueBills() throws {
        let automatic = try ledger.bills().filter(\.isAutomatic)
        let lastChange = try database.int("SELECT at FROM change WHERE device_id >= 0 ORDER BY sequence DESC LIMIT 1")
        let isLongAfter = lastChange.map { ledger.now.milliseconds - $0 > 400 * Milliseconds.day } ?? false
        guard automatic.isEmpty || !isLongAfter else {
            throw Problem(
                """
                The clock says \(ledger.today), more than a year after the last change, so no bill was posted. Is that \
                right? If so, add or change any entry. If not, correct the clock.
                """, reason: .ambiguous)
        }
        for bill in automatic { try postDue(of: bill) }
    }

    func postDue(of bill: Bill) throws {
        for due in try ledger.dues(of: bill, in: .earliest...ledger.today) where try !settleWithStoredEntry(due) {
            try post(due, on: due.day, amount: nil)
        }
    }

    /// Marks the bill's first open date, or the given one, as paid today.
    @discardableResult
    package func pay(_ bill: Bill, _ fields: PlanFields) throws -> Entry {
        let due = try openDate(of: bill, fields)
        let entry = try post(due, on: ledger.today, amount: fields.money(otherwise: bill.entry.amount, in: ledger))
        summary =
            "\(bill.entry.direction == .in ? "Received" : "Paid") \(bill.name), \(ledger.formats.money(entry.amount))"
        return entry
    }

    /// The dates that a pause passed over are not owed.
    func skipDates(of bill: Bill, from day: Day) throws {
        for due in try ledger.dues(of: bill, in: day...max(day, ledger.today)) where due.day < ledger.today {
            try close(due, as: .skipped, by: nil)
        }
    }

    package func skip(_ bill: Bill, _ fields: PlanFields) throws {
        let due = try openDate(of: bill, fields)
        try close(due, as: .skipped, by: nil)
        summary = "Skipped \(bill.name) on \(ledger.formats.date(due.day))"
    }

    /// After a report has joined an entry: confirms the date that its bill posted, or pays an open one.
    func settleBill(by entry: Entry) throws -> Entry {
        guard try !ledger.cachedBills().isEmpty else { return entry }
        guard try !database.exists("SELECT 1 FROM bill_date WHERE entry_id = \(entry.id)") else {
            try set(.paid, forDatesOf: entry)
            return entry
        }
        if let due = try due(settledBy: ledger.whole(of: entry)) { try settle(due, by: entry) }
        return entry
    }

    /// The entry is only its bill's word again.
    func reopenPosting(of entry: Entry) throws { try set(.posted, forDatesOf: entry) }

    private func set(_ state: State, forDatesOf entry: Entry) throws {
        try remember("bill_date", where: ["entry_id": entry.id])
        try database.execute("UPDATE bill_date SET state = \(state.rawValue) WHERE entry_id = \(entry.id)")
        ledger.knownBills = nil
    }

    /// The open date that a new payment settles.
    func due(settledBy entry: Entry) throws -> Due? {
        guard entry.source != .bill, entry.groupID == nil else { return nil }
        for (bill, likeness) in try likelyBills(for: entry) {
            // A payment that names the bill may be as late as it likes, until the next date draws near.
            let late =
                likeness > 0
                ? max(bill.daysLate, min(60, bill.dates.interval.days - bill.daysEarly - 4)) : bill.daysLate
            let open = try ledger.dues(of: bill, in: (entry.day - late)...(entry.day + bill.daysEarly))
            if let due = open.min(by: { abs($0.day.distance(to: entry.day)) < abs($1.day.distance(to: entry.day)) }) {
                return due
            }
        }
        return nil
    }

    func settle(_ due: Due, by entry: Entry) throws { try close(due, as: .paid, by: entry) }

    /// - Returns: Whether the ledger had the payment already.
    func settleWithStoredEntry(_ due: Due) throws -> Bool {
        let bill = due.bill
        let price = due.bill.entry.amount
        let near = try ledger.entries(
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
        try ledger.cachedBills().compactMap { bill in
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
            try converter.convert(&expected.entry)
            try converter.convert(&paid)
        }
        return ledger.matcher.likeness(of: paid, to: expected)
    }

    private func openDate(of bill: Bill, _ fields: PlanFields) throws -> Due {
        let day = try fields.day("day", in: ledger)
        guard let due = try day.map({ try ledger.dues(of: bill, in: $0...$0).first }) ?? ledger.nextDue(of: bill) else {
            throw Problem(
                """
                \(bill.name.capitalisedFirst) is not due\(day.map { " on \($0)" } ?? ""). List the upcoming bills to \
                see what is.
                """,
                reason: .conflict)
        }
        return due
    }

    @discardableResult
    private func post(_ due: Due, on day: Day, amount: Money?) throws -> Entry {
        var draft = Draft(due.bill.entry)
        draft.entry.id = Entry.newID()
        draft.entry.day = day
        draft.entry.amount = amount ?? draft.entry.amount
        draft.entry.categoryChooser = draft.entry.categoryID == nil ? .outlay : .person
        draft.origin = .listed
        let entry = try add(draft)
        try close(due, as: .posted, by: entry)
        return entry
    }

    private func close(_ due: Due, as state: State, by entry: Entry?) throws {
        try remember("bill_date", where: ["bill_id": due.bill.id, "day": due.day])
        try database.execute(
            "INSERT OR REPLACE INTO bill_date VALUES (\(due.bill.id), \(due.day), \(state.rawValue), \(entry?.id))")
        ledger.knownBills = nil
    }
}

/// What the matcher needs to know of bills.
extension Ledger {
    fileprivate func cachedBills() throws -> [Bill] {
        let bills = try knownBills ?? bills()
        knownBills = bills
        return bills
    }

    /// The entries that bills have posted, and that payments on those days could confirm.
    func postedNumbers(near days: Period) throws -> [Int] {
        try database.rows(
            """
            SELECT number FROM bill_date CROSS JOIN entry ON entry.id = entry_id WHERE state = 'posted'
                AND +is_deleted = 0 AND bill_date.day BETWEEN \(days.lowerBound - 60) AND \(days.upperBound + 35)
            """
        ) { $0.int(0) }
    }

    /// Nil unless a bill posted the entry and no report has confirmed it.
    func posting(of entry: Entry) throws -> Posting? {
        let date = try database.first(
            "SELECT bill_id, day FROM bill_date WHERE entry_id = \(entry.id) AND +state = 'posted'"
        ) {
            (billID: $0.int(0), day: $0.day(1))
        }
        guard let date, let bill = try cachedBills().first(where: { $0.id == date.billID }) else { return nil }
        var expected = bill.expected(at: entry.amount)
        expected.entry.converted = entry.converted
        let first = min(date.day, entry.day) - bill.daysEarly
        return Posting(of: expected, days: first...max(date.day + bill.daysLate, entry.day + bill.daysEarly))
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
