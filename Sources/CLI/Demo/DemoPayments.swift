import Assets
import Core
import Entries
import Foundation
import Intake
import Store

/// The demo's two cards, a payment with its receipt, and a dinner that a friend owes half of.
enum DemoPayments {
    /// - Returns: The current account's id, and the credit card's.
    static func addAccounts(in change: Change) throws -> [Int] {
        try [("Lloyds", "4821"), ("Amex", "1003")].map { bank, digits in
            let id = try change.accounts.add(bank: bank)
            try change.accounts.mark(account: id, as: .card, digits)
            return id
        }
    }

    static func add(in change: Change) throws {
        let dinner = try pay("£41.40 at Olive Yard with card 1003", daysAgo: 3, in: change)
        try change.editing.edit(dinner.id, EntryEdit([.category: "Food", .note: "Birthday dinner"], notation: .exact))
        try change.owing.owe(change.ledger.entries.entry(dinner.id), by: "Sam", amount: change.ledger.money(2070))

        var receipt = Document(Data(Asset.named("demo/receipt.jpg").map { Array($0.bytes) } ?? []), sort: .photo)
        let seen = try JSON(parsing: Data((Asset.named("demo/receipt.json")?.text ?? "").utf8))
        receipt.seen = (seen.items ?? []).map(SeenText.init(stored:))
        try change.attachments.attach(
            receipt, to: pay("£16.35 at Corner Grocer with card 1003", daysAgo: 1, in: change))
    }

    private static func pay(_ words: String, daysAgo: Int, in change: Change) throws -> Entry {
        let fields = ["text": "You spent \(words)", "app": "Amex", "at": "\(change.ledger.today - daysAgo)T20:14:00"]
        guard let entry = try change.captures.take(Arrival(fields: fields, in: change.ledger.timeZone)).entry else {
            throw Problem.unreadableRecord
        }
        return entry
    }
}
