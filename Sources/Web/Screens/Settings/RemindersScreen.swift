import Core
import HTML
import HTTP
import Plans
import Services
import Store

/// Which reminders there are, and where on the phone they go.
enum RemindersScreen {
    static let address = "/settings/reminders"
    private static let kinds: [Setting] = [.remindBills, .remindBudgets, .remindQuiet]
    static let routes = SettingsScreen.routes(at: address, saving: kinds + [.ntfyURL], secret: .ntfyToken, page: page)

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        try SettingsScreen.subpage("Reminders", visit, problem: problem) {
            try SettingsScreen.jobsLine([.remind], visit)
            try form(.class("stack"), .post(to: address)) {
                div { for kind in kinds { SettingsScreen.toggle(kind, visit) } }
                p(.class("aside")) {
                    """
                    They show on Plan. To get them on your phone too, subscribe to a topic in the ntfy app. Anyone who \
                    knows its name can read it, so make it hard to guess.
                    """
                }
                SettingsScreen.addressField(.ntfyURL, visit)
                try SettingsScreen.secretField(
                    "Access token", .ntfyToken, otherwise: "Only a protected topic needs one.", visit)
                button(.class("button")) { "Save" }
            }
        }
    }
}
