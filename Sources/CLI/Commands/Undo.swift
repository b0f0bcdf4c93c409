import Intake

extension Command {
    static let undo = Command(
        name: "undo", summary: "Take back the last change made from the command line", usage: ["undo"],
        details: "Run it again to go further back. Changes made on other devices stay.",
        doing: "Undoing"
    ) { invocation in
        try invocation.expect()
        try invocation.change { change in
            try change.undo.takeBack()
            return nil
        }
    }
}
