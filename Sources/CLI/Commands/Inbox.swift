import Core
import Intake
import Reports
import Store
import Wording

extension Command {
    static let inbox = Command(
        name: "inbox", summary: "Answer what Outlay was unsure of",
        usage: ["inbox [--ignored | --unsorted]", "inbox accept ID [OPTIONS]", "inbox dismiss ID"],
        options: [
            Option("ignored", nil, "List the ignored messages instead"),
            Option("unsorted", nil, "List the merchants that lack a category instead"),
            Option("amount", "AMOUNT", "What was paid"),
        ] + Invocation.entryOptions,
        details: """
            Accepting means yes, and dismissing means no. Options correct a message's guess, and accepting a message
            teaches Outlay to read its like.
            """
    ) { invocation in
        switch try invocation.action(among: ["list", "accept", "dismiss"]) {
        case "accept":
            let id = try invocation.expect("ID", afterAction: true)[0]
            try invocation.changeEntry(verb: id.hasPrefix("m") ? nil : "Added") {
                try $0.inbox.accept(question: id, correcting: invocation.entryFields)
            }
        case "dismiss":
            let id = try invocation.expect("ID", afterAction: true)[0]
            try invocation.change { change in
                try change.inbox.dismiss(question: id)
                return nil
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                try invocation.has("unsorted") ? listUnsorted(ledger, invocation) : listQuestions(ledger, invocation)
            }
        }
    }

    private static let mostListed = 10_000

    private static func listQuestions(_ ledger: Ledger, _ invocation: Invocation) throws {
        let isIgnored = invocation.has("ignored")
        let held =
            try isIgnored
            ? ledger.heldMessages.ignored(limit: mostListed) : ledger.heldMessages.waiting(limit: mostListed)
        let doubts = isIgnored ? [] : try ledger.doubts.all(limit: mostListed)
        let asked: [[Cell]] = doubts.map { doubt in
            let prompt = ledger.words.prompt(for: doubt)
            return [
                .figure(doubt.id), Cell(ledger.formats.describe(doubt.entry)), Cell(prompt.question),
                Cell(prompt.reason, .muted),
            ]
        }
        let messages: [[Cell]] = held.map {
            [
                .figure(String($0.id)), Cell(ledger.words.describeGuess($0.guess)),
                Cell(isIgnored ? "" : ledger.words.prompt(for: $0).question),
                Cell("\(ledger.formats.clause($0.reason)): \($0.message.whole.oneLine.shortened(to: 60))", .muted),
            ]
        }
        invocation.show(
            asked + messages, orElse: "There is nothing to look at.",
            json: .array(doubts.map(ledger.words.json) + held.map(ledger.words.json)))
    }

    private static func listUnsorted(_ ledger: Ledger, _ invocation: Invocation) throws {
        let merchants = try ledger.unsorted.merchants(limit: mostListed)
        invocation.show(
            merchants.map {
                [
                    Cell($0.name), .figure(ledger.formats.money($0.spent)),
                    Cell($0.count.counted("entry", "entries"), .muted),
                ]
            },
            orElse: "Every merchant has a category.", json: .array(merchants.map(\.json)))
    }
}
