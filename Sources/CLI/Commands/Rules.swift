import Core
import Entries
import Intake
import Store
import Wording

extension Command {
    static let rules = Command(
        name: "rules", summary: "List and change your rules, and what your corrections taught",
        usage: [
            "rules [--all]", "rules add KEYWORD CATEGORY", "rules set RULE CATEGORY", "rules apply RULE",
            "rules remove RULE",
        ],
        options: [Option("all", nil, "List every lesson, not only those with a category")],
        details: "A RULE is its keyword or its id. `apply` moves past entries; a new rule alone changes none."
    ) { invocation in
        let action = try invocation.action(among: ["list", "add", "set", "apply", "remove"])
        switch action {
        case "add", "set":
            let words = try invocation.expect(action == "add" ? "KEYWORD" : "RULE", "CATEGORY", afterAction: true)
            let ledger = try invocation.openLedger()
            let rule = try ledger.change(by: .commandLine) { change in
                let old = action == "set" ? try ledger.rules.rule(named: words[0]) : nil
                guard old == nil || old?.category != nil else {
                    throw Problem("That rule has no category to change. Correct an entry again, or remove the rule.")
                }
                let rule = try change.rules.set(
                    old?.keyword ?? words[0], category: ledger.categories.find(words[1]),
                    isLearnt: old?.isLearnt ?? false)
                change.outcome = Outcome(rule.sentence)
                return rule
            }
            try invocation.say(ledger.advice(on: rule), json: rule.json)
        case "apply", "remove":
            let name = try invocation.expect("RULE", afterAction: true)[0]
            try invocation.change { change in
                let rule = try change.ledger.rules.rule(named: name)
                if action == "apply" { return ["moved": JSON(try change.mending.apply(rule))] }
                try change.rules.remove(rule)
                return nil
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                let rules = try ledger.rules.all(ofEverySort: invocation.has("all"))
                invocation.show(
                    rules.map {
                        [
                            .figure(String($0.id), .muted), Cell($0.subject), Cell($0.outcome),
                            Cell($0.isLearnt ? "learnt" : "", .muted),
                        ]
                    },
                    orElse: "There are no rules yet. Try: outlay rules add \"corner shop\" Groceries",
                    json: .array(rules.map(\.json)))
            }
        }
    }
}
