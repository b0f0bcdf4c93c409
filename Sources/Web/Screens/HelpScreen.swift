import HTML
import HTTP

enum HelpScreen {
    static let address = "/help"

    static let routes = [
        Route(.get, address) { visit in
            try SettingsScreen.subpage("Help", visit) {
                for (title, text) in topics {
                    h2(.class("part")) { title }
                    p { text }
                }
            }
        }
    ]

    private static let topics: KeyValuePairs = [
        "Add":
            "Tap +, type the amount, Save. The list button totals a bill or a basket, and the microphone takes words.",
        "Change": "Tap an entry to edit it, split it, or make it a refund or a transfer. Swipe it left to delete it.",
        "Let it fill itself":
            "Settings → Record by itself takes payments from your phone, mail or bank. Doubtful ones wait in the Inbox.",
        "Install": "On an iPhone: Share, then Add to Home Screen. On Android: the browser's menu, then Install.",
        "With no signal":
            "Home and Add still open. What you do shows as waiting, and is sent when Outlay is in reach again.",
        "Keys": "A adds, / searches, Enter saves and Escape closes.",
    ]
}
