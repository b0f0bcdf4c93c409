import HTML
import HTTP
import Services
import Wording

/// What works and what does not.
enum CheckupScreen {
    static let address = "/settings/checkup"
    static let routes = [Route(.get, address, page)]

    @Sendable
    private static func page(_ visit: Visit) throws -> Response {
        let reached = "\(visit.gate.isSecure ? "https" : "http")://\(visit.request.headers["host"] ?? "localhost")"
        let found = try Checkup(visit.ledger).lines(reachedAt: reached)
        let parts: KeyValuePairs<Checkup.State, String> = [
            .broken: tr("Needs mending"), .off: tr("Not set up"), .works: tr("Working"),
        ]
        let icons: [Checkup.State: Icon] = [.broken: .close, .works: .tick]
        return try SettingsScreen.subpage(tr("Check-up"), visit) {
            for (state, title) in parts where found.contains(where: { $0.state == state }) {
                h2(.class("part")) { title }
                for line in found where line.state == state {
                    div(.class("row checked \(state.rawValue)")) {
                        iconTile(icons[state] ?? .dash)
                        lines(line.title, line.detail)
                    }
                }
            }
        }
    }
}
