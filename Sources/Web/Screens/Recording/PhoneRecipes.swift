import Core
import HTML
import Wording

/// What to build on each sort of phone.
enum PhoneRecipes {
    static var notificationFields: KeyValuePairs<String, String> {
        [
            "app": tr("App"), "title": tr("Title"), "subtitle": tr("Subtitle"), "text": tr("Body"),
            "at": tr("Date, as ISO 8601"),
        ]
    }

    static var iPhone: HTML {
        stage(tr("Make one automation in Shortcuts"), detail: tr("On your bank's notification, run at once:")) {
            action(
                tr("Get contents of"), tr("your address"),
                settings: [tr("Method"): "POST", tr("Request Body"): "JSON"],
                fields: notificationFields)
            a(.class("link"), .href("shortcuts://")) { tr("Open Shortcuts") }
            details(.class("more-options"), .set("data-key", "older")) {
                summary(.class("link")) { tr("Before iOS 27") }
                small { tr("Use the Wallet trigger, with these fields from Shortcut Input, all as Text:") }
                action(
                    tr("Get contents of"), tr("your address"),
                    fields: [
                        "merchant": tr("Merchant"), "name": tr("Name"), "amount": tr("Amount"),
                        "at": tr("Current Date, as ISO 8601"),
                    ])
                small { tr("For an SMS use the Message trigger, with its sender as app and its content as text.") }
            }
        }
    }

    /// - Parameter address: Nil once it can no longer be shown.
    static func android(address: String?) -> HTML {
        stage(
            tr("Import a macro into MacroDroid"),
            detail: tr("Open the file there, and add your bank's app to its trigger.")
        ) {
            if let address {
                form(.post(to: "\(CaptureScreen.address)/macro")) {
                    hidden("address", address)
                    button(.class("button")) { tr("Download the macro") }
                }
            }
            details(.class("more-options"), .set("data-key", "forwarders")) {
                summary(.class("link")) { tr("With another app") }
                steps {
                    li {
                        tr(
                            "Install NotificationForwarder, or Incoming SMS to URL Forwarder. They retry for some hours."
                        )
                    }
                    li { tr("First choose only your bank's app or sender. Until you do, every notification is sent.") }
                    li { tr("Then have it POST its usual payload to your address.") }
                    li {
                        tr(
                            "Exempt it from battery saving. If messages say “content hidden”, turn off Enhanced notifications."
                        )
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
