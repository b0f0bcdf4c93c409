import Core
import Entries
import Plans
import Store

extension Words {
    /// `Ben owes Ada £120.00`; empty while costs are not split.
    package func whoOwesWhom() throws -> String {
        guard ledger.sharing.start != nil, ledger.people.all.count > 1 else { return "" }
        let lines = try ledger.sharing.evenings().map {
            tr("\($0.payer.name) owes \($0.payee.name) \(formats.money($0.amount))")
        }
        return lines.dotted.nonEmpty ?? tr("You are even")
    }

    /// `Owed by Sam`, `Repaid by Sam`, or nil.
    package func owing(_ entry: Entry) -> String? {
        (try? ledger.debtors.name(of: entry)).map {
            entry.direction == .out ? tr("Owed by \($0)") : tr("Repaid by \($0)")
        }
    }

    /// `2 payments · since 9 Dec`, or the one shop.
    package func describe(_ debt: Debt) -> String {
        let only = debt.items.count == 1 ? debt.items[0].entry.merchant.nonEmpty : nil
        return [only ?? debt.items.count.counted("payment"), tr("since \(formats.date(debt.since))")].dotted
    }
}
