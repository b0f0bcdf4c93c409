/// One report of a payment, kept as it came.
package struct Sighting: Equatable, Sendable {
    /// The best word on what a payment was for comes first.
    package enum Way: String, CaseIterable, Sendable {
        case typed
        /// A row of a list that a person kept.
        case list
        /// A date that a bill posted by itself.
        case bill
        /// A shop's own word.
        case receipt
        case message
        /// A card tap that a phone's wallet reported.
        case tap
        case statement

        package var isMessage: Bool { self == .message || self == .tap }
        package var isRow: Bool { self == .statement || self == .list }
    }

    /// What its words say besides the money. The values are stored.
    package struct Hints: OptionSet, Sendable {
        package let rawValue: Int

        /// The money is only reserved so far.
        package static let hold = Hints(rawValue: 1)
        /// It came by SMS or mail, so its app says nothing of the bank.
        package static let carried = Hints(rawValue: 2)
        /// A row that names a wallet, which drew on this account.
        package static let viaWallet = Hints(rawValue: 4)
        /// The first line of its words is a title.
        package static let titled = Hints(rawValue: 8)
        /// A row of a feed that the bank has not booked yet, and may replace or drop.
        package static let pending = Hints(rawValue: 16)

        package init(rawValue: Int) { self.rawValue = rawValue }
    }

    /// The `app` of a card tap, and of words that were said. The values are stored.
    package static let walletApp = "Apple Wallet"
    package static let dictationApp = "Dictation"

    package var id = 0
    package var way: Way
    /// The payment as it was reported, with the account that it was reported on.
    package var entry: Entry
    /// When a message was sent, or a row was imported, in milliseconds since 1970.
    package var at: Int
    package var hints: Hints = []
    /// A hash of the bank's id for it, or 0.
    package var reference = 0
    /// What the account held afterwards, in minor units.
    package var balance: Int?
    /// The last digits of the other party's account.
    package var otherDigits = ""
    /// Whether a question about it waits in the Inbox, so that it has no say in its entry yet.
    package var isWaiting = false

    /// The change that joined it to its entry, and the number of the entry that it was of before a merge.
    package var joinedIn = 0
    package var origin: Int?

    /// What only a message has.
    package var app = ""
    /// Hashes of its sort of wording, and of its very words.
    package var wording = ""
    package var fingerprint = ""
    /// Empty once they are no longer kept.
    package var words = ""

    /// What only a row has.
    package var importID: Int?
    package var line = 0
    package var booked: Day?
    /// The same for every file that its bank writes that way.
    package var layout = ""
    /// Hashes of its money and words, of whatever tells it from an equal row, and of its place in a series; or 0.
    package var key = 0
    package var mark = 0
    package var serial = 0
    /// The `reference` of the row that it corrects. It is not stored.
    package var replaces = 0

    package init(_ way: Way, entry: Entry, at: Int) {
        self.way = way
        self.entry = entry
        self.at = at
    }

    /// The day on which it moved the account's balance.
    package var bookedDay: Day { booked ?? entry.day }
}
