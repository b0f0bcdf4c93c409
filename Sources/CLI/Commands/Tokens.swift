import Core
import Entries
import Store
import Wording

extension Command {
    static let tokens = Command(
        name: "tokens", summary: "Give programs access, and revoke tokens and devices",
        usage: [
            "tokens", "tokens create NAME --scope full|capture|totals [--person NAME]",
            "tokens set NAME-OR-ID --person NAME", "tokens revoke NAME-OR-ID",
        ],
        options: [
            Option(
                "scope", "SCOPE", "full: everything; capture: only send bank messages; totals: only read the summary"),
            Option("person", "NAME", "Whose it is, so that its entries say who paid"),
        ],
        details: "A token is shown once. Programs send it as `Authorization: Bearer TOKEN`."
    ) { invocation in
        switch try invocation.action(among: ["list", "create", "set", "revoke"]) {
        case "create":
            let name = try invocation.expect("NAME", afterAction: true)[0]
            guard let scope = invocation["scope"].flatMap(Scope.init(rawValue:)) else {
                throw UsageError("Say what the token may do, with --scope full, capture or totals.")
            }
            let person = try invocation["person"].map(Person.name(from:)) ?? ""
            let token = try invocation.openLedger().devices.createToken(name: name, scope: scope, person: person)
            invocation.say(token, json: ["token": JSON(token), "name": JSON(name), "scope": JSON(scope.rawValue)])
        case "set":
            let wanted = try invocation.expect("NAME-OR-ID", afterAction: true)[0]
            guard let person = invocation["person"] else { throw UsageError("Say whose it is, as in --person Ada.") }
            try invocation.change {
                try $0.people.give(device: device(named: wanted, among: $0.ledger.devices.all()).id, to: person)
                return nil
            }
        case "revoke":
            let wanted = try invocation.expect("NAME-OR-ID", afterAction: true)[0]
            let ledger = try invocation.openLedger()
            let device = try device(named: wanted, among: ledger.devices.all())
            try ledger.devices.revoke(deviceID: device.id)
            invocation.say("Revoked \(device.name).", json: device.json)
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                let devices = try ledger.devices.all()
                let rows: [[Cell]] = devices.map { device in
                    let seen =
                        device.lastSeen.map { "last used \(Day($0, in: ledger.timeZone))" } ?? "not used yet"
                    return [
                        .figure(String(device.id)), Cell([device.name, device.person].dotted),
                        Cell(device.isBrowser ? "browser" : device.scope.rawValue), Cell(seen, .muted),
                    ]
                }
                invocation.show(
                    rows, orElse: "Nothing has access yet. Try `outlay pair`.", json: .array(devices.map(\.json)))
            }
        }
    }

    private static func device(named wanted: String, among devices: [Device]) throws -> Device {
        if let byID = devices.first(where: { String($0.id) == wanted }) { return byID }
        let named = devices.filter { $0.name.folded == wanted.folded }
        guard let device = named.first else {
            throw Problem("There is no token \(wanted.quoted). `outlay tokens` lists them.")
        }
        guard named.count == 1 else {
            throw Problem(
                "\(named.count) have that name. Give the id: \(named.map { String($0.id) }.listed(with: "or")).",
                reason: .ambiguous)
        }
        return device
    }
}
