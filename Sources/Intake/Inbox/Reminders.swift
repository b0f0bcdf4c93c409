import Core
import Plans
import SQLite
import Store

/// Something worth saying once: a bill due, a budget nearly spent, or capture gone quiet.
package struct Reminder: Sendable {
    package enum Cause: Sendable {
        case due(Due)
        case nearlySpent(Budget)
        case quiet(days: Int)
    }

    package let key: String
    package let cause: Cause

    /// Stands for the Inbox's questions among the keys of what is pushed.
    package static let inboxKey = "inbox"
}

/// What the user should be told once.
package struct Reminders<Access: Transaction>: Subject {
    package let transaction: Access

    /// Those that still hold and have not been dismissed.
    package func all(_ plan: Plan) throws -> [Reminder] {
        try reasonsToRemind(plan).filter {
            try !database.exists("SELECT 1 FROM reminder WHERE key = \($0.key) AND is_dismissed")
        }
    }

    package func areAnyNew() throws -> Bool { try !newReminders().isEmpty || inboxCountIfChanged() != nil }

    /// Notes each new reminder, and queues it for the phone.
    package func make() throws {
        try ledger.write {
            for reminder in try newReminders() {
                try database.execute("INSERT INTO reminder VALUES (\(reminder.key), '', \(today), 0)")
                if !settings[.ntfyURL].isEmpty { try ledger.jobs.schedule(.remind, subject: reminder.key) }
                try push(reminder.key)
            }
            guard let count = try inboxCountIfChanged() else { return }
            if count > inboxCountTold { try push(Reminder.inboxKey) }
            try ledger.config.store(String(count), as: Settings.Note.inboxTold)
        }
    }

    private func push(_ key: String) throws {
        for device in try ledger.devices.all() where device.takesPush {
            try ledger.jobs.schedule(.push, subject: "\(device.id) \(key)")
        }
    }

    private var inboxCountTold: Int { settings[note: .inboxTold].flatMap { Int($0) } ?? 0 }

    /// Nil too unless the user wants to hear of it.
    private func inboxCountIfChanged() throws -> Int? {
        guard settings[.remindInbox] == "on" else { return nil }
        let count = try ledger.inbox.count()
        return count == inboxCountTold ? nil : count
    }

    /// Nil once it is dismissed or no longer holds.
    package func reminder(_ key: String) throws -> Reminder? { try all(ledger.plans.current()).first { $0.key == key } }

    private func newReminders() throws -> [Reminder] {
        try reasonsToRemind(ledger.plans.current()).filter {
            try !database.exists("SELECT 1 FROM reminder WHERE key = \($0.key)")
        }
    }

    private func reasonsToRemind(_ plan: Plan) throws -> [Reminder] {
        var reminders: [Reminder] = []
        if settings[.remindBills] == "on" {
            let soon =
                plan.daysLeft > 1 ? plan.dues.filter { $0.day <= today + 1 } : try ledger.bills.dues(through: today + 1)
            reminders += soon.filter { $0.day >= today - 7 && $0.bill.entry.direction == .out }.map { due in
                Reminder(key: "bill-\(due.bill.id)-\(due.day)", cause: .due(due))
            }
        }
        for budget in plan.budgets where settings[.remindBudgets] == "on" {
            guard let amount = budget.amount, budget.spent >= amount - amount / 10 else { continue }
            reminders.append(
                Reminder(
                    key: "budget-\(budget.category?.id ?? 0)-\(plan.month.lowerBound)", cause: .nearlySpent(budget)))
        }
        return try reminders + (settings[.remindQuiet] == "on" ? [quietCapture()].compactMap(\.self) : [])
    }

    /// Three days at least, and twice the longest gap among the latest messages.
    private func quietCapture() throws -> Reminder? {
        let day = Milliseconds.day
        guard let last = ledger.captures.last?.milliseconds, now.milliseconds - last >= 3 * day else { return nil }
        let times = try database.rows(
            """
            SELECT at FROM (SELECT at FROM sighting WHERE fingerprint != '' AND app != '' ORDER BY at DESC LIMIT 40)
            UNION ALL SELECT sent_at FROM message WHERE app != '' ORDER BY 1 DESC LIMIT 40
            """
        ) {
            $0.int(0)
        }.sorted()
        guard times.count >= 8, let longest = zip(times, times.dropFirst()).map({ $1 - $0 }).max(),
            now.milliseconds - last > 2 * longest
        else { return nil }
        return Reminder(
            key: "quiet-\(last)",
            cause: .quiet(days: (now.milliseconds - last) / day))
    }
}

extension Reminders<Change> {
    package func dismiss(_ key: String) throws {
        guard try reminder(key) != nil else {
            throw Problem(.reminderGone, reason: .notFound)
        }
        try change.remember("reminder", where: ["key": key])
        try database.execute("INSERT OR REPLACE INTO reminder VALUES (\(key), '', \(today), 1)")
        change.outcome = Outcome(.dismissedReminder)
    }
}

extension Transaction {
    package var reminders: Reminders<Self> { Reminders(transaction: self) }
}
