import Core
import Entries
import Intake
import Plans
import Store
import Wording

extension Command {
    static let people = Command(
        name: "people", summary: "Keep the household's people, and see who owes whom",
        usage: [
            "people", "people add|set NAME [--share N]", "people remove NAME", "people split [--from DAY | --off]",
            "people settle",
        ],
        options: [
            Option("share", "N", "Their weight when costs are split (1 unless told)"),
            Option("from", "DAY", "Split costs from this day (this month's first unless told)"),
            Option("off", nil, "Stop splitting costs"),
        ],
        details: "Give accounts and devices their person with `outlay accounts set` and `outlay tokens set`."
    ) { invocation in
        let action = try invocation.action(among: ["list", "add", "set", "remove", "split", "settle"])
        let takesName = ["add", "set", "remove"].contains(action)
        let words = try takesName ? invocation.expect("NAME", afterAction: true) : invocation.expect(afterAction: true)
        guard action != "list" else { return try invocation.read(invocation.listPeople) }
        try invocation.change { change in
            let ledger = change.ledger
            switch action {
            case "remove": try change.people.remove(ledger.people.person(named: words[0]))
            case "settle": try change.planned.settleUp(source: .cli)
            case "split":
                let start =
                    try invocation.day("from", in: ledger)
                    ?? ledger.settings.periods.period(.month, containing: ledger.today).lowerBound
                try change.configuring.set(.splitFrom, to: invocation.has("off") ? "" : start.description)
            default:
                let name = try action == "set" ? ledger.people.person(named: words[0]).name : words[0]
                let person = try change.people.save(name, share: invocation.number("share", in: Person.shares))
                return try ledger.sharing.balances().first { $0.person == person }?.json
            }
            return nil
        }
    }
}

extension Invocation {
    fileprivate func listPeople(in ledger: Ledger) throws {
        let balances = try ledger.sharing.balances()
        let since = ledger.sharing.start.map { "since \(ledger.formats.date($0))" } ?? "this month"
        let rows: [[Cell]] = balances.map {
            [
                Cell($0.person.name), .figure(ledger.formats.money($0.paid)),
                Cell("paid \(since) · share \($0.person.share)", .muted),
            ]
        }
        let lines = [Table(rows).text(inColour: usesColour), try ledger.words.whoOwesWhom()].filter { !$0.isEmpty }
        say(
            rows.isEmpty ? "There are no people. Try: outlay people add Ada" : lines.joined(separator: "\n"),
            json: .array(balances.map(\.json)))
    }
}
