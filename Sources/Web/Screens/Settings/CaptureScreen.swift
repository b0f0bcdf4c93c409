import Core
import HTML
import HTTP
import Intake
import Store
import Wording

/// Walks the user through making their phone send its bank's messages here.
struct CaptureScreen {
    private enum Phone: String, CaseIterable {
        case iphone, android

        var title: String { self == .iphone ? "iPhone" : "Android" }
    }

    static let address = "/settings/capture"

    static let routes = [
        Route(.get, address) { try CaptureScreen(visit: $0).page(token: nil) },
        Route(.post, address) { visit in
            let screen = CaptureScreen(visit: visit)
            return try screen.page(
                token: visit.ledger.devices.createToken(name: "\(screen.phone.title) capture", scope: .capture))
        },
        Route(.post, "\(address)/words") { visit in
            try visit.submit(thenGoTo: address) { try SettingsScreen.save([.keepMessages], from: visit, in: $0) }
        },
    ]

    static func status(_ visit: Visit) -> String {
        guard let last = visit.ledger.captures.last else { return "No message has arrived yet" }
        let zone = visit.ledger.timeZone
        return "Last message: \(visit.formats.day(Day(last, in: zone))), \(TimeOfDay(last, in: zone))"
    }

    let visit: Visit

    private var phone: Phone {
        visit.query["phone"].flatMap(Phone.init(rawValue:))
            ?? (visit.request.headers["user-agent"]?.contains("Android") == true ? .android : .iphone)
    }

    private func page(token: String?) throws -> Response {
        let endpoint = visit.gate.publicAddress(visit.ledger) + "/api/v1/capture"
        return try SettingsScreen.subpage("Automatic capture", visit) {
            p(.class("aside")) {
                "Your phone passes on each payment's notification, and Outlay records it. \(Self.status(visit))."
            }
            nav(.class("segments"), .label("Phone")) {
                for choice in Phone.allCases {
                    a(.href("\(Self.address)?phone=\(choice)"), .current(choice == phone)) { span { choice.title } }
                }
            }
            steps {
                li { tokenStep(token) }
                if phone == .iphone { iPhoneSteps(endpoint) } else { androidSteps(endpoint) }
                if visit.ledger.settings.recordsPlaces {
                    li {
                        phone == .iphone
                            ? "For places, add Get Current Location first, and give the Dictionary its "
                            : "For places, in Tasker or MacroDroid, send the phone's "
                        keys("latitude", "longitude")
                        " too."
                    }
                }
                li { "Pay for something, then look at Home. What Outlay is unsure of waits in the Inbox." }
            }
            if visit.gate.isOutOfPhonesReach(visit.ledger) {
                p(.class("aside")) {
                    "A phone cannot reach that address. Start Outlay with --lan or --url, then come back."
                }
            }
            linkRow(
                "Patterns", detail: "Your own ways to read a message. Most people need none", to: PatternsScreen.address
            )
            if visit.ledger.captures.last != nil { keeping }
        }
    }

    private var keeping: HTML {
        form(.class("stack"), .post(to: "\(Self.address)/words")) {
            Options([("90", "For 90 days"), ("30", "For 30 days"), ("7", "For 7 days"), ("0", "Not at all")]).field(
                "Keep a message's words", name: Setting.keepMessages.rawValue,
                chosen: visit.ledger.settings[.keepMessages],
                hint: "With codes hidden, to show on its entry and to learn from.")
            button(.class("button quiet")) { "Save" }
        }
    }

    @HTMLBuilder
    private func tokenStep(_ token: String?) -> HTML {
        if let token {
            span(.flag("data-once")) { "This is your token. It is shown only now." }
            copyable("Bearer \(token)", label: "the token")
        } else {
            "Make a token. It can send messages, and do nothing else."
            form(.class("stack"), .post(to: "\(Self.address)?phone=\(phone)")) {
                button(.class("button")) { "Make a token" }
            }
        }
    }

    @HTMLBuilder
    private func iPhoneSteps(_ endpoint: String) -> HTML {
        li {
            """
            In Shortcuts, make an automation that runs immediately. On iOS 27 use the Notification trigger, for your \
            bank's app. On iOS 17 to 26 use Wallet (or Transaction) for card taps, or Message for an SMS.
            """
        }
        li {
            "Add Format Date, for the current date, with the custom format:"
            copyable("yyyy-MM-dd'T'HH:mm:ssZZZZZ", label: "the date format")
        }
        li {
            "Add a Dictionary of Text items. Set "
            keys("at")
            " to the formatted date. For a notification or an SMS add "
            keys("app", "title", "text")
            "; for Wallet, "
            keys("merchant", "name", "amount")
            ". Take them from the trigger on iOS 27, and from Shortcut Input before it."
        }
        li {
            """
            Add Append to Text File: the Dictionary, to outlay.txt, on a new line. Now it is safe, even with no \
            signal.
            """
        }
        li {
            """
            Add Get Contents of URL. Method POST; a header Authorization, with your token; request body File, the \
            appended file; URL:
            """
            copyable(endpoint, label: "the address")
        }
        li {
            "Add Get Dictionary Value for "
            keys("status")
            """
            . If it has any value, Delete the appended file. With no signal the shortcut stops before this, and the \
            next payment sends both.
            """
        }
        li {
            "If you like, Show Notification with the reply's "
            keys("message")
            "."
        }
    }

    @HTMLBuilder
    private func androidSteps(_ endpoint: String) -> HTML {
        li {
            """
            Install a forwarder that retries: NotificationForwarder for your bank's app, or Incoming SMS to URL \
            Forwarder for texts. SmsForwarder, MacroDroid, Tasker and Home Assistant work too.
            """
        }
        li {
            "Choose your bank's app or sender, keep the usual payload, and POST to:"
            copyable(endpoint, label: "the address")
        }
        li {
            """
            Add a header Authorization, with your token. Where the app asks for a Bearer token, leave out the word \
            Bearer.
            """
        }
        li {
            """
            Exempt the forwarder from battery saving. If messages arrive as “content hidden”, turn off Enhanced \
            notifications.
            """
        }
    }

    private func keys(_ names: String...) -> HTML { code { names.joined(separator: ", ") } }
}
