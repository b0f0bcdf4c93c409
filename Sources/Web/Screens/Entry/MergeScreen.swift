import Core
import Entries
import HTML
import HTTP
import Intake
import Store
import Wording

/// Chooses the entry that one is the same payment as.
struct MergeScreen {
    static let routes = [
        Route(.get, "/entries/{id}/merge") { try MergeScreen($0).page(problem: nil) },
        Route(.post, "/entries/{id}/merge") { visit in
            let kept = visit.form["into"] ?? ""
            return try visit.submit(thenGoTo: visit.address(ofEntry: kept)) {
                try $0.merging.merge(visit.id, into: kept)
            } again: {
                try MergeScreen(visit).page(problem: $0)
            }
        },
    ]

    private let visit: Visit
    private let entry: Entry
    private var ledger: Ledger { visit.ledger }

    private init(_ visit: Visit) throws {
        self.visit = visit
        entry = try visit.ledger.entries.entry(visit.id)
    }

    private func page(problem: Problem?) throws -> Response {
        let row = try EntryRow(visit: visit)
        let twins = try ledger.merging.possibleTwins(of: entry)
        let page = Page(title: tr("Merge"), visit: visit, status: problem?.status ?? 200)
        return try page.subpage(back: visit.address(ofEntry: entry.id), problem: problem) {
            HTML {
                row.preview(entry)
                h2(.class("part")) { tr("Is the same payment as") }
                form(.class("choices"), .post(to: visit.address(ofEntry: entry.id, "/merge"))) {
                    for twin in twins { button(.name("into"), .value(twin.id)) { row.preview(twin) } }
                }
                if twins.isEmpty {
                    emptyLine(tr("There is no other entry within a week of it."))
                } else {
                    p(.class("aside")) {
                        tr("The one that you choose keeps its amount and day, and gains what it lacks.")
                    }
                }
            }
        }
    }
}
