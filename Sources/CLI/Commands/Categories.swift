import Core
import Entries
import Intake
import Store

extension Command {
    static let categories = Command(
        name: "categories", summary: "List and arrange the categories",
        usage: [
            "categories", "categories add NAME [--emoji E] [--colour C] [--income]",
            "categories edit NAME [--emoji E] [--colour C]",
            "categories rename NAME NEW-NAME", "categories move NAME PLACE", "categories merge NAME INTO",
            "categories retire NAME", "categories restore NAME",
        ],
        options: [
            Option("emoji", "E", "One emoji"),
            Option("colour", "C", Category.Colour.allCases.map(\.rawValue).joined(separator: ", ")),
            Option("income", nil, "The new category is for income"),
        ],
        details: "Entries follow a rename or a merge. A retired category keeps its entries, but is no longer offered."
    ) { invocation in
        let action = try invocation.action(among: [
            "list", "add", "edit", "rename", "move", "merge", "retire", "restore",
        ])
        guard action != "list" else { return try invocation.read { list($0.categories.all, invocation) } }
        let second = ["rename": "NEW-NAME", "move": "PLACE", "merge": "INTO"][action]
        let words =
            try second.map { try invocation.expect("NAME", $0, afterAction: true) }
            ?? invocation.expect("NAME", afterAction: true)
        try invocation.change { change in
            let id = try perform(action, words, invocation, in: change)
            return change.ledger.categories[id]?.json
        }
    }

    private static func list(_ categories: [Category], _ invocation: Invocation) {
        invocation.show(
            categories.map {
                [
                    Cell($0.emoji), Cell($0.name),
                    Cell(
                        [$0.colour.rawValue, $0.isIncome ? "income" : "", $0.isRetired ? "retired" : ""].dotted, .muted),
                ]
            }, json: .array(categories.map(\.json)))
    }

    /// - Returns: The id of the category that was acted on.
    private static func perform(_ action: String, _ words: [String], _ invocation: Invocation, in change: Change) throws
        -> Int
    {
        let colour = try invocation["colour"].map { try Category.Colour(named: $0) }
        if action == "add" {
            return try change.categories.add(
                words[0], emoji: invocation["emoji"], colour: colour, isIncome: invocation.has("income")
            ).id
        }
        var category = try change.ledger.categories.find(words[0])
        switch action {
        case "move":
            try change.categories.move(category, to: place(words[1]))
        case "merge":
            try change.merging.merge(category, into: change.ledger.categories.find(words[1]))
        default:
            if action == "rename" { category.name = words[1] }
            if action == "retire" || action == "restore" { category.isRetired = action == "retire" }
            category.emoji = invocation["emoji"] ?? category.emoji
            category.colour = colour ?? category.colour
            try change.categories.save(category)
        }
        return category.id
    }
}
