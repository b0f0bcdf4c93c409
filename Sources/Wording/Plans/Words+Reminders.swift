import Core
import Intake
import Safekeeping

extension Words {
    package func text(of reminder: Reminder) -> String {
        switch reminder.cause {
        case .due(let due):
            let when =
                due.day < today
                ? tr("was due on \(formats.date(due.day))") : tr("is due \(formats.day(due.day).lowercased())")
            return "\(due.bill.name.capitalisedFirst), \(formats.money(due.bill.entry.amount)), \(when)"
        case .nearlySpent(let budget):
            let left = (budget.amount ?? 0) - budget.spent
            let state = left < 0 ? tr("spent") : tr("nearly spent: \(formats.money(ledger.money(left))) left")
            return tr(
                "\(budget.category.map { tr("The budget for \($0.title)") } ?? tr("This month's budget")) is \(state)")
        case .quiet(let days):
            return tr("No bank message has arrived for \(days) days. Check your phone's automation")
        }
    }

    package func json(_ reminder: Reminder) -> JSON { ["id": JSON(reminder.key), "text": JSON(text(of: reminder))] }
}
