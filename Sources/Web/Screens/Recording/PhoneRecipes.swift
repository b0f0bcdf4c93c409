import Core
import HTML

/// What to build on each sort of phone.
enum PhoneRecipes {
    static let notificationFields: KeyValuePairs = [
        "app": "App", "title": "Title", "subtitle": "Subtitle", "text": "Body", "at": "Date, as ISO 8601",
    ]

    static var iPhone: HTML {
        stage("Make one automation in Shortcuts", detail: "On your bank's notification, run at once:") {
            action(
                "Get contents of", "your address", settings: ["Method": "POST", "Request Body": "JSON"],
                fields: notificationFields)
            a(.class("link"), .href("shortcuts://")) { "Open Shortcuts" }
            details(.class("more-options"), .set("data-key", "older")) {
                summary(.class("link")) { "Before iOS 27" }
                small { "Use the Wallet trigger, with these fields from Shortcut Input, all as Text:" }
                action(
                    "Get contents of", "your address",
                    fields: [
                        "merchant": "Merchant", "name": "Name", "amount": "Amount", "at": "Current Date, as ISO 8601",
                    ])
                small { "For an SMS use the Message trigger, with its sender as app and its content as text." }
            }
        }
    }

    /// - Parameter address: Nil once it can no longer be shown.
    static func android(address: String?) -> HTML {
        stage("Import a macro into MacroDroid", detail: "Open the file there, and add your bank's app to its trigger.")
        {
            if let address {
                form(.post(to: "\(CaptureScreen.address)/macro")) {
                    hidden("address", address)
                    button(.class("button")) { "Download the macro" }
                }
            }
            details(.class("more-options"), .set("data-key", "forwarders")) {
                summary(.class("link")) { "With another app" }
                steps {
                    li { "Install NotificationForwarder, or Incoming SMS to URL Forwarder. They retry for some hours." }
                    li { "First choose only your bank's app or sender. Until you do, every notification is sent." }
                    li { "Then have it POST its usual payload to your address." }
                    li {
                        "Exempt it from battery saving. If messages say “content hidden”, turn off Enhanced notifications."
                    }
                }
            }
        }
    }

    /// An action as Shortcuts draws it.
    ///
    /// - Parameter fields: Each with the variable that fills it.
    static func action(
        _ name: String, _ variable: String, settings: KeyValuePairs<String, String> = [:],
        fields: KeyValuePairs<String, String> = [:]
    ) -> HTML {
        div(.class("action")) {
            p {
                strong { name }
                span(.class("variable")) { variable }
            }
            for (setting, value) in settings {
                p {
                    setting
                    span { value }
                }
            }
            for (field, value) in fields {
                p {
                    field
                    span(.class("variable")) { value }
                }
            }
        }
    }
}
