import Core
import Entries
import HTML
import HTTP
import Intake
import Phrases
import Reports
import Store
import Wording

/// Items with a running total: a new basket, or the parts taken out of an entry.
struct ListScreen {
    private typealias Item = (amount: String, category: String, note: String)

    static let address = "/list"

    static let routes = [
        Route(.get, address) {
            try ListScreen(visit: $0, whole: nil).page(EntryValues(newIn: $0.ledger).fields, items: [])
        },
        Route(.post, address) { try ListScreen(visit: $0, whole: nil).take() },
        Route(.get, "/entries/{id}/split") { try ListScreen(splitting: $0).showParts() },
        Route(.post, "/entries/{id}/split") { try ListScreen(splitting: $0).take() },
    ]

    let visit: Visit
    /// The payment being split; nil for a basket.
    let whole: Entry?
    private var ledger: Ledger { visit.ledger }

    private func showParts() throws -> Response {
        guard let whole else { throw Refusal.noSuchPage }
        let items = try ledger.parts.all(of: whole).dropFirst().map {
            (visit.formats.typed($0.amount), EntryEdit.reference(toCategory: $0.categoryID), $0.note.oneLine)
        }
        let other = try ledger.suggestions.categoriesByLikelihood().first { !$0.isIncome && $0.id != whole.categoryID }
        return try page(
            [
                "currency": whole.amount.currency.code, "category": EntryEdit.reference(toCategory: other?.id),
                "guessed": "",
            ], items: items)
    }

    /// Saves the list. With scripts off, it also takes each step of making it.
    private func take() throws -> Response {
        let form = visit.form
        let listed: [Item] = zip(form.all("item-amount"), zip(form.all("item-category"), form.all("item-note"))).map {
            ($0, $1.0, $1.1)
        }
        if let place = form["remove"].flatMap({ Int($0) }) {
            return try page(form, items: listed.enumerated().filter { $0.offset != place }.map(\.element))
        }
        let items =
            listed + (form["amount"]?.trimmed.nonEmpty.map { [($0, form["category"] ?? "", form["note"] ?? "")] } ?? [])
        if form["step"] == "add" { return try page(form.with(["amount": nil, "note": nil]), items: items) }

        return try visit.submit(thenGoTo: "/") { change in
            let parts = try items.map(part)
            if let whole { return try change.splitting.split(whole.id, into: parts) }
            var shared = EntryValues(posted: form).all.filter { [.currency, .day, .merchant].contains($0.key) }
            shared[.amount] = items.first?.amount
            var draft = try ledger.drafts.draft(
                id: form["id"], fields: EntryEdit(shared, notation: .typed), source: .app)
            if try ledger.entries.has(draft.entry.id) { draft.entry.id = Entry.newID() }
            try change.splitting.add(parts, sharing: draft)
        } again: {
            try page(form, items: listed, problem: $0)
        }
    }

    private var currency: Currency {
        whole?.amount.currency ?? visit.form["currency"].flatMap { Currency($0) } ?? ledger.settings.currency
    }

    private func part(_ item: Item) throws -> Part {
        Part(
            amount: try TypedAmount.read(item.amount, in: currency, habits: ledger.drafts.habits()),
            categoryID: try ledger.categories.id(for: item.category), note: item.note)
    }

    private func page(_ values: Fields, items: [Item], problem: Problem? = nil) throws -> Response {
        let controls = EntryControls(visit: visit, values: values)
        let title = whole.map { tr("Split \(visit.formats.money($0.amount))") } ?? tr("List")
        let sum = try items.prefix(Part.maximumCount).compactMap { try? part($0) }.reduce(0) {
            try $0.plus($1.amount.minorUnits)
        }
        return try Page(title: title, visit: visit, status: problem?.status ?? 200).response {
            try form(
                .class("entry-form list-form"),
                controls.formAttributes(action: visit.request.path, queue: whole == nil ? "list" : "split"),
                .set("data-whole", whole.map { String($0.amount.minorUnits) })
            ) {
                operationField()
                hidden("id", values["id"])
                hidden("guessed", values["guessed"])
                // Enter presses a form's first button.
                button(.name("step"), .value("add"), .flag("hidden")) { tr("Add item") }
                header {
                    Icon.close.link(to: "/", label: tr("Discard"))
                    h1 { title }
                    if whole == nil { div(.class("when")) { controls.date } }
                }
                ul(.class("items")) { for (place, item) in items.enumerated() { row(item, place: place) } }
                template { row(("", "", ""), place: 0) }
                p(.class("total")) {
                    span {
                        whole.map { tr("Left in \(ledger.categories[$0.categoryID]?.title ?? tr("the entry"))") }
                            ?? tr("Total")
                    }
                    span(.role("status")) {
                        visit.formats.money(Money(whole.map { $0.amount.minorUnits - sum } ?? sum, controls.currency))
                    }
                }
                try div(.class("sum")) {
                    try controls.amount(isRequired: false, only: whole?.amount.currency)
                    problemLine(problem)
                }
                div(.class("words")) {
                    if whole == nil { controls.merchant }
                    controls.note
                }
                try controls.categories()
                controls.keypad(withSums: false)
                div(.class("pair save")) {
                    button(.class("button quiet"), .name("step"), .value("add")) {
                        whole == nil ? tr("Add item") : tr("Add part")
                    }
                    button(.class("button")) { tr("Save all") }
                }
            }
        }
    }

    private func row(_ item: Item, place: Int) -> HTML {
        let category = try? ledger.categories.find(item.category)
        return li {
            hidden("item-amount", item.amount)
            hidden("item-category", item.category)
            hidden("item-note", item.note)
            span { [category.map { "\($0.emoji) \($0.title)" } ?? "", item.note].dotted }
            span(.class("amounts")) { (try? part(item)).map { visit.formats.money($0.amount) } ?? item.amount }
            button(.class("tool"), .name("remove"), .value(String(place)), .label(tr("Remove"))) { Icon.close.html }
        }
    }
}

extension ListScreen {
    fileprivate init(splitting visit: Visit) throws {
        self.init(visit: visit, whole: try visit.ledger.parts.whole(of: visit.ledger.entries.entry(visit.id)))
    }
}
