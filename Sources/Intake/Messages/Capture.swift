import BankMessages
import Core
import Plans

/// What became of an arrival.
package struct Capture: Sendable {
    package enum Status: String, CaseIterable, Sendable {
        case added, duplicate, review, ignored
    }

    /// What there is to say of it.
    package enum Remark: Sendable {
        /// With the plan, where it was spending and the month has a budget.
        case booked(Plan?)
        case held(guess: Entry?, HoldReason)
        case ruledOut(RuledOut)
        case waitingAlready, dismissedBefore, test
        /// A face's own line.
        case worded(String)
    }

    package let status: Status
    /// Set when it was added or is a duplicate.
    package var entry: Entry?
    package let remark: Remark

    package init(_ status: Status, entry: Entry? = nil, _ remark: Remark = .booked(nil)) {
        self.status = status
        self.entry = entry
        self.remark = remark
    }
}
