/// A bank account, card or wallet that Outlay has seen payments on.
package struct Account: Equatable, Sendable {
    package var id = 0
    package var name = ""
    package var bank = ""
    /// The last digits of its cards and its number, a card's first.
    package var digits: [String] = []
    /// Whose it is, as the bank writes it.
    package var holder = ""
    /// Whose it is, as the user says.
    package var person = ""
    /// Whether it only stands in front of other accounts, as PayPal does.
    package var isWallet = false
    package var hasStatements = false
    /// Whether an app reports its payments with no digits, and so may be reporting another account's too.
    package var hasMessagesWithoutDigits = false
    /// The accounts whose apps, naming no card, report this one's payments too.
    package var sharedIDs: Set<Int> = []
    /// The phones that get its messages.
    package var deviceIDs: Set<Int> = []
    /// The phones that the user has said do not pay with it.
    package var otherDeviceIDs: Set<Int> = []
    /// Its own id, and those of the accounts that were merged into it.
    package var ids: [Int] = []

    package init() {}
}

/// A household's accounts. The id of one that was merged leads to the account that took its place.
package struct AccountList: Sendable {
    package let all: [Account]
    private var places: [Int: Int] = [:]

    package init(_ all: [Account]) {
        self.all = all
        for (place, account) in all.enumerated() {
            for id in account.ids { places[id] = place }
        }
    }

    package subscript(id: Int?) -> Account? { id.flatMap { places[$0] }.map { all[$0] } }

    /// The id that stands for the account today.
    package func current(_ id: Int?) -> Int? { id.flatMap { places[$0] }.map { all[$0].id } }
}

/// Days for which a statement lists every payment on one account.
package struct Span: Equatable, Sendable {
    package var days: Period
    /// Signed, and nil where the statement gives no balance.
    package var opening: Money?
    package var closing: Money?
    /// The closing balance less the opening one and the rows, in minor units.
    package var missing = 0
    /// The import that it came with.
    package var importID = 0

    package init(days: Period) { self.days = days }
}
