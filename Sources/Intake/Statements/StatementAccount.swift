import Core
import Entries
import Matching
import Merchants
import SQLite
import Statements
import Store

/// Finds or makes the account that some rows of a file are on.
struct StatementAccount {
    let part: Statement.Part
    let fileName: String
    let importID: Int
    let change: Change
    private var ledger: Ledger { change.ledger }

    /// So many of each account's payments are enough to tell a statement by.
    private static let mostHeard = 400

    /// The choice's account exists, and has taken in the cards that turned out to be its own.
    func choose(for rows: RowSightings, named name: String?) throws -> AccountChoice {
        let past = try ledger.imports.pastStatements()
        let number = part.isNumberWhole ? try change.accounts.keyedHash(of: part.number) : nil
        let fedBefore = past.first { $0.layout == rows.layout && $0.layout.hasPrefix(Statement.feedLayout) }?
            .accountID
        let named = try name.map(account(named:)) ?? fedBefore ?? numbered(number, layout: rows.layout, past: past)
        var choice = ledger.sightings.matcher.account(
            of: rows, spans: part.spans, hasNumber: !part.number.isEmpty, named: named, past: past,
            among: try witnesses())
        let bank = Parties.bank(in: part.title) ?? Parties.bank(in: fileName)
        let wallet = try bank.flatMap { $0.isWallet ? try ledger.accounts.id(marked: .wallet, $0.name) : nil }
        let id = try wallet.flatMap { named == nil ? $0 : nil } ?? choice.accountID ?? add(at: bank)
        choice.accountID = id
        for card in choice.cards.compactMap({ ledger.accounts[$0] }) {
            guard let account = ledger.accounts[id] else { continue }
            try change.accounts.unite(card, with: account)
            if account.hasStatements { try change.rejoining.rematch(entriesOn: card.ids) }
        }
        for other in choice.sharing.compactMap({ ledger.accounts[$0] }) {
            try change.accounts.noteThat(appOf: other, reportsFor: id)
        }
        if let number { try change.accounts.mark(account: id, as: .number, number) }
        if !part.digits.isEmpty, try ledger.accounts.id(endingIn: part.digits) == nil || name != nil {
            // Banks hide most of a card's number, and not of an account's.
            try change.accounts.mark(
                account: id, as: part.isNumberWhole ? .digits : .card, part.digits, onDevice: Author.outlay.deviceID)
        }
        if ledger.accounts[id]?.holder == "", !part.holder.isEmpty {
            try change.accounts.set("holder", to: part.holder.oneLine.shortened(to: 100), ofAccount: id)
        }
        return choice
    }

    /// By the name that the user gave, which may be a new one.
    func account(named name: String) throws -> Int {
        guard !name.oneLine.isEmpty else {
            throw Problem(.unnamedAccount)
        }
        return try ledger.accounts.find(name)?.id ?? change.accounts.add(name: change.accounts.validated(name))
    }

    /// - Returns: Whether the account lacked any of them.
    func storeSpans(on accountID: Int?) throws -> Bool {
        guard let account = ledger.accounts[accountID] else { return false }
        let known = try ledger.imports.spans(of: account)
        let fresh = part.spans.filter { span in
            !known.contains { $0.days == span.days && $0.closing == span.closing && $0.missing == span.missing }
        }
        guard !fresh.isEmpty else { return false }
        for span in part.spans {
            try change.imports.keep(span, on: account, hasNumber: !part.number.isEmpty, importID: importID)
        }
        if !account.hasStatements { try change.rejoining.detachMessages(of: account) }
        return true
    }

    private func add(at bank: Parties.Bank?) throws -> Int {
        let id = try change.accounts.add(bank: bank?.name ?? "", isWallet: bank?.isWallet == true)
        change.rememberInsertion(into: "account", id: id)
        if let bank, bank.isWallet { try change.accounts.mark(account: id, as: .wallet, bank.name) }
        return id
    }

    /// Two whole numbers at one bank can end in the same digits.
    private func numbered(_ number: String?, layout: String, past: [PastStatements]) throws -> Int? {
        if let number, let known = try ledger.accounts.id(marked: .number, number) { return known }
        guard !part.digits.isEmpty, let id = ledger.accounts.current(try ledger.accounts.id(endingIn: part.digits))
        else {
            return nil
        }
        let hasOtherNumber =
            number != nil && past.contains { $0.accountID == id && $0.layout == layout && $0.hasNumber }
        return hasOtherNumber ? nil : id
    }

    private func witnesses() throws -> [Candidate] {
        let days = (part.days.lowerBound - Matcher.daysToBook)...part.days.upperBound
        let numbers = try ledger.accounts.all.flatMap(\.ids).flatMap { id in
            try change.database.rows(
                """
                SELECT number FROM entry WHERE is_deleted = 0 AND account_id = \(id)
                    AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) ORDER BY day DESC LIMIT \(Self.mostHeard)
                """
            ) { $0.int(0) }
        }
        return try ledger.candidates.all(where: SQL.isAmong(numbers))
    }
}
