import Core
import Ledger

extension Command {
    static let inbox = Command(
        name: "inbox", summary: "Look at the messages that Outlay was unsure of",
        usage: ["inbox [--ignored]", "inbox accept ID [OPTIONS]", "inbox dismiss ID"],
        options: [Option("ignored", nil, "List the ignored ones instead"), Option("amount", "AMOUNT", "What was paid")]
            + Invocation.entryOptions,
        details: "Options correct the guess. Accepting a message teaches Outlay to read its like."
    ) { invocation in
        switch try invocation.action(among: ["list", "accept", "dismiss"]) {
        case "accept":
            let id = try invocation.expect("ID", afterAction: true)[0]
            try invocation.changeEntry(verb: "Added") {
                try $0.accept($0.ledger.heldMessage(id), correcting: invocation.entryFields)
            }
        case "dismiss":
            let id = try invocation.expect("ID", afterAction: true)[0]
            try invocation.change { change in
                try change.dismiss(change.ledger.heldMessage(id))
                return nil
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                let held =
                    try invocation.has("ignored")
                    ? ledger.ignoredMessages(limit: 10_000) : ledger.waitingMessages(limit: 10_000)
                let rows: [[Cell]] = held.map {
                    [
                        .figure(String($0.id)), Cell(ledger.describeGuess($0.guess)), Cell($0.reason, .muted),
                        Cell($0.message.whole.oneLine.shortened(to: 60)),
                    ]
                }
                invocation.show(rows, orElse: "There is nothing to look at.", json: .array(held.map(ledger.json)))
            }
        }
    }
}
