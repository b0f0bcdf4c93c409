import Assets
import Core
import HTML
import HTTP
import Store
import Wording

/// Totals on the phone's home screen, and Siri.
enum WidgetScreen {
    static let address = "/settings/widget"

    static let routes = [
        Route(.get, address) { try page($0, token: nil) },
        Route(.post, address) { try page($0, token: $0.ledger.devices.createToken(name: "Widget", scope: .totals)) },
    ]

    private static func page(_ visit: Visit, token: String?) throws -> Response {
        let server = visit.gate.publicAddress(visit.ledger)
        return try SettingsScreen.subpage(tr("Widget"), visit) {
            p(.class("aside"), .flag("data-once", token != nil)) {
                tr("It shows today, this week and this month. Its token can read those totals, and nothing else.")
            }
            if let token {
                h2(.class("part")) { "iPhone" }
                steps {
                    li {
                        tr(
                            """
                            Install Scriptable, and paste this into a new script. It holds your token, and is shown only \
                            now.
                            """)
                        copyable(script(server: server, token: token), label: tr("the script"))
                    }
                    li { tr("Add a Scriptable widget to your home screen, and choose that script.") }
                }
                h2(.class("part")) { "Android" }
                steps {
                    li {
                        tr("In HTTP Shortcuts, Tasker or a like app, GET this address:")
                        copyable("\(server)/api/v1/summary", label: tr("the address"))
                    }
                    li {
                        tr("Add a header Authorization, with:")
                        copyable("Bearer \(token)", label: tr("the token"))
                    }
                    li { tr("Put the reply's “message” in the app's widget, and have it run every half hour.") }
                }
            } else {
                form(.class("stack"), .post(to: address)) { button(.class("button")) { tr("Set up a widget") } }
            }
        }
    }

    private static func script(server: String, token: String) -> String {
        let access: JSON = ["address": JSON(server), "token": JSON(token)]
        return Asset.named("widget/scriptable.js")?.text.replacing(#"{ address: "", token: "" }"#, with: access.text)
            ?? ""
    }
}
