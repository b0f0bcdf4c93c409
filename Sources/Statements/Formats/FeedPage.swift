import Core
import Merchants

/// What a bank's feed lists for one account over some days.
package struct FeedPage: Sendable {
    package struct Row: Sendable {
        /// It may change from one fetch to the next.
        package var id = ""
        /// Negative if it left the account.
        package var amount: Money
        package var booked: Day
        /// When it was paid, if that is given too.
        package var paid: Day?
        package var isPending = false
        package var party = ""
        package var purpose = ""
        /// The other party's account.
        package var otherNumber = ""
        /// The merchant category code.
        package var tradeCode: Int?

        package init(amount: Money, booked: Day) {
            self.amount = amount
            self.booked = booked
        }
    }

    /// The same for every fetch of this account, and for no other account.
    package var identity: String
    package var bank = ""
    package var name = ""
    package var number = ""
    package var holder = ""
    package var isCard = false
    /// It lists every row that was booked on these.
    package var days: Period
    package var rows: [Row] = []
    /// Signed, at the end of `days`.
    package var balance: Money?

    package init(identity: String, days: Period) {
        self.identity = identity
        self.days = days
    }
}

extension Statement {
    /// What the layout of a feed's account starts with. It is stored.
    package static let feedLayout = "feed:"

    package init(_ page: FeedPage) {
        self.init()
        format = "Feed"
        layout = Self.feedLayout + page.identity
        let number = Self.accountNumber(page.number)
        // For some hours a bank may list a row both ways.
        let bookedIDs = Set(page.rows.filter { !$0.isPending && !$0.id.isEmpty }.map(\.id))
        let listed = page.rows.filter { !$0.amount.isZero && !($0.isPending && bookedIDs.contains($0.id)) }
        for given in listed.sorted(by: { $0.booked < $1.booked }) {
            var row = Row(line: rows.count + 1, entry: Entry(given, isOnCard: page.isCard))
            row.account = number
            row.booked = given.booked
            row.bankID = given.id
            row.isPending = given.isPending
            row.otherDigits = Self.lastDigits(of: given.otherNumber)
            row.category = given.tradeCode.flatMap(TradeCode.category(of:)) ?? ""
            rows.append(row)
        }
        headings[number] = Heading(
            holder: page.holder, title: page.bank, first: page.days.lowerBound, last: page.days.upperBound)
        Kinds.assign(to: &rows, isPersonal: false)
    }

    package var isFeed: Bool { layout.hasPrefix(Self.feedLayout) }
}

extension Entry {
    fileprivate init(_ row: FeedPage.Row, isOnCard: Bool) {
        let direction: Direction = row.amount.minorUnits < 0 ? .out : .in
        let kind = Kinds.kind(going: direction, texts: [Words(row.party), Words(row.purpose)], isCard: isOnCard)
        self.init(id: "", kind, amount: row.amount.size, day: row.paid ?? row.booked, source: .import)
        self.direction = direction
        descriptor = (row.party.nonEmpty ?? row.purpose).oneLine.shortened(to: Entry.maximumNameLength)
        note = row.party.isEmpty ? "" : row.purpose.oneLine.shortened(to: Entry.maximumNameLength)
    }
}
