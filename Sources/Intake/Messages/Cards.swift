import Core
import Entries
import SQLite
import Store

/// Finds the account that a message is on.
struct Cards<Access: Transaction>: Subject {
    let transaction: Access

    /// Nil if it is a new account's, or does not say whose.
    func accountID(of message: MessageAccount, onDevice device: Int) throws -> Int? {
        let card = message.digits.isEmpty ? nil : try ledger.accounts.id(endingIn: message.digits)
        if message.isWallet { return try card ?? ledger.accounts.id(marked: .wallet, message.bank) }
        return try message.digits.isEmpty ? ledger.accounts.id(marked: .app, message.bank, onDevice: device) : card
    }
}

extension Cards<Change> {
    /// What a message showed of it stays, even if its entry is undone.
    func findOrAddAccount(of message: MessageAccount, onDevice device: Int) throws -> Int? {
        let known = try accountID(of: message, onDevice: device)
        guard known == nil || (!message.isWallet && !message.digits.isEmpty) else { return known }
        if message.digits.isEmpty, !message.isWallet {
            // A bank that names the card in its purchases may name none for money coming in.
            let cards = ledger.accounts.all.filter { $0.bank == message.bank && $0.deviceIDs.contains(device) }
            if message.kind == .refund, cards.count == 1 { return cards[0].id }
            guard !message.bank.isEmpty, message.kind == .expense || cards.isEmpty else { return nil }
        }
        let id = try known ?? change.accounts.add(bank: message.bank, isWallet: message.isWallet)
        if message.isWallet {
            try change.accounts.mark(account: id, as: .wallet, message.bank, isUndone: false)
        } else if message.digits.isEmpty {
            try change.accounts.mark(account: id, as: .app, message.bank, onDevice: device, isUndone: false)
        } else {
            try change.accounts.mark(account: id, as: .card, message.digits, onDevice: device, isUndone: false)
        }
        if ledger.accounts[id]?.bank == "", !message.bank.isEmpty {
            try change.accounts.nameBank(message.bank, ofAccount: id)
        }
        return id
    }

    /// A card whose late messages keep finding their rows on one account is that account's.
    func adopt(of message: Sighting, joinedTo entry: Entry) throws {
        guard let card = ledger.accounts[message.entry.accountID], !card.hasStatements, !card.isWallet,
            let account = ledger.accounts[entry.accountID], account.hasStatements
        else { return }
        let latest = try database.rows(
            """
            SELECT sighting.amount, entry.account_id FROM sighting CROSS JOIN entry ON number = entry_number
            WHERE fingerprint != '' AND sighting.account_id = \(message.entry.accountID) ORDER BY sighting.id DESC LIMIT 30
            """
        ) { (amount: $0.int(0), accountID: ledger.accounts.current($0.optionalInt(1))) }
        let listed = latest.filter { $0.accountID == account.id }
        guard Set(listed.map(\.amount)).count >= 3, listed.count * 2 >= latest.count else { return }
        try change.accounts.unite(card, with: account)
    }

    /// Two phones that keep getting the very same words from an app may be told of one joint card.
    func askAboutJointCard(after message: Sighting, of entry: Entry) throws {
        guard let own = ledger.accounts[message.entry.accountID], own.hasMessagesWithoutDigits else { return }
        let reach = 2 * Milliseconds.minute
        let mirrored = try ledger.sightings.all(
            where: """
                fingerprint = \(message.fingerprint) AND fingerprint != '' AND account_id NOT IN \(list: own.ids)
                AND at BETWEEN \(message.at - reach) AND \(message.at + reach) LIMIT 1
                """)
        guard let mirror = mirrored.first, let other = ledger.accounts[mirror.entry.accountID],
            let twin = try ledger.entries.all(where: "number = \(mirror.entry.number)").first, twin.id != entry.id
        else { return }
        let topic = "accounts \(min(own.id, other.id)) \(max(own.id, other.id))"
        guard try !ledger.doubts.wasAsked(topic) else { return }
        // One amount may be two people's fares.
        let hasOtherAmount = try database.exists(
            """
            SELECT 1 FROM (SELECT * FROM sighting WHERE fingerprint != '' AND account_id = \(message.entry.accountID)
                ORDER BY id DESC LIMIT 30) AS one
            WHERE amount != \(message.entry.amount.minorUnits) AND EXISTS (SELECT 1 FROM sighting
                WHERE fingerprint = one.fingerprint AND fingerprint != '' AND +account_id IN \(list: other.ids)
                    AND at BETWEEN one.at - \(reach) AND one.at + \(reach))
            """)
        if hasOtherAmount { try change.doubts.ask(.jointCard, about: entry, and: twin, topic: topic) }
    }
}

extension Transaction {
    var cards: Cards<Self> { Cards(transaction: self) }
}
