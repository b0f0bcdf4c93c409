import Ledger

extension Command {
    static let delete = Command(
        name: "delete", summary: "Delete an entry", usage: ["delete ID"],
        details: "The start of an id is enough. `outlay undo` brings the entry back."
    ) { invocation in
        let id = try invocation.expect("ID")[0]
        try invocation.changeEntry(verb: "Deleted") { try $0.delete($0.ledger.entry(startingWith: id).id) }
    }
}
