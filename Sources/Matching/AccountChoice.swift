import Core

/// Which account a statement is of, and how the others stand to it.
package struct AccountChoice: Equatable, Sendable {
    /// Nil for one that Outlay has not seen.
    package var accountID: Int?
    /// Accounts known only from messages, which turn out to be this one's cards.
    package var cards: [Int] = []
    /// Apps that name no card, and report this account's payments among another's.
    package var sharing: Set<Int> = []
    /// Accounts whose payments the statement plainly does not list.
    package var apart: Set<Int> = []

    package init() {}
}

/// The statements of one layout that an account has had.
package struct PastStatements: Sendable {
    package let accountID: Int
    package let layout: String
    package var hasNumber = false
    package var spans: [Span] = []

    package init(accountID: Int, layout: String) {
        self.accountID = accountID
        self.layout = layout
    }
}

extension Matcher {
    /// Tells a statement's account by its number, its balance, and the stored payments that its rows match.
    ///
    /// - Parameter named: The account that the user or the file's number names.
    package func account<Rows: RandomAccessCollection<Sighting>>(
        of rows: Rows, spans: [Span], hasNumber: Bool, named: Int?, past: [PastStatements],
        among stored: [Candidate]
    ) -> AccountChoice where Rows.Index == Int {
        let layout = rows[0].layout
        var vote = Vote(rows: rows, spans: spans, stored: stored, matcher: self)
        let tallies = accounts.all.filter { !$0.isWallet || $0.hasStatements }.map { vote.tally($0) }
            .sorted { ($0.percent, $0.rows.count) > ($1.percent, $1.rows.count) }
        let alike = past.filter { $0.layout == layout }
        let rivals = tallies.filter { tally in
            let own = past.filter { $0.accountID == tally.account.id }
            let isNumberedOtherwise = hasNumber && own.contains(where: \.hasNumber)
            let isOtherLayout = !own.contains { $0.layout == layout }
            let disagrees = own.contains { Self.disagree($0.spans, spans) } && !tally.isVaried
            return tally.account.hasStatements && !tally.isContradicted && !disagrees
                && (!isNumberedOtherwise || (isOtherLayout && tally.isVaried))
        }
        let continued = rivals.first { tally in
            alike.contains { $0.accountID == tally.account.id && Self.followOn($0.spans, spans) }
        }
        var choice = AccountChoice()
        choice.accountID = accounts.current(named) ?? (continued ?? rivals.first(where: \.isConvincing))?.account.id
        if let own = tallies.first(where: { $0.account.id == choice.accountID }) { vote.take(own.account) }
        for account in tallies.map(\.account) where account.id != choice.accountID && !account.isWallet {
            let tally = vote.tally(account, byMessagesOnly: true)
            // A file that has its own digits or card already takes more to be given another.
            let own = accounts[choice.accountID ?? choice.cards.first]
            let isPlain = !hasNumber && own?.deviceIDs.isEmpty != false
            let isOtherBank = own.map { !$0.deviceIDs.isEmpty && $0.bank != account.bank } ?? false
            let isProven = tally.isVaried || (!isOtherBank && (isPlain || tally.isTelling))
            if !account.hasStatements, tally.isConvincing, isProven {
                choice.cards.append(account.id)
            } else if tally.isVaried, account.hasMessagesWithoutDigits {
                choice.sharing.insert(account.id)
            } else {
                if tally.unlisted >= 2 { choice.apart.insert(account.id) }
                continue
            }
            vote.take(account)
        }
        guard choice.accountID == nil else { return choice }
        // With nothing else to go by, a file like an earlier one is of that account, unless that has another card.
        let usual = rivals.first { tally in
            alike.contains { $0.accountID == tally.account.id }
                && (choice.cards.isEmpty || tally.account.deviceIDs.isEmpty)
        }
        choice.accountID = usual?.account.id ?? (choice.cards.isEmpty ? nil : choice.cards.removeFirst())
        choice.apart.remove(choice.accountID ?? 0)
        choice.sharing.remove(choice.accountID ?? 0)
        return choice
    }

    private static func followOn(_ past: [Span], _ spans: [Span]) -> Bool {
        let opening = spans.first?.opening
        let closing = spans.last?.closing
        return past.contains { span in
            (opening?.isZero == false && span.closing == opening)
                || (closing?.isZero == false && span.opening == closing)
        }
    }

    /// Whether they give other balances for the very same days.
    private static func disagree(_ past: [Span], _ spans: [Span]) -> Bool {
        guard spans.count == 1, let closing = spans[0].closing, !followOn(past, spans) else { return false }
        return past.contains {
            $0.days == spans[0].days && $0.closing != nil && $0.closing != closing && $0.opening != spans[0].opening
        }
    }
}
