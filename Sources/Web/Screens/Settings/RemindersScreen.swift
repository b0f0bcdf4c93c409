import Core
import Foundation
import HTML
import HTTP
import Services
import Store
import Wording

/// Which reminders there are, and where on the phone they go.
enum RemindersScreen {
    static let address = "/settings/reminders"
    private static let kinds: [Setting] = [.remindBills, .remindBudgets, .remindQuiet, .remindInbox]

    static let routes =
        SettingsScreen.routes(at: address, saving: kinds + [.ntfyURL], secret: .ntfyToken, page: page) + [
            Route(.post, "\(address)/push") { visit in
                guard let device = visit.device else { throw Refusal.notSignedIn }
                let push = WebPush(of: visit.ledger)
                if let subscription = visit.form["subscription"] {
                    try push.subscribe(
                        device, with: JSON(parsing: Data(subscription.utf8)),
                        at: visit.gate.publicAddress(visit.ledger), in: visit.ledger)
                } else {
                    try push.unsubscribe(device, in: visit.ledger)
                }
                return .redirect(to: address)
            }
        ]

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        try SettingsScreen.subpage(tr("Reminders"), visit, problem: problem) {
            try SettingsScreen.jobsLine([.remind, .push], visit)
            try pushForm(visit)
            try form(.class("stack"), .post(to: address)) {
                div { for kind in kinds { SettingsScreen.toggle(kind, visit) } }
                try details(
                    .class("more-options"), .flag("open", problem != nil || !visit.ledger.settings[.ntfyURL].isEmpty)
                ) {
                    summary(.class("link")) { tr("Through the ntfy app") }
                    p(.class("aside")) { tr("Anyone who knows a topic's name can read it, so make it hard to guess.") }
                    try div(.class("stack")) {
                        SettingsScreen.addressField(.ntfyURL, visit)
                        try SettingsScreen.secretField(
                            tr("Access token"), .ntfyToken, otherwise: tr("Only a protected topic needs one."), visit)
                    }
                }
                button(.class("button quiet")) { tr("Save") }
            }
        }
    }

    private static func pushForm(_ visit: Visit) throws -> HTML {
        try form(.class("stack"), .post(to: "\(address)/push")) {
            if visit.device?.takesPush == true {
                div(.class("banner")) {
                    span { tr("They reach this device as notifications") }
                    button(.class("link")) { tr("Stop") }
                }
            } else {
                p(.class("aside")) { tr("They show on Plan. For notifications, install Outlay from an HTTPS address.") }
                button(.class("button"), .type("button"), .set("data-push", try WebPush(of: visit.ledger).publicKey()))
                {
                    tr("Notify this device")
                }
            }
        }
    }
}
