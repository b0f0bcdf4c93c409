import Entries
import Intake

extension Command {
    static let delete = Command(
        name: "delete", summary: "Delete an entry", usage: ["delete ID [--not-a-payment]"],
        options: [Option("not-a-payment", nil, "Pass over messages or rows like it from now on")],
        details: "The start of an id is enough. `outlay undo` brings the entry back."
    ) { invocation in
        let id = try invocation.expect("ID")[0]
        try invocation.changeEntry(verb: "Deleted") { change in
            let entry = try change.ledger.entries.entry(startingWith: id)
            return try invocation.has("not-a-payment")
                ? change.editing.deleteAsNoPayment(entry.id) : change.editing.delete(entry.id)
        }
    }
}
