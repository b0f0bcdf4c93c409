import Core
import Intake
import Plans
import Store
import Wording

extension Command {
    static let budgets = Command(
        name: "budgets", summary: "Set budgets, and see what is left",
        usage: [
            "budgets [--on DAY]", "budgets set [CATEGORY] AMOUNT [--rollover on|off]", "budgets remove [CATEGORY]",
        ],
        options: [
            Option("on", "DAY", "Show the month that holds this day"),
            Option("rollover", "on|off", "Carry what is left, or overspent, into the next month"),
        ],
        details: "With no category it is the whole month's. A change holds from this month on."
    ) { invocation in
        let action = try invocation.action(among: ["list", "set", "remove"])
        var words = Array(invocation.words.dropFirst())
        guard action != "list" else {
            try invocation.expect(afterAction: true)
            return try invocation.read { ledger in
                let day = try invocation.day("on", in: ledger) ?? ledger.today
                let budgets = try ledger.budgets.all(in: ledger.settings.periods.period(.month, containing: day))
                invocation.show(
                    budgets.map { row($0, in: ledger) }, orElse: "There are no budgets. Try: outlay budgets set 1500",
                    json: .array(budgets.map(ledger.budgets.json)))
            }
        }
        let amount = action == "set" ? words.popLast() : nil
        guard words.count <= 1, action == "remove" || amount != nil else {
            throw UsageError("Give perhaps a CATEGORY, and then the AMOUNT to set.")
        }
        try invocation.change { change in
            let category = try change.ledger.budgets.category(named: words.first ?? "month")
            var fields = invocation.planFields(["rollover"])
            fields.values["amount"] = amount
            try change.budgets.set(for: category, to: amount == nil ? nil : fields)
            return try change.ledger.plans.current().budgets.first { $0.category == category }.map(
                change.ledger.budgets.json)
        }
    }

    static let plan = Command(name: "plan", summary: "Show what is left to spend, and any reminders", usage: ["plan"]) {
        invocation in
        try invocation.expect()
        try invocation.read { ledger in
            let plan = try ledger.plans.current()
            let reminders = try ledger.reminders.all(plan)
            let figures = [
                ("Budget", plan.whole?.amount), ("Spent", plan.whole?.spent), ("Bills to come", plan.billsToCome),
                ("Savings", plan.savings), ("Left", plan.left),
            ]
            let rows: [[Cell]] = figures.compactMap { name, value in
                value.map { [Cell(name), .figure(ledger.formats.money(ledger.money($0)))] }
            }
            let lines = [
                Table(rows).text(inColour: invocation.usesColour),
                ledger.words.allowance(plan).nonEmpty ?? "For a figure a day, try: outlay budgets set 1500",
                plan.unconverted > 0 ? "Left out: \(plan.unconverted) with no rate. See `outlay rates`." : "",
            ]
            invocation.say(
                (lines + reminders.map(ledger.words.text(of:))).filter { !$0.isEmpty }.joined(separator: "\n"),
                json: ledger.words.json(plan))
        }
    }

    private static func row(_ budget: Budget, in ledger: Ledger) -> [Cell] {
        func text(_ units: Int) -> String { ledger.formats.money(ledger.money(units)) }
        guard let amount = budget.amount else {
            return [
                Cell(budget.name), .figure(text(budget.spent)), "of \(ledger.formats.money(budget.set)), with no rate",
            ]
        }
        let left = amount - budget.spent
        return [
            Cell(budget.name), .figure(text(budget.spent)), Cell("of \(text(amount))", .muted),
            .figure("\(text(abs(left))) \(left < 0 ? "over" : "left")", left < 0 ? .red : .plain),
            Cell(ledger.words.carrying(budget), .muted),
        ]
    }
}
