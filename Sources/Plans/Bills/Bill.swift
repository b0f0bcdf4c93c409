import Core

/// A regular payment, or regular income.
package struct Bill: Sendable {
    package var id = 0
    /// What each payment looks like.
    package var entry: Entry
    package var dates: Recurrence
    /// Whether it posts itself, or waits to be marked paid.
    package var isAutomatic = false
    var pausedOn: Day?
    /// The merchant and the bank's own words for it, by the latest payment that the bank reported.
    var payee = ""
    var descriptor = ""
    var openFrom: Day

    package static let maximumCount = 200

    package var isPaused: Bool { pausedOn != nil }
    package var name: String { entry.merchant.nonEmpty ?? entry.note }
}

/// A date of a bill that is neither paid nor skipped.
package struct Due: Sendable {
    package let bill: Bill
    package let day: Day
}

extension Bill {
    /// An unpaid date older than this is no longer shown.
    static let daysOverdue = 400
}

extension Bill {
    package static let fields = [
        "name", "amount", "currency", "kind", "category", "every", "from", "until", "auto", "paused", "entry",
    ]
}

extension Due {
    /// What became of a date. The values are stored.
    package enum Fate: String {
        /// Only Outlay's word, until a report confirms it.
        case posted
        case paid, skipped
    }
}
