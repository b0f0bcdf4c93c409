import Core
import Intake
import Plans
import Store
import Wording

extension Command {
    static let goals = Command(
        name: "goals", summary: "Save towards something",
        usage: [
            "goals", "goals add NAME AMOUNT [--until DAY] [--emoji E]", "goals edit GOAL OPTIONS",
            "goals put|take GOAL AMOUNT", "goals remove GOAL",
        ],
        options: [
            Option("until", "DAY", "When it should be reached"), Option("emoji", "E", "One emoji"),
            Option("name", "NAME", "What to call it"),
            Option("amount", "AMOUNT", "The target"), Option("currency", "CODE", "The amount's currency"),
        ],
        details: "Money put in or taken out is a transfer, so it counts as neither spending nor income."
    ) { invocation in
        let action = try invocation.action(among: ["list", "add", "edit", "put", "take", "remove"])
        guard action != "list" else {
            try invocation.expect(afterAction: true)
            return try invocation.read { try listGoals(in: $0, invocation) }
        }
        let hasAmount = ["add", "put", "take"].contains(action)
        let words =
            try hasAmount
            ? invocation.expect("NAME", "AMOUNT", afterAction: true) : invocation.expect("GOAL", afterAction: true)
        var fields = invocation.planFields(Goal.fields)
        if hasAmount { fields.values["amount"] = words[1] }
        if action == "add" { fields.values["name"] = words[0] }
        try invocation.change { change in
            let ledger = change.ledger
            switch action {
            case "add": return ledger.goals.json(try change.goals.save(nil, with: fields))
            case "edit":
                return ledger.goals.json(try change.goals.save(ledger.goals.goal(named: words[0]), with: fields))
            case "remove": try change.goals.remove(ledger.goals.goal(named: words[0]))
            default:
                return ledger.goals.json(
                    try change.planned.move(
                        fields, for: ledger.goals.goal(named: words[0]), takingOut: action == "take", source: .cli))
            }
            return nil
        }
    }

    private static func listGoals(in ledger: Ledger, _ invocation: Invocation) throws {
        func text(_ units: Int?) -> String { units.map { ledger.formats.money(ledger.money($0)) } ?? "no rate" }
        let goals = try ledger.goals.all()
        let rows: [[Cell]] = goals.map { goal in
            let pace = [
                goal.monthly.map { "\(text($0)) a month" } ?? "",
                goal.day.map { "by \(ledger.formats.date($0))" } ?? "",
            ]
            return [
                .figure(String(goal.id), .muted), Cell(goal.name), .figure(text(goal.saved)), "of \(text(goal.target))",
                Cell(pace.dotted, .muted),
            ]
        }
        invocation.show(
            rows, orElse: "There are no goals. Try: outlay goals add Japan 3000",
            json: .array(goals.map(ledger.goals.json)))
    }
}
