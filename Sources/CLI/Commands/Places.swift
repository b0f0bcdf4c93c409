import Core
import Entries
import Reports

extension Command {
    static let places = Command(
        name: "places", summary: "Show where money was spent, or forget every place",
        usage: ["places", "places forget"],
        details: """
            Positions are recorded only after `outlay config set places on`. Their addresses come from Nominatim
            (© OpenStreetMap contributors), under its policy: https://operations.osmfoundation.org/policies/nominatim/
            """
    ) { invocation in
        let action = try invocation.action(among: ["list", "forget"])
        try invocation.expect(afterAction: true)
        guard action == "list" else {
            return try invocation.change { change in
                try change.places.forgetAll()
                return nil
            }
        }
        try invocation.read { ledger in
            let report = try ledger.reports.report(Filter(), by: .town)
            invocation.say(report.text(by: .town, in: ledger, inColour: invocation.usesColour), json: report.json)
        }
    }
}
