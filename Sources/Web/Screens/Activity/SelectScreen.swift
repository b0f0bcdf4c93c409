import Core
import Entries
import HTML
import HTTP
import Intake
import Reports
import Store
import Wording

/// Ticks some of the entries that a filter finds, or all of them, to recategorise, tag or delete at once.
struct SelectScreen {
    static let address = "/select"
    static let routes = [
        Route(.get, address) { try SelectScreen(visit: $0).page(problem: nil) },
        Route(.post, address) { try SelectScreen(visit: $0).apply() },
    ]

    private static let shown = 300
    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func filter() throws -> Filter { try Filter({ visit.query[$0] }, in: ledger) }

    /// The entries that were selected in a log, if it is for those.
    private var given: [String]? { visit.query["only"]?.split(separator: " ").prefix(Self.shown).map(String.init) }

    private func apply() throws -> Response {
        try visit.submit(thenGoTo: given == nil ? visit.here : visit.back ?? "/") { change in
            let ids =
                try visit.form["all"] == nil || given != nil
                ? visit.form.all("id") : ledger.log.page(filter(), limit: nil).entries.map(\.id)
            switch visit.form["do"] {
            case "delete": try change.selection.delete(ids)
            case "tag": try change.selection.tag(ids, with: visit.form["tag"] ?? "")
            case _ where visit.form["category"].flatMap(Entry.Kind.init(rawValue:)) != nil:
                try change.selection.edit(ids, EntryEdit([.kind: visit.form["category"] ?? ""], notation: .typed))
            case _ where visit.form["category"] == "": throw Problem(tr("Choose the category to move them to."))
            default:
                try change.selection.edit(ids, EntryEdit([.category: visit.form["category"] ?? ""], notation: .typed))
            }
        } again: {
            try page(problem: $0)
        }
    }

    private func page(problem: Problem?) throws -> Response {
        let entries =
            try given?.map { try ledger.entries.entry($0) } ?? ledger.log.page(filter(), limit: Self.shown).entries
        let count = try given?.count ?? ledger.reports.totals(filter()).count
        let row = try EntryRow(visit: visit)
        let ticked = Set(visit.form.all("id").nonEmpty ?? given ?? [])
        return try Page(title: tr("Select"), visit: visit, status: problem?.status ?? 200).response {
            heading(tr("Select"), back: visit.back ?? "/activity")
            form(.class("select"), .post(to: visit.here), .flag("data-once")) {
                if given == nil {
                    label(.class("row")) {
                        input(.type("checkbox"), .name("all"), .flag("checked", visit.form["all"] != nil))
                        lines(
                            tr("All \(count)"), count > entries.count ? tr("The newest \(entries.count) are shown") : ""
                        )
                    }
                }
                for entry in entries {
                    label(.class("row")) {
                        input(
                            .type("checkbox"), .name("id"), .value(entry.id),
                            .flag("checked", ticked.contains(entry.id)))
                        row.preview(entry)
                    }
                }
                div(.class("actions")) {
                    problemLine(problem)
                    div(.class("field")) {
                        select(.name("category"), .label(tr("Category"))) {
                            Options(categories: ledger.categories.all.filter { !$0.isRetired }, none: tr("Move to…"))
                                .html(
                                    chosen: visit.form["category"])
                            optgroup(.set("label", tr("Count as"))) { Options.kinds.html(chosen: nil) }
                        }
                    }
                    button(.class("link"), .name("do"), .value("categorise")) { tr("Move") }
                    div(.class("field")) {
                        input(.name("tag"), .value(visit.form["tag"]), .label(tr("Tag to add")), .placeholder("#tag"))
                    }
                    button(.class("link"), .name("do"), .value("tag")) { tr("Tag") }
                    button(.class("tool"), .name("do"), .value("delete"), .label(tr("Delete"))) { Icon.bin.html }
                }
            }
        }
    }
}
