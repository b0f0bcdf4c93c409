import Core
import SQLite

/// The little that a person can say about an account.
extension Change {
    private static let maximumNameLength = 60

    /// An empty name gives it back the one that Outlay found.
    @discardableResult
    package func rename(_ account: Account, to written: String) throws -> Account {
        let name = try accountName(written)
        guard !ledger.accounts.all.contains(where: { $0.id != account.id && $0.name.folded == name.folded }) else {
            throw Problem(
                "There is an account \(name.quoted) already. Merge the two, or choose another name.", reason: .conflict)
        }
        for id in account.ids { try set("name", to: id == account.id ? name : "", ofAccount: id) }
        let renamed = try resend(account)
        summary = "Renamed \(account.name) to \(renamed.name)"
        return renamed
    }

    /// Nil leaves a field as it is.
    @discardableResult
    package func edit(_ old: Account, name: String?, person written: String?) throws -> Account {
        let account = try name.map { try rename(old, to: $0) } ?? old
        guard let person = try written.map(accountName) else { return account }
        for id in account.ids { try set("person", to: id == account.id ? person : "", ofAccount: id) }
        summary = person.isEmpty ? "\(account.name) is nobody's in particular" : "\(account.name) is \(person)'s"
        return ledger.accounts[account.id] ?? account
    }

    /// Makes one account of two, and one entry of each payment that both reported.
    @discardableResult
    package func merge(_ account: Account, into kept: Account) throws -> Account {
        guard account.id != kept.id else { throw Problem("An account cannot merge into itself. Choose another.") }
        try unite(account, with: kept)
        try rematch(entriesOn: account.ids)
        try askAboutUnlisted(on: kept.id, in: Day.earliest...Day.latest)
        summary = "Merged \(account.name) into \(kept.name)"
        return ledger.accounts[kept.id] ?? kept
    }

    func unite(_ account: Account, with kept: Account) throws {
        try set("merged_into", to: kept.id, ofAccount: account.id)
        try resend(kept)
    }

    func accountName(_ written: String) throws -> String {
        guard written.oneLine.count <= Self.maximumNameLength else {
            throw Problem("The name is longer than \(Self.maximumNameLength) characters. Shorten it.")
        }
        return written.oneLine
    }

    func set(_ column: String, to value: some SQLBindable, ofAccount id: Int) throws {
        try remember("account", where: ["id": id])
        try database.execute("UPDATE account SET \(name: column) = \(value) WHERE id = \(id)")
        try ledger.reloadAccounts()
    }

    /// The sheet shows the account's name in each of its rows.
    @discardableResult
    private func resend(_ old: Account) throws -> Account {
        let account = ledger.accounts[old.id] ?? old
        try database.execute(
            """
            UPDATE entry SET change_sequence = \(sequence)
            WHERE \(ledger.hasSheet) AND is_deleted = 0 AND account_id IN \(list: account.ids)
            """)
        return account
    }
}
