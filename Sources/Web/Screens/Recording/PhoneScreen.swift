import Core
import Foundation
import HTML
import HTTP
import Services
import Store
import Wording

/// Three steps to a phone that passes on its bank's notifications, ending in a test.
struct PhoneScreen {
    static let routes = [
        Route(.post, CaptureScreen.address) { try PhoneScreen(visit: $0).makeAddress() },
        Route(.get, "\(CaptureScreen.address)/heard") {
            .json(["heard": .bool(try PhoneScreen(visit: $0).isHeard() == true)])
        },
        Route(.get, "\(CaptureScreen.address)/no-signal") { try NoSignalScreen.page($0) },
        Route(.post, "\(CaptureScreen.address)/macro", access: .read) { visit in
            let macro = MacroDroid.macro(postingTo: visit.form["address"] ?? "")
            return Response(type: "application/octet-stream", body: macro.text.utf8).saved(as: "Outlay.macro")
        },
    ]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }
    private var way: CaptureScreen.Way { CaptureScreen.Way(of: visit) == .android ? .android : .iphone }
    private var isRelayed: Bool { visit.request.isAsked(for: "relay") }
    private var query: String { "?way=\(way)" + (isRelayed ? "&relay=1" : "") }
    /// Each browser has its own, so that a second phone starts at the first step.
    private var name: String { "\(way.title) capture (\(visit.deviceID))" }

    /// - Parameter address: One that was just made, and cannot be shown again.
    func page(address: String? = nil) throws -> Response {
        let isHeard = try isHeard()
        return try CaptureScreen.page(way, visit, problem: nil) {
            ol(.class("stages")) {
                stage(tr("Copy your address"), detail: addressDetail, isDone: isHeard != nil && address == nil) {
                    addressControls(address, isMade: isHeard != nil)
                }
                if way == .iphone { PhoneRecipes.iPhone } else { PhoneRecipes.android(address: address) }
                stage(way == .iphone ? tr("Run it once by hand") : tr("Test it"), detail: testDetail) {
                    if let isHeard { waitingLine(isHeard: isHeard) }
                }
            }
            if way == .iphone, !isRelayed {
                a(.class("link next"), .href("\(CaptureScreen.address)/no-signal")) {
                    tr("Next, if you like: cope with no signal ›")
                }
            }
        }
    }

    private func makeAddress() throws -> Response {
        guard isRelayed else {
            let token = try ledger.devices.createToken(name: name, scope: .capture, person: visit.device?.person ?? "")
            return try page(address: "\(visit.gate.publicAddress(ledger))\(CaptureAPI.address)?token=\(token)")
        }
        return try page(
            address: Relay(ledger, network: Network(variables: ledger.surroundings.variables)).open(named: name))
    }

    /// Nil until an address has been made.
    private func isHeard() throws -> Bool? {
        try isRelayed
            ? ledger.sources.all().last { $0.sort == .relay && $0.name == name }.map { $0.deliveredAt != nil }
            : ledger.devices.all().last { $0.scope == .capture && $0.name == name }.map { $0.deliveredAt != nil }
    }

    private var addressDetail: String {
        guard isRelayed else { return tr("It can add payments, and nothing else.") }
        let host = URL(string: ledger.settings[.relayURL])?.host() ?? ""
        return tr(
            """
            Your messages will wait at \(host) for up to \(Relay.hoursKept) hours, unencrypted. Whoever runs it, and \
            anyone who learns the address, can read them, one-time codes too.
            """)
    }

    private var testDetail: String {
        let how = way == .iphone ? tr("Choose Always Allow.") : tr("In the macro's menu, choose Test actions.")
        return tr("\(how) Nothing is booked.\(isRelayed ? tr(" It can take a minute.") : "")")
    }

    @HTMLBuilder
    private func addressControls(_ address: String?, isMade: Bool) -> HTML {
        if let address {
            div(.flag("data-once")) { copyable(address, label: tr("your address")) }
        } else {
            form(.post(to: CaptureScreen.address + query)) {
                button(.class(isMade ? "link" : "button")) { isMade ? tr("Make another") : tr("Make my address") }
            }
        }
        if !isRelayed, let warning = reachWarning {
            p(.class("aside attention")) {
                "\(warning) "
                a(.href("\(way.address)&relay=1")) { tr("Use a relay") }
            }
        }
    }

    private var reachWarning: String? {
        if visit.gate.isOutOfPhonesReach(ledger) {
            return tr("A phone cannot reach this Outlay. Start it with --lan or --url.")
        }
        return visit.gate.isOnlyAtHome(ledger)
            ? tr("This address works only at home, so payments made elsewhere are lost.") : nil
    }

    private func waitingLine(isHeard: Bool) -> HTML {
        p(
            .class("listening", isHeard ? "heard" : nil), .role("status"),
            .set("data-listens", "\(CaptureScreen.address)/heard\(query)")
        ) {
            span { tr("Waiting for your phone…") }
            span { tr("It works. Payments will now record themselves.") }
        }
    }
}

/// One of some numbered steps.
func stage(_ title: String, detail: String, isDone: Bool = false, @HTMLBuilder content: () -> HTML) -> HTML {
    li(.class(isDone ? "done" : nil)) {
        strong { title }
        small { detail }
        content()
    }
}
