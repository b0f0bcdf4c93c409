import Entries
import Intake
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
        try invocation.changeEntry(verb: "Added") { change in
            let phrase = invocation.words.joined(separator: " ")
            return try change.intake.add(
                change.ledger.drafts.draft(phrase: phrase, fields: invocation.entryFields, source: .cli))
        }
    }
}
