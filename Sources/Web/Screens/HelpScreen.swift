import HTML
import HTTP
import Wording

enum HelpScreen {
    static let address = "/help"

    static let routes = [
        Route(.get, address) { visit in
            try SettingsScreen.subpage(tr("Help"), visit) {
                for (title, text) in topics {
                    h2(.class("part")) { title }
                    p { text }
                }
            }
        }
    ]

    private static var topics: KeyValuePairs<String, String> {
        [
            tr("Add"):
                tr(
                    "Tap +, type the amount, Save. The list button totals a bill or a basket, and the microphone takes words."
                ),
            tr("Change"): tr(
                "Tap an entry to edit it, split it, or make it a refund or a transfer. Swipe it left to delete it."),
            tr("Let it fill itself"):
                tr(
                    "Settings → Record by itself takes payments from your phone, mail or bank. Doubtful ones wait in the Inbox."
                ),
            tr("Install"): tr(
                "On an iPhone: Share, then Add to Home Screen. On Android: the browser's menu, then Install."),
            tr("With no signal"):
                tr("Home and Add still open. What you do shows as waiting, and is sent when Outlay is in reach again."),
            tr("Keys"): tr(
                "A adds, / searches, Enter saves and Escape closes. In a log, arrows choose, Shift selects a range and C categorises."
            ),
        ]
    }
}
