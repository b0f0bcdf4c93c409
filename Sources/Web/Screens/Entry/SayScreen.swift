import Core
import HTML
import HTTP
import Intake
import Wording

/// Takes words, from the browser's speech recognition or the keyboard's dictation.
enum SayScreen {
    static let address = "/say"

    static let routes = [
        Route(.get, address) { try page($0, problem: nil) },
        Route(.post, address) { visit in
            try visit.submit(thenGoTo: "/") { change in
                try change.hearing.hear(
                    visit.form["text"] ?? "", on: visit.form["day"]?.nonEmpty.map(Day.init(iso:)), source: .app)
            } again: {
                try page(visit, problem: $0)
            }
        },
        Route(.post, "/api/v1/say") { visit in
            let text = try visit.json()["text"].scalar ?? ""
            let done = try visit.ledger.changeOnce(by: visit.author()) { try $0.hearing.hear(text, source: .api) }
            return .json(["message": JSON(try visit.sentence(for: done))])
        },
    ]

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        try Page(title: tr("Say it"), visit: visit, status: problem?.status ?? 200).response {
            heading(tr("Say it"), back: "/add")
            form(.class("stack say"), .post(to: address), .set("data-queue", "phrase"), .flag("data-once")) {
                operationField()
                hidden("day", "")
                button(.class("listen"), .type("button"), .label(tr("Listen")), .flag("hidden")) {
                    Icon.microphone.html
                }
                textField(
                    tr("Your words"), name: "text", value: visit.form["text"],
                    hint: tr("The microphone on your keyboard works here too."),
                    .all(.flag("required"), .set("enterkeyhint", "go")))
                div(.class("sum")) { problemLine(problem) }
                button(.class("button")) { tr("Go") }
            }
            for example in [
                tr("Twelve fifty for lunch yesterday"), tr("Delete the last one"),
                tr("How much did I spend on food this month?"),
            ] {
                p(.class("aside")) { "“\(example)”" }
            }
        }
    }
}
