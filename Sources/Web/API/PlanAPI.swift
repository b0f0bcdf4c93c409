import Core
import Entries
import HTTP
import Intake
import Plans
import Store
import Wording

/// Bills, subscriptions, budgets, goals and reminders. An `{id}` can be a name too.
enum PlanAPI {
    static let routes =
        bills + budgets + goals + [
            Route(.get, "/api/v1/plan") { .json($0.ledger.words.json(try $0.ledger.plans.current())) },
            Route(.get, "/api/v1/reminders") {
                .json(.array(try $0.ledger.reminders.all($0.ledger.plans.current()).map($0.ledger.words.json)))
            },
            ending(.delete, "reminders/{id}") { try $1.reminders.dismiss($0.id) },
        ]

    private static let bills = [
        Route(.get, "/api/v1/bills") { .json(.array(try $0.ledger.bills.all().map($0.ledger.bills.json))) },
        Route(.get, "/api/v1/upcoming") { visit in
            let end = try visit.query["to"]?.nonEmpty.map(Day.init(iso:)) ?? visit.ledger.today + 31
            guard end <= visit.ledger.today + 3660 else {
                throw Problem("That is more than ten years ahead. Choose a nearer day.")
            }
            return .json(.array(try visit.ledger.bills.dues(through: end).map(visit.ledger.bills.json)))
        },
        changing(.post, "bills", Bill.fields, status: 201) {
            try $0.ledger.bills.json($2.planned.save($0.ledger.bills.new(), with: $1))
        },
        changing(.patch, "bills/{id}", Bill.fields) {
            try $0.ledger.bills.json($2.planned.save($0.ledger.bills.bill(named: $0.id), with: $1))
        },
        ending(.delete, "bills/{id}") { try $1.bills.remove($0.ledger.bills.bill(named: $0.id)) },
        changing(.post, "bills/{id}/pay", ["day", "amount"]) {
            $0.ledger.entries.json(try $2.planned.pay($0.ledger.bills.bill(named: $0.id), $1))
        },
        changing(.post, "bills/{id}/skip", ["day"]) { visit, fields, change in
            let bill = try visit.ledger.bills.bill(named: visit.id)
            try change.bills.skip(bill, fields)
            return try visit.ledger.bills.json(bill)
        },
        Route(.get, "/api/v1/subscriptions") {
            .json(.array(try $0.ledger.subscriptions.all().map($0.ledger.subscriptions.json)))
        },
        changing(.post, "subscriptions/{id}/track", [], status: 201) {
            try $0.ledger.bills.json($2.subscriptions.track($0.ledger.subscriptions.subscription(named: $0.id)))
        },
        ending(.delete, "subscriptions/{id}") {
            try $1.subscriptions.dismiss($0.ledger.subscriptions.subscription(named: $0.id))
        },
    ]

    private static let budgets = [
        Route(.get, "/api/v1/budgets") { visit in
            let day = try visit.query["on"]?.nonEmpty.map(Day.init(iso:)) ?? visit.ledger.today
            return .json(
                .array(
                    try visit.ledger.budgets.all(in: visit.ledger.settings.periods.period(.month, containing: day)).map(
                        visit.ledger.budgets.json)))
        },
        changing(.put, "budgets/{id}", ["amount", "currency", "rollover"]) { visit, fields, change in
            let category = try visit.ledger.budgets.category(named: visit.id)
            try change.budgets.set(for: category, to: fields)
            return try visit.ledger.plans.current().budgets.first { $0.category == category }.map(
                visit.ledger.budgets.json) ?? .null
        },
        ending(.delete, "budgets/{id}") { try $1.budgets.set(for: $0.ledger.budgets.category(named: $0.id), to: nil) },
    ]

    private static let goals =
        [
            Route(.get, "/api/v1/goals") { .json(.array(try $0.ledger.goals.all().map($0.ledger.goals.json))) },
            changing(.post, "goals", Goal.fields, status: 201) {
                $0.ledger.goals.json(try $2.goals.save(nil, with: $1))
            },
            changing(.patch, "goals/{id}", Goal.fields) {
                $0.ledger.goals.json(try $2.goals.save($0.ledger.goals.goal(named: $0.id), with: $1))
            },
            ending(.delete, "goals/{id}") { try $1.goals.remove($0.ledger.goals.goal(named: $0.id)) },
        ]
        + ["put", "take"].map { way in
            changing(.post, "goals/{id}/\(way)", ["amount", "currency"]) {
                $0.ledger.goals.json(
                    try $2.planned.move(
                        $1, for: $0.ledger.goals.goal(named: $0.id), takingOut: way == "take", source: .api))
            }
        }

}
