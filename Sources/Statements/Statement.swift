import Core

/// What a bank's statement or a tracker's export holds.
package struct Statement: Sendable {
    /// A new field needs its place in `Row+Packed.swift`.
    package struct Row: Equatable, Sendable {
        package var line: Int
        /// Its id is empty unless it comes from Outlay's own export.
        package var entry: Entry
        package var category = ""
        /// The day on which the bank booked it, if that is given too.
        package var booked: Day?
        /// Whatever tells it from an equal payment on the same day: the account, the bank's id, the time.
        package var mark = ""
        package var own: OwnFields?
        /// The card holder's name, where the row has one that could be taken for the other party's.
        package var holder = ""
        /// The number of its account, if the file gives one.
        var account = ""
        package var bankID = ""
        /// Its place in a series: a sequence number, or which instalment it is.
        package var serial = ""
        /// As the file writes it, in minor units.
        package var balance: Int?
        /// The last digits of the other party's account.
        package var otherDigits = ""
        /// The bank's id for an earlier row that this one replaces or only cancels.
        package var corrects = ""
        var onlyCancels = false
        /// Only a feed's rows come in before they are booked.
        package var isPending = false
        /// What earlier releases took for its name, by which their imports of it are still known.
        package var formerName = ""
        /// The whole that the bank booked, where this is one payment of a batch.
        package var batch: Money?
        /// Whether its type or its category says that it is wages or the like.
        var isEarned = false
        /// Whether it is money out that takes back an earlier credit.
        var takesBack = false
    }

    /// A row that the bank has taken back or replaced.
    package struct Cancellation: Hashable, Sendable {
        package let account: String
        package let id: String
    }

    /// What only Outlay's own exports carry.
    package struct OwnFields: Equatable, Sendable {
        package let place: String
        package let position: Position?
        package let converted: Money?
        package let isSplit: Bool
        /// The account's name.
        package let account: String
        /// Who owes it, or repaid it.
        package let debtor: String
    }

    package struct Fault: Sendable {
        package let line: Int
        package let problem: Problem
        /// Empty unless several files came in together.
        package var file = ""

        package init(line: Int, problem: Problem) {
            self.line = line
            self.problem = problem
        }
    }

    /// What a person should know of how it was read.
    package enum Note: Equatable, Sendable {
        case proof(Proof)
        case hiddenSheets([String])
        /// How many were left out, since those before them add up alone.
        case rowsAfterEnd(Int)
    }

    /// Whether the rows of a printed statement come to its own balances or totals.
    package enum Proof: Equatable, Sendable {
        case addsUp, unchecked
        /// By so much, if that can be told.
        case differs(Money?)
    }

    /// The file's name.
    package var name = ""
    package var notes: [Note] = []
    /// `CSV`, `OFX`, `YNAB`.
    package var format = ""
    /// The same for every file of this layout.
    package var layout = ""
    package var rows = Rows()
    /// The rows that could not be read.
    package var problems: [Fault] = []
    /// How many rows are pending, planned, failed or of nothing.
    package var unbooked = 0
    /// Whether a person wrote it, so that its names and categories are theirs.
    package var isPersonal = false
    /// What was inferred, in the form that would overrule it.
    package var guesses: [ImportOption: String] = [:]
    /// Each column's heading or first value, and what it was taken for.
    package var columns: [(name: String, role: Role)] = []
    package var cancelled: [Cancellation] = []
    /// By the account's number.
    var headings: [String: Heading] = [:]

    package static let maximumBytes = 512 << 20
    package static let maximumRows = 2_000_000

    package static func checkSize(_ bytes: Int) throws {
        guard bytes > maximumBytes else { return }
        throw Problem(.fileTooLarge(bytes: maximumBytes), reason: .tooLarge)
    }
}
