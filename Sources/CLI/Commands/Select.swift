import Core
import Entries
import Intake
import Reports
import Wording

extension Command {
    static let select = Command(
        name: "select", summary: "Change or delete every entry that a filter finds",
        usage: [
            "select FILTERS categorise NAME", "select FILTERS kind KIND", "select FILTERS tag TAG",
            "select FILTERS delete",
        ],
        options: Option.filters,
        details: "Check the filters with `outlay list` first. `outlay undo` takes it all back.",
        doing: "Changing"
    ) { invocation in
        guard !invocation.words.isEmpty,
            Option.filters.contains(where: { invocation[$0.name]?.trimmed.isEmpty == false })
        else {
            throw UsageError("Give a filter and an action, as in: outlay select --merchant Tesco categorise Groceries")
        }
        let action = try invocation.action(among: ["categorise", "kind", "tag", "delete"])
        let object = action == "categorise" ? "NAME" : action.uppercased()
        let words =
            try action == "delete"
            ? invocation.expect(afterAction: true)
            : invocation.expect(object, afterAction: true)
        try invocation.change { change in
            let ids = try change.ledger.log.page(Filter({ invocation[$0] }, in: change.ledger), limit: nil).entries.map(
                \.id)
            switch action {
            case "categorise": try change.selection.edit(ids, EntryEdit([.category: words[0]], notation: .typed))
            case "kind": try change.selection.edit(ids, EntryEdit([.kind: words[0]], notation: .typed))
            case "tag": try change.selection.tag(ids, with: words[0])
            default: try change.selection.delete(ids)
            }
            return ["count": JSON(ids.count), "message": JSON(change.ledger.formats.sentence(change.outcome))]
        }
    }

    static let merge = Command(
        name: "merge", summary: "Make one entry of two reports of a payment", usage: ["merge ID INTO-ID"],
        details: "The second keeps its amount and day, and gains whatever it lacked."
    ) { invocation in
        let ids = try invocation.expect("ID", "INTO-ID")
        try invocation.changeEntry(verb: "Now") { change in
            try change.merging.merge(
                change.ledger.entries.entry(startingWith: ids[0]).id,
                into: change.ledger.entries.entry(startingWith: ids[1]).id)
        }
    }
}
