import Core
import Entries
import Intake
import Store
import Wording

extension Command {
    static let accounts = Command(
        name: "accounts", summary: "List the accounts that Outlay has found, and how far each agrees with its bank",
        usage: [
            "accounts", "accounts rename ACCOUNT NAME", "accounts merge ACCOUNT INTO-ACCOUNT",
            "accounts set ACCOUNT [--name NAME] [--person NAME]",
        ],
        options: [Option("name", "NAME", "What to call it"), Option("person", "NAME", "Whose it is")],
        details: "An ACCOUNT is its name, a part of that, its last digits or its id."
    ) { invocation in
        switch try invocation.action(among: ["list", "rename", "merge", "set"]) {
        case "rename":
            let words = try invocation.expect("ACCOUNT", "NAME", afterAction: true)
            try invocation.changeAccount(words[0]) { try $0.accounts.rename($1, to: words[1]) }
        case "merge":
            let words = try invocation.expect("ACCOUNT", "INTO-ACCOUNT", afterAction: true)
            try invocation.changeAccount(words[0]) {
                try $0.merging.merge($1, into: $0.ledger.accounts.account(named: words[1]))
            }
        case "set":
            let name = try invocation.expect("ACCOUNT", afterAction: true)[0]
            guard invocation["name"] != nil || invocation["person"] != nil else {
                throw UsageError("Name what to change, as in --person Ada.")
            }
            try invocation.changeAccount(name) {
                try $0.accounts.edit($1, name: invocation["name"], person: invocation["person"])
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                let standings = try ledger.standings.all()
                let rows: [[Cell]] = standings.flatMap { standing in
                    let account = standing.account
                    let title = [account.name, account.person].dotted
                    return [
                        [
                            .figure(String(account.id), .muted), Cell(title),
                            Cell(ledger.words.describe(standing), .muted),
                        ]
                    ]
                        + standing.gaps.map { [Cell(""), Cell(""), Cell(ledger.words.describe($0), .red)] }
                }
                invocation.show(
                    rows, orElse: "There are no accounts yet. They find themselves in your messages and statements.",
                    json: .array(standings.map(\.json)))
            }
        }
    }
}

extension Invocation {
    fileprivate func changeAccount(_ name: String, _ body: @escaping (Change, Account) throws -> Account) throws {
        try change { try $0.ledger.standings.standing(of: body($0, $0.ledger.accounts.account(named: name))).json }
    }
}
