import Core
import Entries
import HTML
import HTTP
import Intake
import Reports
import Store
import Wording

/// The Inbox's offer to give the largest merchant that has no category one.
struct InboxSorting {
    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private static let mostCounted = 100

    func html(isAlone: Bool) throws -> HTML {
        let merchants = try ledger.unsorted.merchants(limit: Self.mostCounted)
        guard let merchant = merchants.first else { return .empty }
        let count = merchants.count == Self.mostCounted ? "Many places" : merchants.count.counted("place")
        let title = "\(isAlone ? "" : "Then: ")\(count) to sort\(merchants.count > 1 ? ", largest first" : "")"
        return try HTML {
            h2(.class("part")) { title }
            div(.class("row")) {
                tile(nil, otherwise: "?")
                lines(merchant.name, merchant.count.counted("payment"))
                span(.class("amounts")) { visit.formats.money(merchant.spent) }
            }
            try form(.class("sorting"), .post(to: "\(InboxScreen.address)/sort"), .flag("data-in-place")) {
                hidden("merchant", merchant.name)
                for category in try ledger.unsorted.categories(fitting: merchant).prefix(2) {
                    button(.name("category"), .value(EntryEdit.reference(toCategory: category.id))) {
                        "\(category.emoji) \(category.name)"
                    }
                }
                label(.class("picker")) {
                    span(.decorative) { "More" }
                    select(.name("other"), .label("Another category"), .flag("data-sends")) {
                        Options(categories: ledger.categories.offered(forIncome: false), none: "More").html(chosen: "")
                        option(.value(Entry.Kind.transfer.rawValue)) { "A transfer" }
                    }
                }
                noscript { button { "Save" } }
            }
        }
    }

    func sort() throws -> Response {
        try visit.submit(thenGoTo: visit.back ?? InboxScreen.address) { change in
            guard let choice = visit.form["category"] ?? visit.form["other"]?.nonEmpty else {
                throw Problem("Choose a category first.")
            }
            let field: EntryField = choice == Entry.Kind.transfer.rawValue ? .kind : .category
            let ids = try ledger.unsorted.entries(at: visit.form["merchant"] ?? "").map(\.id)
            try change.selection.edit(ids, EntryEdit([field: choice], notation: .typed))
        }
    }
}
