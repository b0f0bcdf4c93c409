import Core
import HTML
import HTTP
import Phrases
import Store
import Wording

/// What has access to the ledger, and how to let another device in.
struct DevicesScreen {
    static let address = "/settings/devices"

    static let routes = [
        Route(.get, address) { try DevicesScreen(visit: $0).list() },
        Route(.post, "\(address)/pair") { try DevicesScreen(visit: $0).showCode() },
        Route(.post, "\(address)/name") { try DevicesScreen(visit: $0).rename() },
        Route(.post, "\(address)/{id}/revoke") { try DevicesScreen(visit: $0).revoke() },
    ]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func list(problem: Problem? = nil) throws -> Response {
        try SettingsScreen.subpage(tr("Devices"), visit, problem: problem) {
            for device in try ledger.devices.all() { row(device) }
            linkRow(tr("People"), detail: tr("Say whose each device is"), to: PeopleScreen.address)
            form(.class("stack"), .post(to: "\(Self.address)/pair")) {
                button(.class("button")) { tr("Pair another device") }
            }
            form(.class("stack apart"), .post(to: "\(Self.address)/name")) {
                textField(
                    tr("This device's name"), name: "name", value: visit.form["name"] ?? visit.device?.name,
                    .flag("required"))
                button(.class("button quiet")) { tr("Rename") }
            }
        }
    }

    private func row(_ device: Device) -> HTML {
        let isThis = device.id == visit.device?.id
        let seen = device.lastSeen.map { tr("Last used: \(visit.formats.day(Day($0, in: ledger.timeZone)))") }
        let detail = [
            device.person, device.isBrowser ? "" : tr("Token: \(device.scope)"),
            isThis ? tr("This device") : seen ?? tr("Not used yet"),
        ]
        let action = device.isBrowser ? tr("Sign out") : tr("Revoke")
        return div(.class("row")) {
            lines(device.name, detail.dotted)
            actionButton(action, to: "\(Self.address)/\(device.id)/revoke", label: "\(action) \(device.name)")
        }
    }

    private func showCode() throws -> Response {
        let code = try ledger.pairing.createCode()
        let address = visit.gate.publicAddress(ledger)

        return try SettingsScreen.subpage(tr("Pair another device"), visit, back: Self.address) {
            div(.class("pairing")) {
                picture(of: code.link(at: address))
                p(.class("code")) { code.text }
                p(.class("muted")) {
                    tr(
                        """
                        Scan this, or open \(address) and type the code. It works once, for \(PairingCode.minutesValid) \
                        minutes.
                        """)
                }
                if visit.gate.isOutOfPhonesReach(ledger) {
                    p(.class("muted")) { tr("A phone can reach Outlay only if you start it with --lan or --url.") }
                }
            }
        }
    }

    private func picture(of link: String) -> HTML {
        guard let rows = QRCode(link, margin: 4)?.rows else { return .empty }
        let squares = rows.enumerated().flatMap { y, row in row.indices.filter { row[$0] }.map { "M\($0) \(y)h1v1h-1z" }
        }
        return svg(
            .set("viewBox", "0 0 \(rows.count) \(rows.count)"), .role("img"), .label(tr("QR code of the pairing link"))
        ) {
            path(.set("d", squares.joined()))
        }
    }

    private func rename() throws -> Response {
        do {
            try ledger.devices.rename(deviceID: visit.deviceID, to: visit.form["name"] ?? "")
            return .redirect(to: Self.address)
        } catch let problem as Problem {
            return try list(problem: problem)
        }
    }

    private func revoke() throws -> Response {
        guard let id = Int(visit.id) else { throw Refusal.noSuchPage }
        try ledger.devices.revoke(deviceID: id)
        guard id == visit.device?.id else { return .redirect(to: Self.address) }
        return Response.redirect(to: "/pair").with("Set-Cookie", visit.gate.cookie(holding: nil, for: ledger))
    }
}
