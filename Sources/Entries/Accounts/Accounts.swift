import Core
import SQLite
import Store

/// What an account can be known by. The values are stored.
package enum AccountMark: String {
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

private let cachedAccounts = Cached(from: ["account", "account_mark", "span"]) { try AccountList(in: $0.database) }

/// The household's accounts, and the marks that each is known by.
package struct Accounts<Access: Transaction>: Subject {
    package let transaction: Access

    package var list: AccountList { ledger.value(of: cachedAccounts, otherwise: AccountList([])) }
    package var all: [Account] { list.all }

    package subscript(id: Int?) -> Account? { list[id] }

    /// The id that stands for the account today.
    package func current(_ id: Int?) -> Int? { list.current(id) }

    /// Those that have entries or statements.
    package func inUse() throws -> [Account] {
        try all.filter { account in
            try account.hasStatements
                || database.exists("SELECT 1 FROM entry WHERE is_deleted = 0 AND account_id IN \(list: account.ids)")
        }
    }

    /// With fewer than two, accounts stay out of sight.
    package func areShown() throws -> Bool { try all.count > 1 && inUse().count > 1 }

    /// By its name, its last digits, its id, or a part of its name that no other has.
    package func account(named written: String) throws -> Account {
        guard let account = try find(written) else {
            throw Problem(.noSuchAccount(written), reason: .notFound)
        }
        return account
    }

    package func find(_ written: String) throws -> Account? {
        let name = written.oneLine.folded
        let exact =
            all.first { $0.name.folded == name } ?? all.first { $0.digits.contains(name) }
            ?? self[Int(name)]
        guard exact == nil, !name.isEmpty else { return exact }
        let found = try inUse().filter { $0.name.folded.contains(name) }
        guard found.count <= 1 else {
            throw Problem(.vagueAccount(written, rivals: found.map(\.name)), reason: .ambiguous)
        }
        return found.first
    }

    /// - Parameter device: Nil for any.
    package func id(marked sort: AccountMark, _ mark: String, onDevice device: Int? = nil) throws -> Int? {
        try database.int(
            """
            SELECT account_id FROM account_mark
            WHERE sort = \(sort.rawValue) AND mark = \(mark) AND device_id = coalesce(\(device), device_id)
            """)
    }

    package func id(endingIn digits: String) throws -> Int? {
        try id(marked: .card, digits) ?? id(marked: .digits, digits)
    }
}

extension Transaction {
    package var accounts: Accounts<Self> { Accounts(transaction: self) }
}
