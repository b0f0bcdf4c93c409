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

    /// For after an import.
    func offer() throws -> HTML {
        let count = try ledger.unsorted.merchants(limit: Self.mostCounted).count
        return count == 0 ? .empty : banner(Self.title(count), action: tr("Sort"), to: InboxScreen.address)
    }

    private static func title(_ count: Int) -> String {
        count == mostCounted
            ? tr("Many places to sort, largest first") : count.counted("place to sort", "places to sort, largest first")
    }

    func html(isAlone: Bool) throws -> HTML {
        let merchants = try ledger.unsorted.merchants(limit: Self.mostCounted)
        guard let merchant = merchants.first else { return .empty }
        let title = isAlone ? Self.title(merchants.count) : tr("Then: \(Self.title(merchants.count))")
        return try HTML {
            h2(.class("part")) { title }
            div(.class("row")) {
                tile(nil, otherwise: "?")
                lines(merchant.name, merchant.count.counted("payment"))
                span(.class("amounts")) { visit.formats.money(merchant.spent) }
            }
            try form(.class("sorting"), .post(to: "\(InboxScreen.address)/sort"), .flag("data-in-place")) {
                hidden("merchant", merchant.name)
                for category in try ledger.unsorted.categories(fitting: merchant).prefix(6) {
                    button(.name("category"), .value(EntryEdit.reference(toCategory: category.id))) {
                        "\(category.emoji) \(category.title)"
                    }
                }
                label(.class("picker")) {
                    span(.decorative) { tr("More") }
                    select(.name("other"), .label(tr("Another category")), .flag("data-sends")) {
                        Options(categories: ledger.categories.offered(forIncome: false), none: tr("More")).html(
                            chosen: "")
                        option(.value(Entry.Kind.transfer.rawValue)) { tr("A transfer") }
                    }
                }
                noscript { button { tr("Save") } }
            }
        }
    }

    func sort() throws -> Response {
        try visit.submit(thenGoTo: visit.back ?? InboxScreen.address) { change in
            guard let choice = visit.form["category"] ?? visit.form["other"]?.nonEmpty else {
                throw Problem(tr("Choose a category first."))
            }
            let field: EntryField = choice == Entry.Kind.transfer.rawValue ? .kind : .category
            let ids = try ledger.unsorted.entries(at: visit.form["merchant"] ?? "").map(\.id)
            try change.selection.edit(ids, EntryEdit([field: choice], notation: .typed))
        }
    }
}
