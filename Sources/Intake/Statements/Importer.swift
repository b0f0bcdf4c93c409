import Core
import Entries
import Matching
import SQLite
import Statements
import Store

/// Brings a statement's rows into the ledger within one change: each is skipped, joined, offered or added.
package final class Importer {
    /// How many of the added entries, and of the matched pairs, the result holds.
    package var entriesKept = 0
    package var pairsKept = 0
    /// The account that the user chose, by its name. One that Outlay does not know is made.
    package var accountName: String?
    /// Told now and then how many rows are done, and of how many.
    package var progress: (Int, Int) -> Void = { _, _ in }

    private let statements: [Statement]
    /// The one in hand.
    private var statement: Statement
    private let change: Change
    private var filing: RowFiling
    private var result = ImportResult()
    private var id = 0
    private var done = 0
    private var hasNews = false
    private var ledger: Ledger { change.ledger }

    /// - Parameter statements: One or more.
    package init(_ statements: [Statement], in change: Change) {
        self.statements = statements
        statement = statements[0]
        self.change = change
        filing = RowFiling(isPersonal: statement.isPersonal, change: change)
    }

    /// - Parameter answers: What the user said of this layout, to be remembered.
    package func run(answers: [ImportOption: String]) throws -> ImportResult {
        let waiting = try ledger.inbox.count()
        var names: [String] = []
        for next in statements {
            statement = next
            filing = RowFiling(isPersonal: next.isPersonal, change: change)
            hasNews = false
            names.append(try takeStatement(answers: answers))
        }
        result.questions = max(0, try ledger.inbox.count() - waiting - result.review)
        result.accounts = result.accounts.compactMap { ledger.accounts[$0.id]?.id }.uniqued().compactMap {
            ledger.accounts[$0]
        }
        result.entries = try result.entries.map { try ledger.entries.stored($0.id) }
        change.outcome = Outcome(.imported, name: names.joined(separator: ", ").shortened(to: 40), tally: result.tally)
        return result
    }

    /// - Returns: The name that it is kept under.
    private func takeStatement(answers: [ImportOption: String]) throws -> String {
        let firstProblem = result.problems.count
        result.problems += statement.problems
        result.unbooked += statement.unbooked
        result.notes += statement.notes.map {
            ImportResult.Note(file: statements.count > 1 ? statement.name : "", about: $0)
        }
        for (option, answer) in answers where option != .encoding {
            try change.imports.keep(answer: answer, to: option.rawValue, forLayout: statement.layout)
        }
        let parts = statement.parts
        guard parts.count <= 1 || accountName == nil else {
            throw Problem(.severalAccounts(count: parts.count))
        }
        // A bank may name its file by the account's number, which is never kept.
        let name = parts.filter(\.isNumberWhole).reduce(statement.name.oneLine) {
            $0.replacing($1.number, with: "••\($1.digits)")
        }
        id = try change.imports.begin(name: name, layout: statement.layout, isPersonal: statement.isPersonal)
        if statement.rows.rarities.hasOwnFields { try change.ownExport.adoptRates(behind: statement.rows) }
        try ledger.database.withLargeCache {
            for part in parts {
                try take(RowPlan(part, of: statement, importID: id, fileName: name, account: accountName, in: change))
            }
        }
        try change.importing.cancel(statement.cancelled, importID: id)
        if hasNews, let days = result.days { try connect(days) }
        result.categoriesLeftOut += filing.leftOut
        result.problems[firstProblem...].sort { $0.line < $1.line }
        for place in result.problems.indices.dropFirst(firstProblem) where statements.count > 1 {
            result.problems[place].file = name
        }
        try change.imports.end(id: id)
        if hasNews || !statement.cancelled.isEmpty { change.steps.append(.imported(id: id)) }
        return name
    }

    /// What follows from the new rows for the entries around them.
    private func connect(_ days: Period) throws {
        if statement.rows.rarities.hasPair { try change.transfers.unlinkLoneSides(in: days) }
        guard !statement.isPersonal else { return }
        let around = (days.lowerBound - Matcher.daysHeld)...(days.upperBound + Matcher.daysHeld)
        try change.messageAnswers.bookMessagesNoLongerInDoubt()
        try change.shapeChecks.confirmWaitingMessages()
        for account in result.accounts {
            try change.rejoining.mendJoins(on: account, in: around)
            try change.unlisted.ask(on: account.id, in: around)
        }
        guard ledger.accounts.all.count > 1 else { return }
        let transit = Matcher.daysInTransit
        try change.transfers.pair(arrivingIn: (days.lowerBound - transit)...(days.upperBound + transit))
    }

    private func take(_ plan: RowPlan) throws {
        hasNews = hasNews || plan.hasNews
        if let account = ledger.accounts[plan.accountID] { result.accounts.append(account) }
        let count = plan.rows.count
        // Ids in order fill their index from left to right, which keeps a long import from slowing down.
        var ids = Secret.numbers(count: count)
        ids.sort()
        let isNewestFirst = plan.rows.row(at: 0).entry.day > plan.rows.row(at: count - 1).entry.day
        for step in 0..<count {
            let place = isNewestFirst ? count - 1 - step : step
            if done % 2000 == 0 { progress(done, statements.reduce(0) { $0 + $1.rows.count }) }
            done += 1
            try take(plan.rows.row(at: place), fate: plan.fates[place], newID: ids[step], of: plan)
        }
    }

    /// The whole payment that the entry with that number is of.
    private func payment(_ number: Int) throws -> Entry {
        try ledger.parts.whole(of: ledger.entries.all(where: "number = \(number)")[0])
    }

    private func take(_ row: Statement.Row, fate: RowPlan.Fate, newID: UInt128, of plan: RowPlan) throws {
        var draft = Draft(row.entry)
        draft.origin = row.own == nil ? .listed : .export
        draft.entry.accountID = plan.accountID
        do {
            if fate.isNews {
                try draft.entry.validate()
                try filing.file(&draft, under: row.category, isOwn: row.own != nil)
            }
        } catch let problem as Problem {
            return result.problems.append(Statement.Fault(line: row.line, problem: problem))
        }
        try result.count(row.entry)
        if draft.entry.id.isEmpty, fate.isNews { draft.entry.id = Entry.id(fromRandom: newID) }
        // An entry of Outlay's own export is known again by its id.
        let isRecorded = row.entry.id.isEmpty && plan.hasNews
        func sighting(isWaiting: Bool = false) -> Sighting {
            var sighting = plan.rows.sighting(of: row)
            sighting.entry = draft.entry
            sighting.isWaiting = isWaiting
            return sighting
        }
        switch fate {
        case .noPayment:
            result.unbooked += 1
        case .known(let number, let isWaiting):
            result.known += 1
            // A row that was known is recorded too, so that undoing the earlier import leaves its entry. A feed
            // is never undone, and lists each row many times.
            if isRecorded, !statement.isFeed {
                try change.sightings.store(sighting(isWaiting: isWaiting), ofEntry: number)
            }
        case .unplaced(let number):
            result.known += 1
            try change.sightings.store(sighting(), ofEntry: number)
            for part in try ledger.parts.all(of: payment(number)) {
                try change.entries.update(part) { $0.accountID = plan.accountID }
            }
        case .same(let number):
            let entry = try payment(number)
            result.matched += 1
            if result.pairs.count < pairsKept {
                result.pairs.append(ImportResult.Pair(row: try ledger.categoriser.completed(draft), entry: entry))
            }
            try change.joining.join(sighting(), to: entry, from: draft)
        case .near(let number):
            let entry = try payment(number)
            result.review += 1
            _ = try change.sightings.stored(of: entry)
            try change.sightings.store(sighting(isWaiting: true), ofEntry: entry.number)
            try change.doubts.offer(ledger.categoriser.completed(draft), for: entry, importID: id)
        case .new, .exported:
            let entry = try row.own.map { try change.ownExport.restore(draft, with: $0) } ?? change.intake.add(draft)
            result.added += 1
            if result.entries.count < entriesKept { result.entries.append(entry) }
            if isRecorded { try change.sightings.store(sighting(), ofEntry: entry.number) }
        }
    }
}
