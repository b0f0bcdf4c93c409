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
        case .savedPicture: tr("Saved the picture")
        case .removedPicture: tr("Removed the picture")
        case .renamed: tr("Renamed \(name) to \(other)")
        case .namedOwner: other.isEmpty ? tr("\(name) is nobody's in particular") : tr("\(name) is \(other)'s")
        case .addedCategory: tr("Added the category \(name)")
        case .retiredCategory: tr("Retired \(name)")
        case .revivedCategory: tr("Brought back \(name)")
        case .changedCategory: tr("Changed \(name)")
        case .movedCategory: tr("Moved \(name) to place \(count)")
        case .merged: tr("Merged \(name) into \(other)")
        case .putBackPart: tr("Put \(money) back into the rest of the split")
        case .savedPattern: tr("Saved the pattern \(name)")
        case .removedPattern: tr("Removed the pattern \(name)")
        case .movedPattern: tr("Moved the pattern \(name)")
        case .removedRule: tr("Removed the rule for \(name)")
        case .foundAddress: tr("Found an address")
        case .forgotPlaces: tr("Forgot \(count.counted("place"))")
        case .setRate: tr("1 \(name) is \(outcome.detail) \(other) from \(date)")
        case .removedRates: tr("Removed \(count.counted("manual rate")) for \(name)")
        case .ratesArrived: tr("Rates arrived")
        case .addedBill: tr("Added \(bill)")
        case .changedBill: tr("Changed \(bill)")
        case .pausedBill: tr("Paused \(bill)")
        case .resumedBill: tr("Resumed \(bill)")
        case .removedBill: tr("Removed \(name)")
        case .skippedBill: tr("Skipped \(name) on \(date)")
        case .setBudget: tr("Budget for \(name.nonEmpty ?? tr("the month")): \(money)")
        case .removedBudget: tr("Removed the budget for \(name.nonEmpty ?? tr("the month"))")
        case .addedGoal: tr("Added the goal \(name)")
        case .changedGoal: tr("Changed the goal \(name)")
        case .removedGoal: tr("Removed the goal \(name)")
        case .dismissedSubscription: tr("\(name) will not be offered again")
        case .configured: "\(Setting(rawValue: name)?.title ?? name): \(outcome.detail.nonEmpty ?? tr("none"))"
        case .changedEntry: tr("Changed \(entry)")
        case .keptLaterChange: [earlier, tr("Kept a later change to the \(outcome.list.listed())")].dotted
        case .deletedEntry: tr("Deleted \(entry)")
        case .movedEntries: tr("Moved \(entries) to \(name)")
        case .changedEntries: tr("Changed \(entries)")
        case .taggedEntries: tr("Tagged \(entries) #\(name)")
        case .deletedEntries: tr("Deleted \(entries)")
        case .putBackParts:
            tr("\(earlier), and put the money of \(count.counted("part")) back into the rest of a split")
        case .addedItems: tr("Added \(count.counted("item")), \(money) in all")
        case .split: tr("Split \(entry) into \(count.counted("part"))")
        case .undone: tr("Undone: \(earlier)")
        case .heardEntry: [tr("Added \(entry)"), name, outcome.entry.map { formats.day($0.day) } ?? ""].dotted
        case .answered, .answeredIncome: answer
        case .tookVersion: tr("Now \(entry)")
        case .keptOwnVersion: tr("Kept Outlay's version")
        case .keptBothForGood: tr("Kept both. Outlay will not ask about these two again")
        case .keptBoth: tr("Kept both")
        case .keptAccountsApart: tr("Kept the two accounts apart")
        case .joinedCard: tr("A message that both phones get now counts once")
        case .keptEntry: tr("Kept \(entry)")
        case .pairedTransfer:
            tr("\(money) is a transfer, \(TransferRoute(from: name.nonEmpty, to: other.nonEmpty).text)")
        case .removedEntry: tr("Removed \(entry)")
        case .joinedHeldMessage: tr("Joined the message to \(entry)")
        case .dismissedMessage: tr("Dismissed the message")
        case .dismissedReminder: tr("Dismissed the reminder")
        case .addedEntry: tr("Added \(entry)")
        case .mergedEntries: tr("Merged two entries into \(entry)")
        case .unmerged: tr("Took \(entry) out as an entry of its own")
        case .joinedMessage: tr("Joined a message to \(entry)")
        case .heldMessage: tr("Put a message in the Inbox")
        case .tookFromGoal: tr("Took \(money) out of \(name)")
        case .putIntoGoal: tr("Put \(money) into \(name)")
        case .receivedBill: tr("Received \(name), \(money)")
        case .paidBill: tr("Paid \(name), \(money)")
        case .sheetDiffers: tr("The sheet has another version of an entry")
        case .imported: tr("Imported \(name): \(ImportResult.counts(of: outcome.tally))")
        case .rebuilt: tr("Rebuilt \(Derived.counts(of: outcome.tally).listed())")
        case .attached: tr("Attached it to \(entry)")
        case .removedAttachment: tr("Removed the attachment")
        case .addedPerson: tr("Added \(name)")
        case .changedPerson: tr("Changed \(name)'s share")
        case .removedPerson: tr("Removed \(name)")
        case .settledUp: tr("\(name) paid \(other) \(money)")
        case .owed: tr("\(name) owes you \(money)")
        case .notOwed: tr("It is not owed any more")
        case .repaid: tr("\(name) paid back \(money)")
        case .forgave: tr("Forgave \(name) \(money), which is now spending")
        case .keptAsIncome: tr("It is no repayment")
        case .restored: tr("Restored")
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
        return "\(name), \(money) \(often)" + (date.isEmpty ? "" : tr(", next on \(date)"))
    }

    private var answer: String {
        let subject = name.nonEmpty ?? other.quoted
        let whole =
            switch (outcome.deed, other.isEmpty) {
            case (.answered, true): tr("You spent \(money) \(when)")
            case (.answered, false): tr("You spent \(money) on \(subject) \(when)")
            case (_, true): tr("You received \(money) \(when)")
            case (_, false): tr("You received \(money) from \(subject) \(when)")
            }
        return count > 0 ? tr("\(whole), leaving out \(count) with no rate") : whole
    }

    private var when: String {
        let day = outcome.day ?? formats.today
        let year = day > formats.today - 335 ? "" : " " + String(day.parts.year)
        return switch outcome.detail {
        case "today": tr("today")
        case "yesterday": tr("yesterday")
        case "this week": tr("this week")
        case "last week": tr("last week")
        case "this month": tr("this month")
        case "last month": tr("last month")
        case "this year": tr("this year")
        case "last year": tr("last year")
        case "month": tr("in \(formats.month(of: day) + year)")
        case "year": tr("in \(day.parts.year)", as: "year")
        default: outcome.detail
        }
    }
}
