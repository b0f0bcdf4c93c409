import Core
import Entries
import Intake
import Reports
import Wording

extension Command {
    static let show = Command(
        name: "show", summary: "Show an entry, and how Outlay knows of it", usage: ["show ID"],
        details: "The start of an id is enough. The id of an entry that was merged leads to the one that stayed."
    ) { invocation in
        let id = try invocation.expect("ID")[0]
        try invocation.read { ledger in
            let entry = try ledger.entries.entry(startingWith: id)
            let rows: [[Cell]] = try ledger.sightings.counted(of: entry).map { sighting in
                [
                    Cell(ledger.formats.date(sighting.entry.day), .muted),
                    Cell(ledger.words.describe(sighting)),
                    .figure(ledger.formats.money(sighting.entry.amount)),
                    Cell((sighting.words.nonEmpty ?? sighting.entry.descriptor).oneLine.shortened(to: 70), .muted),
                ]
            }
            let account =
                try ledger.entries.sides(of: entry).map { ledger.log.route(from: $0.leaving, to: $0.arriving).text }
                ?? ledger.accounts[entry.accountID]?
                .name
                ?? ""
            let lines = [try ledger.sentence(entry), account, Table(rows).text(inColour: invocation.usesColour)]
            try invocation.say(
                lines.filter { !$0.isEmpty }.joined(separator: "\n"), json: try ledger.sightings.json(showing: entry))
        }
    }

    static let unmerge = Command(
        name: "unmerge", summary: "Take the latest report out of an entry, as an entry of its own",
        usage: ["unmerge ID"], details: "`outlay show ID` lists the reports."
    ) { invocation in
        let id = try invocation.expect("ID")[0]
        try invocation.changeEntry(verb: "Took out") {
            try $0.merging.unmerge($0.ledger.entries.entry(startingWith: id).id)
        }
    }
}
