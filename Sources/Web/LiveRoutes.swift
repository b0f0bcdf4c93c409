import Core
import HTML
import HTTP
import Store
import Wording

/// What an open or installed app asks for besides its screens.
enum LiveRoutes {
    static let routes = [
        Route(.get, "/state") { .json(["state": JSON(try state($0))]) },
        Route(.get, "/offline") { visit in
            try Page(title: tr("Offline"), tab: .home, visit: visit).response {
                heading(tr("Out of reach"))
                emptyLine(tr("This screen needs the server. Home and + work without it."))
            }
        },
    ]

    /// Changes whenever a screen would.
    static func state(_ visit: Visit) throws -> String {
        // A source's trouble, and a round that brought nothing, are no change to the ledger.
        let rounds = try visit.ledger.sources.all().filter { $0.sort != .relay }.map { "\($0.due?.milliseconds ?? 0)" }
        return (["\(try visit.ledger.changes.latest())", "\(visit.ledger.today)", StaticFiles.version] + rounds).joined(
            separator: " ")
    }
}
