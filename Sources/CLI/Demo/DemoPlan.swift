import Core
import Entries
import Intake
import Plans
import Reports
import Store

/// The demo's budgets, bills and goal. Spotify is left for Outlay to find.
enum DemoPlan {
    static func add(in change: Change) throws {
        let ledger = change.ledger
        func fields(_ values: [String: String]) -> PlanFields { PlanFields(values, notation: .exact) }
        for (name, amount) in [("month", "2200"), ("Food", "200"), ("Groceries", "350")] {
            try change.budgets.set(for: ledger.budgets.category(named: name), to: fields(["amount": amount]))
        }
        for (_, habit) in DemoHabit.monthly where habit.merchants != ["Spotify"] && habit.kind != .transfer {
            var filter = Filter()
            filter.search = habit.merchants[0]
            guard let latest = try ledger.log.page(filter, limit: 1).entries.first else { continue }
            let isNetflix = habit.merchants == ["Netflix"]
            try change.planned.save(
                ledger.bills.bill(like: latest), with: fields(isNetflix ? ["amount": "12.99"] : ["auto": "true"]))
        }
        let day = ledger.today.inMonth(after: 6, day: 15).description
        let goal = try change.goals.save(
            nil, with: fields(["name": "Japan", "emoji": "🗾", "amount": "3000", "until": day]))
        try change.planned.move(
            fields(["amount": "1920", "day": (ledger.today - 40).description]), for: goal, takingOut: false,
            source: .demo)
    }
}
