import Core

/// Answering any question of the Inbox by its id.
extension Change {
    /// Says yes.
    @discardableResult
    package func accept(question id: String, correcting fields: EntryEdit? = nil) throws -> Entry {
        try id.hasPrefix("m") ? accept(ledger.doubt(id)) : accept(ledger.heldMessage(id), correcting: fields)
    }

    /// Says no.
    package func dismiss(question id: String) throws {
        try id.hasPrefix("m") ? dismiss(ledger.doubt(id)) : dismiss(ledger.heldMessage(id))
    }

    private func accept(_ doubt: Doubt) throws -> Entry {
        try close(doubt)
        let stored = try ledger.storedEntry(doubt.entry.id)
        let entry: Entry
        switch doubt.sort {
        case .nearMiss: entry = try joinWaitingRow(of: doubt, to: update(stored) { $0.isDeleted = false })
        case .sheet:
            entry = try overwrite(update(stored) { ($0.isDeleted, $0.mergedInto) = (false, nil) }, with: doubt.other)
        case .twin: entry = try absorb(doubt.other, into: stored)
        case .transfer: return try acceptTransfer(from: stored, to: doubt.other)
        case .unlisted: return try withdrawUncharged(stored)
        case .jointCard: return try acceptJointCard(reportedAs: [stored, doubt.other])
        }
        summary = "Now \(ledger.formats.describe(try ledger.whole(of: entry)))"
        return entry
    }

    private func dismiss(_ doubt: Doubt) throws {
        let alike = try doubt.topic.map { try ledger.doubts(where: "topic = \($0)") } ?? [doubt]
        for number in alike.map(\.number) {
            try remember("offer", where: ["id": number])
            try database.execute("UPDATE offer SET is_denied = 1 WHERE id = \(number)")
            try database.execute("DELETE FROM offer WHERE id = \(number) AND topic IS NULL")
        }
        switch doubt.sort {
        case .nearMiss: try addWaitingRow(of: doubt)
        case .sheet: summary = "Kept Outlay's version"
        case .twin: summary = "Kept both"
        case .transfer:
            summary = "Kept both. Outlay will not ask about these two again"
            try pairTransfers(with: [doubt.entry, doubt.other])
        case .unlisted: summary = "Kept \(ledger.formats.describe(doubt.entry))"
        case .jointCard: summary = "Kept the two accounts apart"
        }
    }

    /// The row, and the same one from any later file.
    private func waitingRows(of doubt: Doubt) throws -> [Sighting] {
        let all = try ledger.allSightings(of: doubt.entry)
        guard let row = all.first(where: { $0.isWaiting && $0.importID == doubt.importID }) else {
            let row = try store(Sighting(.statement, entry: doubt.other, at: ledger.now.milliseconds), ofEntry: 0)
            rememberInsertion(into: "sighting", id: row.id)
            return [row]
        }
        return all.filter { $0.isWaiting && $0.isSameRow(as: row) }.map { row in
            var row = row
            row.isWaiting = false
            return row
        }
    }

    private func joinWaitingRow(of doubt: Doubt, to stored: Entry) throws -> Entry {
        let before = try storedSightings(of: stored).filter { !$0.isWaiting }
        let rows = try waitingRows(of: doubt)
        try move(rows, to: stored)
        // The answer also says whose statement it is, where no card of that account is known yet.
        if let card = ledger.accounts[stored.accountID], !card.hasStatements, !card.isWallet,
            let account = ledger.accounts[rows[0].entry.accountID], account.deviceIDs.isEmpty
        {
            try merge(card, into: account)
        }
        let entry = try settleBill(by: recompose(stored, from: before, to: before + rows, takesMoney: true))
        try pairTransfers(with: [entry])
        return try ledger.storedEntry(entry.id)
    }

    private func addWaitingRow(of doubt: Doubt) throws {
        let rows = try waitingRows(of: doubt)
        var draft = Draft(doubt.other)
        draft.entry.id = Entry.newID()
        draft.origin = .listed
        let entry = try add(draft)
        try move(rows, to: entry)
        for apart in [entry, doubt.entry] { try reconsider(around: apart) }
        try pairTransfers(with: [ledger.survivor(of: entry.id)])
    }

    private func acceptTransfer(from leaving: Entry, to arriving: Entry) throws -> Entry {
        try link(leaving, arriving)
        for side in [arriving, leaving] { try learnKind(from: ledger.storedEntry(side.id)) }
        // The same lessons answer other months' questions.
        for doubt in try ledger.doubts(where: "sort = 'transfer'") {
            let sides = try [doubt.entry, doubt.other].map { try ledger.storedEntry($0.id) }
            let areTaught = try sides.allSatisfy { try ledger.kindLesson(for: $0) == .transfer && $0.pairID == nil }
            if areTaught { try link(sides[0], sides[1]) }
        }
        summary = "\(ledger.formats.money(leaving.amount)) is a transfer, \(ledger.route(from: leaving, to: arriving))"
        return try ledger.storedEntry(leaving.id)
    }

    /// A phone's app may report its owner's own account beside the joint one, so two that have statements stay two.
    private func acceptJointCard(reportedAs entries: [Entry]) throws -> Entry {
        let messages = try entries.compactMap { try ledger.sightings(of: $0).first(where: \.way.isMessage) }
        let accounts = messages.compactMap { ledger.accounts[$0.entry.accountID] }
        if accounts.count == 2, accounts[0].id != accounts[1].id {
            if accounts.allSatisfy(\.hasStatements) {
                try noteThat(appOf: accounts[0], reportsFor: accounts[1].id)
                try noteThat(appOf: accounts[1], reportsFor: accounts[0].id)
            } else {
                try unite(accounts[0], with: accounts[1])
            }
            try rematch(entriesOn: accounts.flatMap(\.ids))
        }
        summary = "A message that both phones get now counts once"
        return try ledger.survivor(of: entries[0].id)
    }

    /// Should the bank charge it after all, its row comes in as new.
    private func withdrawUncharged(_ entry: Entry) throws -> Entry {
        summary = "Removed \(ledger.formats.describe(try ledger.whole(of: entry)))"
        try withdraw(entry)
        return try ledger.storedEntry(entry.id)
    }

    /// Deletes a payment, with all its parts, in a way that stops nothing from coming in again.
    func withdraw(_ entry: Entry) throws {
        try unlink(entry)
        for part in try ledger.parts(of: ledger.storedEntry(entry.id)) {
            try update(part) { $0.isDeleted = true }
            try remember("withdrawn", where: ["entry_number": part.number])
            try database.execute("INSERT OR IGNORE INTO withdrawn VALUES (\(part.number))")
        }
    }
}
