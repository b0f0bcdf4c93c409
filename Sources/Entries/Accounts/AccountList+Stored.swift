import Core
import SQLite

extension AccountList {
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
