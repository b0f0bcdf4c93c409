import Core
import Entries
import HTML
import HTTP
import Intake
import Store
import Wording

/// How Outlay knows of an entry, with the ways to say that it is wrong.
struct EntryReports {
    static let routes = [
        Route(.post, "/entries/{id}/unmerge") { visit in
            try visit.submit(thenGoTo: visit.address(ofEntry: visit.id)) { try $0.merging.unmerge(visit.id) }
        },
        Route(.post, "/entries/{id}/not-a-payment") { visit in
            try visit.submit(thenGoTo: visit.back ?? "/") { try $0.editing.deleteAsNoPayment(visit.id) }
        },
    ]

    let visit: Visit
    let entry: Entry
    private var ledger: Ledger { visit.ledger }
    private var formats: Formats { visit.formats }

    /// An entry that was only typed needs no explaining.
    func html(of sides: [Entry]) throws -> HTML {
        let sightings = try sides.flatMap(ledger.sightings.counted(of:))
        guard sightings.contains(where: { $0.way != .typed }) || sightings.count > 1 else { return .empty }
        let own = try ledger.sightings.counted(of: entry)
        return try section(.class("reports")) {
            h2(.class("part")) { tr("How Outlay knows") }
            ul { for sighting in sightings { report(sighting) } }
            try div(.class("tools")) {
                if try ledger.merging.canUnmerge(entry) {
                    actionButton(tr("Take the last one out"), to: visit.address(ofEntry: entry.id, "/unmerge"))
                }
                if own.contains(where: { $0.way == .message || $0.way == .statement }) {
                    actionButton(
                        tr("Not a payment"), to: visit.address(ofEntry: entry.id, "/not-a-payment"), class: "link muted"
                    )
                }
            }
        }
    }

    private func report(_ sighting: Sighting) -> HTML {
        let said = sighting.entry
        let icon: Icon =
            if sighting.way.isMessage {
                .bell
            } else if sighting.way.isRow || sighting.way == .receipt { .paper } else if sighting.way == .bill {
                .calendar
            } else {
                .pencil
            }
        let moment = [formats.day(sighting.bookedDay), said.time?.description].compactMap(\.self).joined(separator: " ")
        return li {
            icon.html
            span {
                "\(ledger.words.describe(sighting)), \(formats.money(said.amount))"
                small(.set("dir", "auto")) {
                    [moment, (sighting.words.nonEmpty ?? said.descriptor).oneLine.shortened(to: 200)].dotted
                }
            }
        }
    }
}
