import Assets
import Core
import HTML
import HTTP
import Store

/// Totals on the phone's home screen, and Siri.
enum WidgetScreen {
    static let address = "/settings/widget"

    static let routes = [
        Route(.get, address) { try page($0, token: nil) },
        Route(.post, address) { try page($0, token: $0.ledger.devices.createToken(name: "Widget", scope: .totals)) },
    ]

    private static func page(_ visit: Visit, token: String?) throws -> Response {
        let server = visit.gate.publicAddress(visit.ledger)
        return try SettingsScreen.subpage("Widget", visit) {
            p(.class("aside"), .flag("data-once", token != nil)) {
                "It shows today, this week and this month. Its token can read those totals, and nothing else."
            }
            if let token {
                h2(.class("part")) { "iPhone" }
                steps {
                    li {
                        """
                        Install Scriptable, and paste this into a new script. It holds your token, and is shown only \
                        now.
                        """
                        copyable(script(server: server, token: token), label: "the script")
                    }
                    li { "Add a Scriptable widget to your home screen, and choose that script." }
                }
                h2(.class("part")) { "Android" }
                steps {
                    li {
                        "In HTTP Shortcuts, Tasker or a like app, GET this address:"
                        copyable("\(server)/api/v1/summary", label: "the address")
                    }
                    li {
                        "Add a header Authorization, with:"
                        copyable("Bearer \(token)", label: "the token")
                    }
                    li { "Put the reply's “message” in the app's widget, and have it run every half hour." }
                }
            } else {
                form(.class("stack"), .post(to: address)) { button(.class("button")) { "Set up a widget" } }
            }
        }
    }

    private static func script(server: String, token: String) -> String {
        let access: JSON = ["address": JSON(server), "token": JSON(token)]
        return Asset.named("widget/scriptable.js")?.text.replacing(#"{ address: "", token: "" }"#, with: access.text)
            ?? ""
    }
}
