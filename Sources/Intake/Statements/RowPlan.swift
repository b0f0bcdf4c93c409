import Core
import Entries
import Foundation
import Matching
import SQLite
import Statements
import Store

/// What is to become of the rows of one account in a file.
struct RowPlan {
    /// Each number is an entry's.
    enum Fate: Equatable {
        case new
        /// New, from Outlay's own export, and so known by its id alone.
        case exported
        /// The bank has taken it back, or the user has said that its like is no payment.
        case noPayment
        /// The very row was imported before, or its entry was deleted.
        case known(Int, isWaiting: Bool)
        /// Known, from before its account was.
        case unplaced(Int)
        case same(Int)
        case near(Int)

        var isNews: Bool {
            switch self {
            case .new, .exported, .same, .near: true
            case .noPayment, .known, .unplaced: false
            }
        }
    }

    private(set) var rows: RowSightings
    private(set) var fates: [Fate]
    private(set) var hasNews = false

    private let part: Statement.Part
    private let isPersonal: Bool
    private let ledger: Ledger
    private var calendar = RowCalendar()
    private var file: FileContext

    /// Nil for a person's own list.
    var accountID: Int? { rows.accountID }

    /// Finds the account, and stores what the file says of it.
    init(
        _ part: Statement.Part, of statement: Statement, importID: Int, fileName: String, account: String?,
        in change: Change
    ) throws {
        self.part = part
        isPersonal = statement.isPersonal
        ledger = change.ledger
        rows = RowSightings(part, of: statement, importID: importID, in: ledger)
        fates = Array(repeating: .new, count: part.rows.count)
        file = FileContext(days: part.days)

        let finder = StatementAccount(part: part, fileName: fileName, importID: importID, change: change)
        if isPersonal {
            rows.accountID = try account.map(finder.account(named:))
        } else {
            file.choice = try finder.choose(for: rows, named: account)
            rows.accountID = file.choice.accountID
            hasNews = try finder.storeSpans(on: accountID)
        }
        try sortRows()
        let days = calendar.days
        let around = (days.lowerBound - 2 * Matcher.daysHeld)...(days.upperBound + Matcher.daysHeld)
        if try ledger.candidates.exist(in: around) {
            let stretches = try calendar.stretches(in: ledger)
            try passOverKnown(in: stretches)
            try match(in: stretches)
        }
        hasNews = hasNews || fates.contains { if case .unplaced = $0 { true } else { $0.isNews } }
    }

    private func openPlaces(in days: Period) -> [Int] { calendar.places(in: days).filter { fates[$0] == .new } }

    /// Notes each row's day, and settles those that need no comparing: exported ones, and those that are no payment.
    private mutating func sortRows() throws {
        let account = isPersonal ? nil : ledger.accounts[accountID]
        let cancelled = try account.map(ledger.imports.cancelledRows(on:)) ?? []
        var ids = Set<UUID?>()
        for place in rows.indices {
            let row = rows.row(at: place)
            calendar.add(place, on: row.entry.day)
            if let id = row.entry.id.nonEmpty {
                let number = try ledger.database.int(
                    "SELECT number FROM entry WHERE id = \(id) AND number NOT IN withdrawn")
                let isFirst = ids.insert(UUID(uuidString: id)).inserted
                fates[place] = isFirst && number == nil ? .exported : .known(number ?? 0, isWaiting: false)
            } else if account != nil {
                let isCancelled = !cancelled.isEmpty && cancelled.contains(Secret.number(hashing: row.bankID))
                if try isCancelled || ledger.lessons.isTaughtToBeNoPayment(row.entry) { fates[place] = .noPayment }
            }
        }
    }

    private mutating func passOverKnown(in stretches: [Period]) throws {
        let ids = ledger.accounts[accountID]?.ids ?? []
        var repeated = 0
        var repeatable = 0
        for days in stretches {
            let stored = try ledger.sightings.all(
                where: """
                    import_id IS NOT NULL AND day BETWEEN \(days.lowerBound) AND \(days.upperBound)
                    AND (\(isPersonal) OR account_id IS NULL OR account_id IN \(list: ids))
                    """)
            guard !stored.isEmpty else { continue }
            let open = openPlaces(in: days)
            let given = open.map { rows[$0] }
            let known = KnownRows(given, span: part.spans.first, stored: stored)
            file.earlierRows.formUnion(known.earlier)
            repeated += known.repeated
            repeatable += known.repeatable
            if !isPersonal { passOverBatches(in: days, storedWhole: stored) }
            let placed = Set(stored.lazy.filter { $0.entry.accountID != nil }.map(\.entry.number))
            let waiting = Set(stored.lazy.filter(\.isWaiting).map { [$0.entry.number, $0.key] })
            for case (let index, let number?) in known.numbers.enumerated() {
                let isWaiting = !waiting.isEmpty && waiting.contains([number, given[index].key])
                let mayLackAccount = accountID != nil && !placed.contains(number) && !isWaiting
                let lacksAccount =
                    try mayLackAccount
                    && ledger.database.exists(
                        "SELECT 1 FROM entry WHERE number = \(number) AND +is_deleted = 0 AND +account_id IS NULL")
                fates[open[index]] = lacksAccount ? .unplaced(number) : .known(number, isWaiting: isWaiting)
            }
        }
        file.repeatsMostRows = repeated * 2 > repeatable
    }

    /// Earlier releases imported a batch as one row.
    private mutating func passOverBatches(in days: Period, storedWhole stored: [Sighting]) {
        for place in calendar.places(in: days) {
            let row = rows.row(at: place)
            guard let batch = row.batch else { continue }
            let reference = Secret.number(hashing: row.bankID)
            let whole = stored.first {
                $0.reference == reference && $0.entry.day == row.entry.day && $0.entry.cost == batch
            }
            if let whole { fates[place] = .known(whole.entry.number, isWaiting: false) }
        }
    }

    private mutating func match(in stretches: [Period]) throws {
        guard fates.contains(.new) else { return }
        var taken = Set<Int>()
        for fate in fates {
            switch fate {
            case .known(let number, _), .unplaced(let number): taken.insert(number)
            default: break
            }
        }
        for days in stretches where !openPlaces(in: days).isEmpty { try match(in: days, leaving: &taken) }
    }

    /// The rows just after those days are assigned with them, so that none takes an entry that a later row fits better.
    private mutating func match(in days: Period, leaving taken: inout Set<Int>) throws {
        let open = openPlaces(in: days.lowerBound...(days.upperBound + Matcher.daysHeld + Matcher.daysTypedLate))
        var reports = open.map { rows[$0] }
        let reported = reports.map(\.entry.day)
        guard let first = reported.min(), let last = reported.max() else { return }
        let candidates = try ledger.candidates.all(forRowsIn: first...last).filter { !taken.contains($0.entry.number) }
        if candidates.contains(where: { $0.posting != nil }) {
            // A bill may be known by its category, or be in another currency.
            for place in reports.indices {
                reports[place].entry.categoryID = try ledger.categoriser.completed(Draft(reports[place].entry))
                    .categoryID
                try ledger.converter.convert(&reports[place].entry)
            }
        }
        var matcher = ledger.sightings.matcher
        matcher.file = file
        for case (let index, let decision?) in matcher.decide(reports, among: candidates).enumerated()
        where days.contains(reported[index]) {
            let entry = candidates[decision.candidate].entry
            taken.insert(entry.number)
            fates[open[index]] =
                if entry.isDeleted {
                    .known(entry.number, isWaiting: false)
                } else if decision.reason.isSure {
                    .same(entry.number)
                } else {
                    .near(entry.number)
                }
        }
    }
}
