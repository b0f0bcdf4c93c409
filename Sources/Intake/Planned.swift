import Core
import Entries
import Foundation
import Plans
import Store

/// The entries that plans make: a bill's payments, and money put into a goal.
package struct Planned: Subject {
    package let transaction: Change

    /// Records a transfer to the goal, or from it.
    @discardableResult
    package func move(_ fields: PlanFields, for goal: Goal, takingOut: Bool, source: Entry.Source) throws -> Goal {
        var entry = Entry(
            .transfer, amount: try fields.money(otherwise: nil, in: ledger),
            day: try fields.day("day", in: ledger) ?? today, source: source)
        entry.direction = takingOut ? .in : .out
        entry.merchant = goal.name
        try change.intake.add(Draft(entry))
        try change.goals.count(entry, towards: goal)
        let now = try ledger.goals.goal(named: String(goal.id))
        guard !takingOut || now.saved ?? 0 >= 0 else {
            throw Problem(.goalHoldsLess(goal.name, saved: ledger.money(goal.saved ?? 0), locale: settings.locale))
        }
        change.outcome = Outcome(takingOut ? .tookFromGoal : .putIntoGoal, name: goal.name, money: entry.amount)
        return now
    }

    /// Records the transfers that make the household even.
    package func settleUp(source: Entry.Source) throws {
        let evenings = try ledger.sharing.evenings()
        guard !evenings.isEmpty else { throw Problem(.alreadyEven, reason: .conflict) }
        for evening in evenings {
            var entry = Entry(.transfer, amount: evening.amount, day: today, source: source)
            entry.merchant = evening.payee.name
            try change.sharing.count(change.intake.add(Draft(entry)), as: evening)
            change.outcome = Outcome(
                .settledUp, name: evening.payer.name, other: evening.payee.name, money: evening.amount)
        }
    }

    /// Posts every date of the automatic bills that has come.
    package func postDueBills() throws {
        let automatic = try ledger.bills.all().filter(\.isAutomatic)
        let lastChange = try ledger.changes.lastMomentByPerson()
        let isLongAfter = lastChange.map { now.milliseconds - $0 > 400 * Milliseconds.day } ?? false
        guard automatic.isEmpty || !isLongAfter else {
            throw Problem(.clockFarAhead(today: today), reason: .ambiguous)
        }
        for bill in automatic { try postDue(of: bill) }
    }

    /// Stores a bill with some fields changed. What was due before is posted as it stood.
    @discardableResult
    package func save(_ bill: Bill, with fields: PlanFields) throws -> Bill {
        if bill.id != 0, bill.isAutomatic { try postDue(of: bill) }
        return try change.bills.save(bill, with: fields)
    }

    private func postDue(of bill: Bill) throws {
        for due in try ledger.bills.dues(of: bill, in: .earliest...ledger.today)
        where try !change.bills.settleWithStoredEntry(due) {
            try post(due, on: due.day, amount: nil)
        }
    }

    /// Marks the bill's first open date, or the given one, as paid today.
    @discardableResult
    package func pay(_ bill: Bill, _ fields: PlanFields) throws -> Entry {
        let due = try change.bills.openDate(of: bill, fields)
        let entry = try post(due, on: today, amount: fields.money(otherwise: bill.entry.amount, in: ledger))
        change.outcome = Outcome(
            bill.entry.direction == .in ? .receivedBill : .paidBill, name: bill.name, money: entry.amount)
        return entry
    }

    @discardableResult
    private func post(_ due: Due, on day: Day, amount: Money?) throws -> Entry {
        var draft = Draft(due.bill.entry)
        draft.entry.id = Entry.newID()
        draft.entry.day = day
        draft.entry.amount = amount ?? draft.entry.amount
        draft.entry.categoryChooser = draft.entry.categoryID == nil ? .outlay : .person
        draft.origin = .listed
        let entry = try change.intake.add(draft)
        try change.bills.close(due, as: .posted, by: entry)
        return entry
    }
}

extension Change {
    package var planned: Planned { Planned(transaction: self) }
}
