import Core
import Entries
import Matching
import SQLite
import Statements
import Store

/// What is to become of the rows of one account in a file.
struct RowPlan {
    enum Fate {
        case new
        /// The bank has taken it back, or the user has said that its like is no payment.
        case noPayment
        /// The very row was imported before, or its entry was deleted.
        case known(Int, isWaiting: Bool)
        /// Known, from before its account was.
        indirect case unplaced(Entry)
        indirect case same(Entry)
        indirect case near(Entry)

        var isNews: Bool {
            switch self {
            case .new, .same, .near: true
            case .noPayment, .known, .unplaced: false
            }
        }
    }

    let part: Statement.Part
    /// Nil for a person's own list.
    private(set) var accountID: Int?
    private(set) var fates: [Fate]
    private(set) var hasNews = false

    private let statement: Statement
    private let importID: Int
    private let ledger: Ledger
    private let at: Int

    /// Finds the account, and stores what the file says of it.
    init(
        _ part: Statement.Part, of statement: Statement, importID: Int, fileName: String, account: String?,
        in change: Change
    )
        throws
    {
        self.part = part
        self.statement = statement
        self.importID = importID
        ledger = change.ledger
        at = change.ledger.now.milliseconds
        fates = part.rows.map { _ in .new }
        let days = part.rows.lazy.map { statement.rows[$0].entry.day }
        let period = (days.min() ?? .earliest)...(days.max() ?? .earliest)
        let hasNeighbours = try ledger.candidates.exist(
            in: (period.lowerBound - 2 * Matcher.daysHeld)...(period.upperBound + Matcher.daysHeld))
        // With nothing to match them against, one row is enough to tell the layout by.
        var rows = (hasNeighbours ? part.rows[...] : part.rows.prefix(1)).map { sighting(of: statement.rows[$0]) }

        var file = FileContext(days: part.days)
        let finder = StatementAccount(part: part, fileName: fileName, importID: importID, change: change)
        if statement.isPersonal {
            accountID = try account.map(finder.account(named:))
        } else {
            file.choice = try finder.choose(for: rows, named: account)
            accountID = file.choice.accountID
            hasNews = try finder.storeSpans(on: accountID)
        }
        try passOverExportedRows()
        try passOverNonPayments()
        if hasNeighbours {
            for place in rows.indices { rows[place].entry.accountID = accountID }
            try passOverKnown(rows, in: period, file: &file)
            try match(rows, in: file)
        }
        hasNews = hasNews || fates.contains { if case .unplaced = $0 { true } else { $0.isNews } }
    }

    func sighting(of row: Statement.Row) -> Sighting {
        var sighting = Sighting(statement.isPersonal ? .list : .statement, entry: row.entry, at: at)
        sighting.importID = importID
        sighting.line = row.line
        sighting.layout = statement.layout
        sighting.booked = row.booked
        sighting.balance = row.balance
        sighting.otherDigits = row.otherDigits
        sighting.key = row.key
        sighting.mark = Secret.number(hashing: row.mark)
        sighting.serial = Secret.number(hashing: row.serial)
        sighting.reference = Secret.number(hashing: row.bankID)
        sighting.replaces = Secret.number(hashing: row.corrects)
        if row.isPending { sighting.hints.insert(.pending) }
        if !statement.isPersonal, ledger.merchants.bank(in: row.entry.descriptor)?.isWallet == true {
            sighting.hints.insert(.viaWallet)
        }
        return sighting
    }

    private var openPlaces: [Int] {
        fates.indices.filter { place in
            if case .new = fates[place] { statement.rows[part.rows[place]].entry.id.isEmpty } else { false }
        }
    }

    private mutating func passOverExportedRows() throws {
        var ids = Set<String>()
        for place in fates.indices {
            let id = statement.rows[part.rows[place]].entry.id
            guard !id.isEmpty else { continue }
            let number = try ledger.database.int(
                "SELECT number FROM entry WHERE id = \(id) AND number NOT IN withdrawn")
            if !ids.insert(id).inserted || number != nil { fates[place] = .known(number ?? 0, isWaiting: false) }
        }
    }

    private mutating func passOverNonPayments() throws {
        guard let account = ledger.accounts[accountID], !statement.isPersonal else { return }
        let cancelled = try ledger.imports.cancelledRows(on: account)
        for place in openPlaces {
            let row = statement.rows[part.rows[place]]
            let isCancelled = !cancelled.isEmpty && cancelled.contains(Secret.number(hashing: row.bankID))
            if try isCancelled || ledger.lessons.isTaughtToBeNoPayment(row.entry) { fates[place] = .noPayment }
        }
    }

    private mutating func passOverKnown(_ rows: [Sighting], in period: Period, file: inout FileContext) throws {
        let ids = ledger.accounts[accountID]?.ids ?? []
        let stored = try ledger.sightings.all(
            where: """
                import_id IS NOT NULL AND day BETWEEN \(period.lowerBound) AND \(period.upperBound)
                AND (\(statement.isPersonal) OR account_id IS NULL OR account_id IN \(list: ids))
                """)
        let open = openPlaces
        let known = KnownRows(open.map { rows[$0] }, span: part.spans.first, stored: stored)
        file.earlierRows = known.earlier
        file.repeatsMostRows = known.repeatsMost
        passOverBatches(storedWhole: stored)
        let placed = Set(stored.lazy.filter { $0.entry.accountID != nil }.map(\.entry.number))
        let waiting = Set(stored.lazy.filter(\.isWaiting).map { [$0.entry.number, $0.key] })
        for case (let place, let number?) in zip(open, known.numbers) {
            let isWaiting = waiting.contains([number, rows[place].key])
            fates[place] = .known(number, isWaiting: isWaiting)
            guard accountID != nil, !placed.contains(number), !isWaiting else { continue }
            let entry = try ledger.entries.all(where: "number = \(number) AND +is_deleted = 0 AND +account_id IS NULL")
                .first
            if let entry { fates[place] = .unplaced(entry) }
        }
    }

    /// Earlier releases imported a batch as one row.
    private mutating func passOverBatches(storedWhole stored: [Sighting]) {
        for place in fates.indices {
            let row = statement.rows[part.rows[place]]
            guard let batch = row.batch else { continue }
            let reference = Secret.number(hashing: row.bankID)
            let whole = stored.first {
                $0.reference == reference && $0.entry.day == row.entry.day && $0.entry.cost == batch
            }
            if let whole { fates[place] = .known(whole.entry.number, isWaiting: false) }
        }
    }

    private mutating func match(_ rows: [Sighting], in file: FileContext) throws {
        let open = openPlaces
        let days = open.lazy.map { rows[$0].entry.day }
        guard let first = days.min(), let last = days.max() else { return }
        let taken = Set(
            fates.compactMap { fate in
                switch fate {
                case .known(let number, _): number
                case .unplaced(let entry): entry.number
                default: nil
                }
            })
        let candidates = try ledger.candidates.all(forRowsIn: first...last).filter { !taken.contains($0.entry.number) }
        var reports = open.map { rows[$0] }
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
        for case (let place, let decision?) in zip(open, matcher.decide(reports, among: candidates)) {
            let entry = candidates[decision.candidate].entry
            fates[place] =
                if entry.isDeleted {
                    .known(entry.number, isWaiting: false)
                } else if decision.reason.isSure {
                    .same(entry)
                } else {
                    .near(entry)
                }
        }
    }
}

extension Statement.Row {
    /// Stored, so it must never change. Ledgers of format 7 took a holder's name for the row's words.
    var key: Int {
        let name =
            holder.nonEmpty ?? formerName.nonEmpty ?? entry.descriptor.nonEmpty ?? entry.merchant.nonEmpty ?? entry.note
        let words = name.folded.utf8.filter { $0 >= 48 }
        let money = "\(entry.direction.rawValue) \(entry.cost.minorUnits) \(entry.cost.currency.code) "
        return Secret.number(hashing: Array(money.utf8) + words + (isPending ? " pending" : "").utf8)
    }
}
