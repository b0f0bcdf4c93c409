import Entries
import Intake

extension Command {
    static let edit = Command(
        name: "edit", summary: "Change an entry", usage: ["edit ID OPTIONS"],
        options: [Option("amount", "AMOUNT", "What was paid")] + Invocation.entryOptions,
        details: "Only the fields that you name change. The start of an id is enough."
    ) { invocation in
        let id = try invocation.expect("ID")[0]
        guard !invocation.entryFields.values.isEmpty else {
            throw UsageError("Name what to change, as in --amount 5.20.")
        }
        try invocation.changeEntry(verb: "Now") {
            try $0.editing.edit($0.ledger.entries.entry(startingWith: id).id, invocation.entryFields)
        }
    }
}
