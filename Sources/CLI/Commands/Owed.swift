import Core
import Entries
import Foundation
import Intake
import Phrases
import Plans
import Safekeeping
import Store
import Wording

extension Command {
    static let owe = Command(
        name: "owe", summary: "Say that someone outside the household owes all or part of a payment",
        usage: ["owe ID --by NAME [--amount AMOUNT]", "owe ID --off"],
        options: [
            Option("by", "NAME", "Who owes it"), Option("amount", "AMOUNT", "How much (all of it unless told)"),
            Option("off", nil, "It is not owed, or is no repayment, after all"),
        ],
        details: "What is owed is not spending, and its repayment is not income."
    ) { invocation in
        let id = try invocation.expect("ID")[0]
        guard invocation.has("by") != invocation.has("off") else {
            throw UsageError("Say who owes it, as in --by Sam.")
        }
        try invocation.changeEntry(verb: nil) { change in
            let entry = try change.ledger.entries.entry(startingWith: id)
            guard let name = invocation["by"] else { return try change.owing.takeBack(entry) }
            let amount = try invocation["amount"].map {
                try TypedAmount.read($0, in: entry.amount.currency, habits: change.ledger.drafts.habits())
            }
            return try change.owing.owe(entry, by: name, amount: amount)
        }
    }

    static let owed = Command(
        name: "owed", summary: "List what you are owed, and settle, forgive or claim it",
        usage: ["owed", "owed settle NAME --entry ID", "owed forgive NAME", "owed claim NAME FILE"],
        options: [Option("entry", "ID", "The payment that came in")],
        details:
            "What is forgiven becomes spending on the day it was paid. A claim is a zip of a spreadsheet and the receipts."
    ) { invocation in
        switch try invocation.action(among: ["list", "settle", "forgive", "claim"]) {
        case "settle":
            let name = try invocation.expect("NAME", afterAction: true)[0]
            guard let id = invocation["entry"] else {
                throw UsageError("Name the payment that came in, with --entry ID.")
            }
            try invocation.changeEntry(verb: nil) {
                try $0.owing.settle(name, with: $0.ledger.entries.entry(startingWith: id))
            }
        case "forgive":
            let name = try invocation.expect("NAME", afterAction: true)[0]
            try invocation.change {
                try $0.owing.forgive(name)
                return nil
            }
        case "claim":
            let words = try invocation.expect("NAME", "FILE", afterAction: true)
            guard !FileManager.default.fileExists(atPath: words[1]) else {
                throw Problem("\(words[1]) exists already. Choose another name.")
            }
            try invocation.read { ledger in
                let archive = try Claim(against: words[0], in: ledger).archive()
                try SafeFile.write(to: words[1]) { try $0(archive) }
                invocation.say("Wrote \(words[1]).", json: ["file": JSON(words[1])])
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                let debts = try ledger.debts.all()
                invocation.show(
                    debts.map {
                        [
                            Cell($0.name), .figure(ledger.formats.money($0.amount)),
                            Cell(ledger.words.describe($0), .muted),
                        ]
                    },
                    orElse: "Nobody owes you anything.", json: .array(debts.map(\.json)))
            }
        }
    }
}
