import Core
import Entries
import Plans
import Reports
import SQLite
import Store

/// What yes and no do to a question about an entry.
struct DoubtAnswers: Subject {
    let transaction: Change

    func accept(_ doubt: Doubt) throws -> Entry {
        try change.doubts.close(doubt)
        let stored = try ledger.entries.stored(doubt.entry.id)
        let entry: Entry
        switch doubt.sort {
        case .nearMiss:
            entry = try joinWaitingRow(of: doubt, to: change.entries.update(stored) { $0.isDeleted = false })
        case .sheet:
            let revived = try change.entries.update(stored) {
                $0.isDeleted = false
                $0.mergedInto = nil
            }
            entry = try change.editing.overwrite(revived, with: doubt.other)
        case .twin: entry = try change.joining.absorb(doubt.other, into: stored)
        case .transfer: return try acceptTransfer(from: stored, to: doubt.other)
        case .unlisted: return try withdrawUncharged(stored)
        case .repayment: return try change.owing.settle(doubt.debtor, with: stored)
        case .jointCard: return try acceptJointCard(reportedAs: [stored, doubt.other])
        }
        change.outcome = Outcome(.tookVersion, entry: try ledger.parts.whole(of: entry))
        return entry
    }

    func dismiss(_ doubt: Doubt) throws {
        try change.doubts.deny(doubt)
        switch doubt.sort {
        case .nearMiss: try addWaitingRow(of: doubt)
        case .sheet: change.outcome = Outcome(.keptOwnVersion)
        case .twin: change.outcome = Outcome(.keptBoth)
        case .transfer:
            change.outcome = Outcome(.keptBothForGood)
            try change.transfers.pair(with: [doubt.entry, doubt.other])
        case .unlisted: change.outcome = Outcome(.keptEntry, entry: doubt.entry)
        case .repayment: change.outcome = Outcome(.keptAsIncome)
        case .jointCard: change.outcome = Outcome(.keptAccountsApart)
        }
    }

    /// The row, and the same one from any later file.
    private func waitingRows(of doubt: Doubt) throws -> [Sighting] {
        let all = try ledger.sightings.all(of: doubt.entry)
        guard let row = all.first(where: { $0.isWaiting && $0.importID == doubt.importID }) else {
            let row = try change.sightings.store(
                Sighting(.statement, entry: doubt.other, at: now.milliseconds), ofEntry: 0)
            change.rememberInsertion(into: "sighting", id: row.id)
            return [row]
        }
        return all.filter { $0.isWaiting && $0.isSameRow(as: row) }.map { row in
            var row = row
            row.isWaiting = false
            return row
        }
    }

    private func joinWaitingRow(of doubt: Doubt, to stored: Entry) throws -> Entry {
        let before = try change.sightings.stored(of: stored).filter { !$0.isWaiting }
        let rows = try waitingRows(of: doubt)
        try change.sightings.move(rows, to: stored)
        // The answer also says whose statement it is, where no card of that account is known yet.
        if let card = ledger.accounts[stored.accountID], !card.hasStatements, !card.isWallet,
            let account = ledger.accounts[rows[0].entry.accountID], account.deviceIDs.isEmpty
        {
            try change.merging.merge(card, into: account)
        }
        let entry = try change.bills.settle(
            by: change.joining.recompose(stored, from: before, to: before + rows, takesMoney: true))
        try change.transfers.pair(with: [entry])
        return try ledger.entries.stored(entry.id)
    }

    private func addWaitingRow(of doubt: Doubt) throws {
        let rows = try waitingRows(of: doubt)
        var draft = Draft(doubt.other)
        draft.entry.id = Entry.newID()
        draft.origin = .listed
        let entry = try change.intake.add(draft)
        try change.sightings.move(rows, to: entry)
        for apart in [entry, doubt.entry] { try change.rejoining.reconsider(around: apart) }
        try change.transfers.pair(with: [ledger.entries.survivor(of: entry.id)])
    }

    private func acceptTransfer(from leaving: Entry, to arriving: Entry) throws -> Entry {
        try change.entries.link(leaving, arriving)
        for side in [arriving, leaving] { try change.lessons.learnKind(from: ledger.entries.stored(side.id)) }
        // The same lessons answer other months' questions.
        for doubt in try ledger.doubts.all(where: "sort = 'transfer'") {
            let sides = try [doubt.entry, doubt.other].map { try ledger.entries.stored($0.id) }
            let areTaught = try sides.allSatisfy { try ledger.lessons.kind(for: $0) == .transfer && $0.pairID == nil }
            if areTaught { try change.entries.link(sides[0], sides[1]) }
        }
        let route = ledger.log.route(from: leaving, to: arriving)
        change.outcome = Outcome(.pairedTransfer, name: route.from ?? "", other: route.to ?? "", money: leaving.amount)
        return try ledger.entries.stored(leaving.id)
    }

    /// A phone's app may report its owner's own account beside the joint one, so two that have statements stay two.
    private func acceptJointCard(reportedAs entries: [Entry]) throws -> Entry {
        let messages = try entries.compactMap { try ledger.sightings.counted(of: $0).first(where: \.way.isMessage) }
        let accounts = messages.compactMap { ledger.accounts[$0.entry.accountID] }
        if accounts.count == 2, accounts[0].id != accounts[1].id {
            if accounts.allSatisfy(\.hasStatements) {
                try change.accounts.noteThat(appOf: accounts[0], reportsFor: accounts[1].id)
                try change.accounts.noteThat(appOf: accounts[1], reportsFor: accounts[0].id)
            } else {
                try change.accounts.unite(accounts[0], with: accounts[1])
            }
            try change.rejoining.rematch(entriesOn: accounts.flatMap(\.ids))
        }
        change.outcome = Outcome(.joinedCard)
        return try ledger.entries.survivor(of: entries[0].id)
    }

    /// Should the bank charge it after all, its row comes in as new.
    private func withdrawUncharged(_ entry: Entry) throws -> Entry {
        change.outcome = Outcome(.removedEntry, entry: try ledger.parts.whole(of: entry))
        try change.entries.withdraw(entry)
        return try ledger.entries.stored(entry.id)
    }
}

extension Change {
    var doubtAnswers: DoubtAnswers { DoubtAnswers(transaction: self) }
}
