import Entries
import Intake
import Store
import Wording

extension Command {
    static let add = Command(
        name: "add", summary: "Record an entry from a few words", usage: ["add PHRASE [OPTIONS]"],
        options: Invocation.entryOptions,
        details: """
            The words can come in any order. Quote them, since a shell gives $, # and ' meanings of its own.
              outlay add "4,50 coffee"
              outlay add "€12 lunch at Nando's yesterday #rome"
              outlay add "+2480 salary"
              outlay add "taxi 1.200 kr last friday"
              outlay add "35 refund from Clarks"
            """
    ) { invocation in
        guard !invocation.words.isEmpty else { throw UsageError("Say what to add, as in: outlay add \"4.50 coffee\"") }
        let ledger = try invocation.openLedger()
        let phrase = invocation.words.joined(separator: " ")
        let done = try ledger.reception.add(invocation.entryFields, by: .commandLine) {
            try ledger.drafts.draft(phrase: phrase, fields: $0, source: .cli)
        }
        guard let entry = done.entry else { return }
        let past = try ledger.changes.change(done.sequence, by: Author.commandLine.deviceID)
        try invocation.say("Added \(ledger.sentence(entry))", about: entry, teaching: past?.ruleID, in: ledger)
    }
}
