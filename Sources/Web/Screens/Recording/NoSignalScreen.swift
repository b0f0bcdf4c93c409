import Core
import HTML
import HTTP

/// The iPhone's second stage: a shortcut that writes each payment down before it sends it.
enum NoSignalScreen {
    static func page(_ visit: Visit) throws -> Response {
        try SettingsScreen.subpage("Cope with no signal", visit, back: CaptureScreen.Way.iphone.address) {
            p(.class("aside")) { "With no signal the shortcut stops. With these actions, the next payment sends both." }
            ol(.class("stages")) {
                stage("Write it down first", detail: "Put these before the action that you have.") {
                    PhoneRecipes.action("Dictionary of", "Text items", fields: PhoneRecipes.notificationFields)
                    PhoneRecipes.action(
                        "Append", "Dictionary", settings: ["To file": "outlay.txt", "Make New Line": "On"])
                }
                stage("Send the whole file", detail: "Change the action that you have.") {
                    PhoneRecipes.action(
                        "Get contents of", "your address", settings: ["Request Body": "File"],
                        fields: ["File": "Appended File"])
                }
                stage("Delete it once Outlay has it", detail: "A refusal has no value for kept, so the file stays.") {
                    PhoneRecipes.action("Get dictionary value for", "kept")
                    PhoneRecipes.action("If it has any value, delete", "Appended File")
                }
                stage("Run it once by hand", detail: "Choose Always Allow for the file, and Always Delete.") {}
            }
        }
    }
}
