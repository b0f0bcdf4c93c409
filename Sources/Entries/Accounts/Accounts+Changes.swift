import Core
import SQLite
import Store

private let maximumNameLength = 60

extension Accounts<Change> {
    /// An empty name gives it back the one that Outlay found.
    @discardableResult
    package func rename(_ account: Account, to written: String) throws -> Account {
        let name = try validated(written)
        guard !all.contains(where: { $0.id != account.id && $0.name.folded == name.folded }) else {
            throw Problem(.accountExists(name), reason: .conflict)
        }
        for id in account.ids { try set("name", to: id == account.id ? name : "", ofAccount: id) }
        let renamed = try resend(account)
        change.outcome = Outcome(.renamed, name: account.name, other: renamed.name)
        return renamed
    }

    /// Nil leaves a field as it is.
    @discardableResult
    package func edit(_ old: Account, name: String?, person written: String?) throws -> Account {
        let account = try name.map { try rename(old, to: $0) } ?? old
        guard let person = try written.map(validated) else { return account }
        for id in account.ids { try set("person", to: id == account.id ? person : "", ofAccount: id) }
        change.outcome = Outcome(.namedOwner, name: account.name, other: person)
        return self[account.id] ?? account
    }

    package func unite(_ account: Account, with kept: Account) throws {
        try set("merged_into", to: kept.id, ofAccount: account.id)
        try resend(kept)
    }

    package func validated(_ written: String) throws -> String {
        guard written.oneLine.count <= maximumNameLength else {
            throw Problem(.longAccountName(limit: maximumNameLength))
        }
        return written.oneLine
    }

    package func set(_ column: String, to value: some SQLBindable, ofAccount id: Int) throws {
        try change.remember("account", where: ["id": id])
        try database.execute("UPDATE account SET \(name: column) = \(value) WHERE id = \(id)")
    }

    /// The sheet shows the account's name in each of its rows.
    @discardableResult
    private func resend(_ old: Account) throws -> Account {
        let account = self[old.id] ?? old
        if !settings[.sheetURL].isEmpty {
            try change.entries.touch(where: "is_deleted = 0 AND account_id IN \(list: account.ids)")
        }
        return account
    }

    package func add(name: String = "", bank: String = "", isWallet: Bool = false) throws -> Int {
        try database.execute(
            "INSERT INTO account (name, bank, is_wallet) VALUES (\(name), \(bank.shortened(to: 40)), \(isWallet))")
        let id = database.lastRowID
        return id
    }

    package func noteThat(appOf other: Account, reportsFor id: Int) throws {
        try mark(account: id, as: .shared, "\(id) \(other.id)")
    }

    /// - Parameter isUndone: Whether undoing this change takes the mark off again.
    package func mark(
        account id: Int, as sort: AccountMark, _ mark: String, onDevice device: Int = 0, isUndone: Bool = true
    )
        throws
    {
        let known = try self.id(marked: sort, mark, onDevice: device)
        guard current(known) != current(id) else { return }
        if isUndone {
            try change.remember("account_mark", where: ["sort": sort.rawValue, "mark": mark, "device_id": device])
        }
        try database.execute(
            "INSERT OR REPLACE INTO account_mark VALUES (\(sort.rawValue), \(mark), \(device), \(id))")
    }

    /// The key is this ledger's own, so that one account's hash differs from ledger to ledger.
    package func keyedHash(of number: String) throws -> String {
        if settings[note: .accountKey] == nil {
            try ledger.config.store(Secret.code(length: 26), as: Settings.Note.accountKey)
        }
        return Secret.hash("\(settings[note: .accountKey] ?? "") \(number)")
    }

    /// What a message showed stays, even if its entry is undone.
    package func nameBank(_ bank: String, ofAccount id: Int) throws {
        try database.execute("UPDATE account SET bank = \(bank.shortened(to: 40)) WHERE id = \(id)")
    }
}
