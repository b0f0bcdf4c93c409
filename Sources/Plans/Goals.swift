import Core
import Entries
import SQLite
import Store

/// Something being saved for. Its figures are in the main currency, and nil while a rate is missing.
package struct Goal: Sendable {
    package static let fields = ["name", "emoji", "amount", "currency", "until"]
    package static let maximumCount = 50

    package let id: Int
    package let name: String
    package let emoji: String
    /// As it was set.
    package let set: Money
    package let day: Day?
    package fileprivate(set) var target: Int?
    package fileprivate(set) var saved: Int?
    /// What gets there by its day; nil if it has none, or has been reached.
    package fileprivate(set) var monthly: Int?
    /// What is set aside for it from this month's budget, whether or not it has been put in yet.
    fileprivate(set) var share = 0
}

/// What is being saved for, and the transfers that count towards it.
package struct Goals<Access: Transaction>: Subject {
    package let transaction: Access

    package func all() throws -> [Goal] {
        let month = settings.periods.period(.month, containing: today)
        return try database.rows("SELECT id, name, emoji, amount, currency, day FROM goal ORDER BY id") { row in
            var goal = Goal(
                id: row.int(0), name: row.text(1), emoji: row.text(2), set: Money(row.int(3), try row.currency(4)),
                day: row.optionalDay(5))
            goal.target = try ledger.converter.worth(of: goal.set, charged: nil, on: today).money?.minorUnits
            goal.saved = try saved(in: goal, before: .latest + 1)
            let earlier = try saved(in: goal, before: month.lowerBound)
            guard let day = goal.day, let target = goal.target, let saved = goal.saved, let earlier, earlier < target
            else { return goal }
            let last = settings.periods.period(.month, containing: day).lowerBound.parts
            let later = max(
                0, (last.year - month.lowerBound.parts.year) * 12 + last.month - month.lowerBound.parts.month)
            // This month's share stands until it is put in. Putting in more lowers the share of the months to come.
            let share = (target - earlier + later) / (later + 1)
            let monthly =
                if saved - earlier <= share {
                    share
                } else if later == 0 {
                    0
                } else {
                    (target - saved + later - 1) / later
                }
            goal.share = share
            goal.monthly = saved < target ? monthly : nil
            return goal
        }
    }

    package func goal(named name: String) throws -> Goal {
        try all().one(named: name, .goal, id: \.id, name: \.name)
    }

    package func json(_ goal: Goal) -> JSON {
        [
            "id": JSON(goal.id), "name": JSON(goal.name), "emoji": JSON(goal.emoji),
            "currency": JSON(settings.currency.code),
            "amount": settings.figure(goal.target), "saved": settings.figure(goal.saved),
            "until": JSON(goal.day?.description),
            "monthly": settings.figure(goal.monthly),
        ]
    }

    /// Savings are still there, so they are worth what today's rate says.
    private func saved(in goal: Goal, before day: Day) throws -> Int? {
        let sums = try database.rows(
            """
            SELECT sum(iif(direction = 'out', amount, -amount)), currency
                FROM goal_entry CROSS JOIN entry ON entry.id = entry_id
            WHERE goal_id = \(goal.id) AND +is_deleted = 0 AND +day < \(day) GROUP BY +currency
            """
        ) {
            try ledger.converter.worth(of: Money($0.int(0), $0.currency(1)), charged: nil, on: today).money?.minorUnits
        }
        return sums.contains(nil) ? nil : try sums.reduce(0) { try $0.plus($1 ?? 0) }
    }
}

extension Goals<Change> {
    /// With nil, the goal is new.
    @discardableResult
    package func save(_ old: Goal?, with fields: PlanFields) throws -> Goal {
        let name = (fields["name"] ?? old?.name ?? "").oneLine
        guard (1...60).contains(name.unicodeScalars.count) else {
            throw Problem(.badGoalName)
        }
        let emoji = fields["emoji"]?.oneLine.nonEmpty ?? old?.emoji ?? "🎯"
        guard emoji.count == 1, emoji.utf8.count <= 40 else {
            throw Problem(.notOneEmoji(emoji))
        }
        guard try old != nil || all().count < Goal.maximumCount else {
            throw Problem(.tooManyGoals(limit: Goal.maximumCount))
        }
        let target = try fields.money(otherwise: fields["amount"] == nil ? old?.set : nil, in: ledger)
        let day = fields["until"] == nil ? old?.day : try fields.day("until", in: ledger)
        if let old { try change.remember("goal", where: ["id": old.id]) }
        try database.execute(
            """
            INSERT OR REPLACE INTO goal
            VALUES (\(old?.id), \(name), \(emoji), \(target.minorUnits), \(target.currency), \(day))
            """)
        let id = database.lastRowID
        if old == nil { change.rememberInsertion(into: "goal", id: id) }
        change.written.wantsRates = true
        change.outcome = Outcome(old == nil ? .addedGoal : .changedGoal, name: name)
        return try goal(named: String(id))
    }

    /// Its transfers stay in the log.
    package func remove(_ goal: Goal) throws {
        try change.remember("goal", where: ["id": goal.id])
        try database.execute("DELETE FROM goal WHERE id = \(goal.id)")
        change.outcome = Outcome(.removedGoal, name: goal.name)
    }

    /// Counts a transfer towards the goal.
    package func count(_ transfer: Entry, towards goal: Goal) throws {
        try database.execute("INSERT INTO goal_entry VALUES (\(goal.id), \(transfer.id))")
    }

    package func moveTransfer(from old: Entry, to new: Entry) throws {
        try change.changes.repoint("goal_entry", fromEntry: old.id, to: new.id)
    }
}

extension Transaction {
    package var goals: Goals<Self> { Goals(transaction: self) }
}
