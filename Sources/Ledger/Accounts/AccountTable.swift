import Core
import SQLite

/// What an account can be known by. The values are stored.
enum AccountMark: String {
    /// The last digits of a card, and of an account's number.
    case card, digits
    /// A keyed hash of the whole number.
    case number
    /// An app that names no card, on one phone; a wallet's is the same on every phone.
    case app, wallet
    /// The user's word that a phone pays with this account, or never does.
    case phone
    case otherPhone = "other-phone"
    /// Another account whose app reports this one's payments too. The mark is both their ids.
    case shared
}

extension Accounts {
    init(in database: Database) throws {
        let stored = try database.rows(
            """
            SELECT id, name, bank, holder, person, is_wallet, merged_into,
                EXISTS (SELECT 1 FROM span WHERE account_id = account.id)
            FROM account ORDER BY id
            """
        ) { row in
            var account = Account()
            account.id = row.int(0)
            account.name = row.text(1)
            account.bank = row.text(2)
            account.holder = row.text(3)
            account.person = row.text(4)
            account.isWallet = row.bool(5)
            account.hasStatements = row.bool(7)
            return (account: account, mergedInto: row.optionalInt(6))
        }
        guard !stored.isEmpty else {
            self.init([])
            return
        }
        let merged = Dictionary(uniqueKeysWithValues: stored.map { ($0.account.id, $0.mergedInto) })
        func root(_ id: Int) -> Int {
            sequence(first: id) { merged[$0] ?? nil }.prefix(stored.count).reduce(id) { $1 }
        }
        var roots = Dictionary(
            uniqueKeysWithValues: stored.filter { $0.mergedInto == nil }.map { ($0.account.id, $0.account) })
        for (part, _) in stored { roots[root(part.id)]?.absorb(part) }
        try database.each("SELECT account_id, sort, mark, device_id FROM account_mark ORDER BY sort, mark") { row in
            try roots[root(row.int(0))]?.note(row.choice(1), row.text(2), onDevice: row.int(3))
        }
        var all = roots.values.sorted { $0.id < $1.id }
        var taken = Set(all.map(\.name.folded))
        for place in all.indices where all[place].name.isEmpty {
            let name = all[place].ownName
            let numbered = sequence(first: 2) { $0 + 1 }.lazy.map { "\(name) \($0)" }
            all[place].name = taken.contains(name.folded) ? numbered.first { !taken.contains($0.folded) } ?? name : name
            taken.insert(all[place].name.folded)
        }
        self.init(all)
    }
}

extension Account {
    fileprivate mutating func absorb(_ part: Account) {
        ids.insert(part.id, at: part.id == id ? 0 : ids.count)
        name = name.nonEmpty ?? part.name
        bank = bank.nonEmpty ?? part.bank
        holder = holder.nonEmpty ?? part.holder
        person = person.nonEmpty ?? part.person
        hasStatements = hasStatements || part.hasStatements
    }

    fileprivate mutating func note(_ sort: AccountMark, _ mark: String, onDevice device: Int) {
        if sort == .card || sort == .digits, !digits.contains(mark) { digits.append(mark) }
        if sort == .app { hasMessagesWithoutDigits = true }
        if [.card, .app, .phone].contains(sort) { deviceIDs.insert(device) }
        if sort == .shared, let other = mark.split(separator: " ").last.flatMap({ Int($0) }) { sharedIDs.insert(other) }
        if sort == .otherPhone { otherDeviceIDs.insert(device) }
    }

    fileprivate var ownName: String { (bank.nonEmpty ?? "Account") + (digits.first.map { " ••\($0)" } ?? "") }

    /// Without its digits, where that leaves a name: "Amex".
    package var shortName: String { name == ownName && !bank.isEmpty ? bank : name }
}

extension Ledger {
    /// Those that have entries or statements.
    package func accountsInUse() throws -> [Account] {
        try accounts.all.filter { account in
            try account.hasStatements
                || database.exists("SELECT 1 FROM entry WHERE is_deleted = 0 AND account_id IN \(list: account.ids)")
        }
    }

    /// With fewer than two, accounts stay out of sight.
    package func showsAccounts() throws -> Bool { try accounts.all.count > 1 && accountsInUse().count > 1 }

    /// By its name, its last digits, its id, or a part of its name that no other has.
    package func account(named written: String) throws -> Account {
        guard let account = try findAccount(written) else {
            throw Problem("There is no account \(written.quoted). List the accounts to find it.", reason: .notFound)
        }
        return account
    }

    func findAccount(_ written: String) throws -> Account? {
        let name = written.oneLine.folded
        let exact =
            accounts.all.first { $0.name.folded == name } ?? accounts.all.first { $0.digits.contains(name) }
            ?? accounts[Int(name)]
        guard exact == nil, !name.isEmpty else { return exact }
        let found = try accountsInUse().filter { $0.name.folded.contains(name) }
        guard found.count <= 1 else {
            throw Problem(
                "\(written.quoted) could be \(found.map(\.name).listed(with: "or")). Give more of the name.",
                reason: .ambiguous)
        }
        return found.first
    }

    /// - Parameter device: Nil for any.
    func accountID(marked sort: AccountMark, _ mark: String, onDevice device: Int? = nil) throws -> Int? {
        try database.int(
            """
            SELECT account_id FROM account_mark
            WHERE sort = \(sort.rawValue) AND mark = \(mark) AND device_id = coalesce(\(device), device_id)
            """)
    }

    func accountID(endingIn digits: String) throws -> Int? {
        try accountID(marked: .card, digits) ?? accountID(marked: .digits, digits)
    }
}

extension Change {
    func addAccount(name: String = "", bank: String = "", isWallet: Bool = false) throws -> Int {
        try database.execute(
            "INSERT INTO account (name, bank, is_wallet) VALUES (\(name), \(bank.shortened(to: 40)), \(isWallet))")
        let id = database.lastRowID
        try ledger.reloadAccounts()
        return id
    }

    func noteThat(appOf other: Account, reportsFor id: Int) throws {
        try mark(account: id, as: .shared, "\(id) \(other.id)")
    }

    /// - Parameter isUndone: Whether undoing this change takes the mark off again.
    func mark(account id: Int, as sort: AccountMark, _ mark: String, onDevice device: Int = 0, isUndone: Bool = true)
        throws
    {
        let known = try ledger.accountID(marked: sort, mark, onDevice: device)
        guard ledger.accounts.current(known) != ledger.accounts.current(id) else { return }
        if isUndone { try remember("account_mark", where: ["sort": sort.rawValue, "mark": mark, "device_id": device]) }
        try database.execute(
            "INSERT OR REPLACE INTO account_mark VALUES (\(sort.rawValue), \(mark), \(device), \(id))")
        try ledger.reloadAccounts()
    }
}
