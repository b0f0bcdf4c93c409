import Core

/// What a change did, as facts. Which of them a deed has, `Wording` shows in its sentence.
package struct Outcome: Sendable {
    /// The names are stored: add to them, and never rename one.
    package enum Deed: String, CaseIterable, Sendable {
        case savedPicture, removedPicture, renamed, namedOwner, addedCategory, retiredCategory, revivedCategory
        case changedCategory, movedCategory, merged, putBackPart, savedPattern, removedPattern, movedPattern
        case removedRule, foundAddress, forgotPlaces, setRate, removedRates, ratesArrived, addedBill
        case changedBill, pausedBill, resumedBill, removedBill, skippedBill, setBudget, removedBudget, addedGoal
        case changedGoal, removedGoal, dismissedSubscription, configured, changedEntry, keptLaterChange
        case deletedEntry, movedEntries, changedEntries, taggedEntries, deletedEntries, putBackParts, addedItems
        case split, undone, heardEntry, answered, tookVersion, keptOwnVersion, keptBothForGood, keptBoth
        case keptAccountsApart, joinedCard, keptEntry, pairedTransfer, removedEntry, joinedHeldMessage
        case dismissedMessage, dismissedReminder, addedEntry, mergedEntries, unmerged, joinedMessage
        case heldMessage, tookFromGoal, putIntoGoal, receivedBill, paidBill, sheetDiffers, imported, rebuilt
        case restored, attached, removedAttachment, addedPerson, changedPerson, removedPerson, settledUp
        case owed, notOwed, repaid, forgave, keptAsIncome, answeredIncome
        /// A sentence that is whole in `detail`: a face's own, or one that an older Outlay stored.
        case worded
    }

    package let deed: Deed
    package let entry: Entry?
    /// What it was done to, and a second thing that had a part in it.
    package let name: String
    package let other: String
    package let count: Int
    package let money: Money?
    package let day: Day?
    /// A value as it is written: a rate, an interval, a setting, the words for a period.
    package let detail: String
    package let list: [String]
    package let tally: [String: Int]
    private let earlier: [Outcome]

    /// - Parameter after: The outcome that this one adds to, or undoes.
    package init(
        _ deed: Deed, entry: Entry? = nil, name: String = "", other: String = "", count: Int = 0, money: Money? = nil,
        day: Day? = nil, detail: String = "", list: [String] = [], tally: [String: Int] = [:], after: Outcome? = nil
    ) {
        self.deed = deed
        self.entry = entry
        self.name = name
        self.other = other
        self.count = count
        self.money = money
        self.day = day
        self.detail = detail
        self.list = list
        self.tally = tally
        earlier = after.map { [$0] } ?? []
    }

    package var after: Outcome? { earlier.first }
}
