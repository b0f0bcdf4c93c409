import BankMessages
import Core
import Entries
import Intake
import Plans
import Reports
import Store

extension Formats {
    /// `Deleted £4.50 at Pret`; empty for none.
    package func sentence(_ outcome: Outcome?) -> String {
        outcome.map { OutcomeWords(outcome: $0, formats: self).sentence } ?? ""
    }
}

extension Outcome {
    /// For the faces, which stand above `Wording` and word their own.
    package init(_ sentence: String) { self.init(.worded, detail: sentence) }
}

private struct OutcomeWords {
    let outcome: Outcome
    let formats: Formats

    var sentence: String {
        switch outcome.deed {
        case .savedPicture: "Saved the picture"
        case .removedPicture: "Removed the picture"
        case .renamed: "Renamed \(name) to \(other)"
        case .namedOwner: other.isEmpty ? "\(name) is nobody's in particular" : "\(name) is \(other)'s"
        case .addedCategory: "Added the category \(name)"
        case .retiredCategory: "Retired \(name)"
        case .revivedCategory: "Brought back \(name)"
        case .changedCategory: "Changed \(name)"
        case .movedCategory: "Moved \(name) to place \(count)"
        case .merged: "Merged \(name) into \(other)"
        case .putBackPart: "Put \(money) back into the rest of the split"
        case .savedPattern: "Saved the pattern \(name)"
        case .removedPattern: "Removed the pattern \(name)"
        case .movedPattern: "Moved the pattern \(name)"
        case .removedRule: "Removed the rule for \(name)"
        case .foundAddress: "Found an address"
        case .forgotPlaces: "Forgot \(count.counted("place"))"
        case .setRate: "1 \(name) is \(outcome.detail) \(other) from \(date)"
        case .removedRates: "Removed \(count.counted("manual rate")) for \(name)"
        case .ratesArrived: "Rates arrived"
        case .addedBill: "Added \(bill)"
        case .changedBill: "Changed \(bill)"
        case .pausedBill: "Paused \(bill)"
        case .resumedBill: "Resumed \(bill)"
        case .removedBill: "Removed \(name)"
        case .skippedBill: "Skipped \(name) on \(date)"
        case .setBudget: "Budget for \(name.nonEmpty ?? "the month"): \(money)"
        case .removedBudget: "Removed the budget for \(name.nonEmpty ?? "the month")"
        case .addedGoal: "Added the goal \(name)"
        case .changedGoal: "Changed the goal \(name)"
        case .removedGoal: "Removed the goal \(name)"
        case .dismissedSubscription: "\(name) will not be offered again"
        case .configured: "\(Setting(rawValue: name)?.title ?? name): \(outcome.detail.nonEmpty ?? "none")"
        case .changedEntry: "Changed \(entry)"
        case .keptLaterChange: [earlier, "Kept a later change to the \(outcome.list.listed())"].dotted
        case .deletedEntry: "Deleted \(entry)"
        case .movedEntries: "Moved \(entries) to \(name)"
        case .changedEntries: "Changed \(entries)"
        case .taggedEntries: "Tagged \(entries) #\(name)"
        case .deletedEntries: "Deleted \(entries)"
        case .putBackParts: "\(earlier), and put the money of \(count.counted("part")) back into the rest of a split"
        case .addedItems: "Added \(count.counted("item")), \(money) in all"
        case .split: "Split \(entry) into \(count.counted("part"))"
        case .undone: "Undone: \(earlier)"
        case .heardEntry: ["Added \(entry)", name, outcome.entry.map { formats.day($0.day) } ?? ""].dotted
        case .answered: answer
        case .tookVersion: "Now \(entry)"
        case .keptOwnVersion: "Kept Outlay's version"
        case .keptBothForGood: "Kept both. Outlay will not ask about these two again"
        case .keptBoth: "Kept both"
        case .keptAccountsApart: "Kept the two accounts apart"
        case .joinedCard: "A message that both phones get now counts once"
        case .keptEntry: "Kept \(entry)"
        case .pairedTransfer: "\(money) is a transfer, \(TransferRoute(from: name.nonEmpty, to: other.nonEmpty).text)"
        case .removedEntry: "Removed \(entry)"
        case .joinedHeldMessage: "Joined the message to \(entry)"
        case .dismissedMessage: "Dismissed the message"
        case .dismissedReminder: "Dismissed the reminder"
        case .addedEntry: "Added \(entry)"
        case .mergedEntries: "Merged two entries into \(entry)"
        case .unmerged: "Took \(entry) out as an entry of its own"
        case .joinedMessage: "Joined a message to \(entry)"
        case .heldMessage: "Put a message in the Inbox"
        case .tookFromGoal: "Took \(money) out of \(name)"
        case .putIntoGoal: "Put \(money) into \(name)"
        case .receivedBill: "Received \(name), \(money)"
        case .paidBill: "Paid \(name), \(money)"
        case .sheetDiffers: "The sheet has another version of an entry"
        case .imported: "Imported \(name): \(ImportResult.counts(of: outcome.tally))"
        case .rebuilt: "Rebuilt \(Derived.counts(of: outcome.tally).listed())"
        case .attached: "Attached it to \(entry)"
        case .removedAttachment: "Removed the attachment"
        case .restored: "Restored"
        case .worded: outcome.detail
        }
    }

    private var name: String { outcome.name }
    private var other: String { outcome.other }
    private var count: Int { outcome.count }
    private var entries: String { count.counted("entry", "entries") }
    private var entry: String { outcome.entry.map(formats.describe) ?? "" }
    private var money: String { outcome.money.map(formats.money) ?? "" }
    private var date: String { outcome.day.map(formats.date) ?? "" }
    private var earlier: String { formats.sentence(outcome.after) }

    private var bill: String {
        let often = (try? Interval(outcome.detail))?.adverb ?? ""
        return "\(name), \(money) \(often)" + (date.isEmpty ? "" : ", next on \(date)")
    }

    private var answer: String {
        let about = other.isEmpty ? "" : " on \(name.nonEmpty ?? other.quoted)"
        let gap = count > 0 ? ", leaving out \(count) with no rate" : ""
        return "You spent \(money)\(about) \(outcome.detail)\(gap)"
    }
}
