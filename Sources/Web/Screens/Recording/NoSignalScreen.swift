import Core
import HTML
import HTTP
import Wording

/// The iPhone's second stage: a shortcut that writes each payment down before it sends it.
enum NoSignalScreen {
    static func page(_ visit: Visit) throws -> Response {
        try SettingsScreen.subpage(tr("Cope with no signal"), visit, back: CaptureScreen.Way.iphone.address) {
            p(.class("aside")) {
                tr("With no signal the shortcut stops. With these actions, the next payment sends both.")
            }
            ol(.class("stages")) {
                stage(tr("Write it down first"), detail: tr("Put these before the action that you have.")) {
                    PhoneRecipes.action(tr("Dictionary of"), tr("Text items"), fields: PhoneRecipes.notificationFields)
                    PhoneRecipes.action(
                        tr("Append"), tr("Dictionary"),
                        settings: [tr("To file"): "outlay.txt", tr("Make New Line"): tr("On")])
                }
                stage(tr("Send the whole file"), detail: tr("Change the action that you have.")) {
                    PhoneRecipes.action(
                        tr("Get contents of"), tr("your address"), settings: [tr("Request Body"): tr("File")],
                        fields: [tr("File"): tr("Appended File")])
                }
                stage(
                    tr("Delete it once Outlay has it"),
                    detail: tr("A refusal has no value for kept, so the file stays.")
                ) {
                    PhoneRecipes.action(tr("Get dictionary value for"), "kept")
                    PhoneRecipes.action(tr("If it has any value, delete"), tr("Appended File"))
                }
                stage(tr("Run it once by hand"), detail: tr("Choose Always Allow for the file, and Always Delete.")) {}
            }
        }
    }
}
