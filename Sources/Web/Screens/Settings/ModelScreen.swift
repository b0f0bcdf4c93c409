import Core
import HTML
import HTTP
import Ledger
import Services

/// The optional language model that categorises unknown merchants.
enum ModelScreen {
    static let address = "/settings/model"

    static let routes = [
        Route(.get, address) { try page($0, problem: nil) },
        Route(.post, address) { visit in
            try visit.submit(thenGoTo: address) { change in
                try SettingsScreen.save([.model, .modelID, .modelURL], from: visit, in: change)
                guard let key = visit.form["key"]?.oneLine.nonEmpty else { return }
                try secrets(visit).set(.modelKey, to: .value(text: key))
                try visit.ledger.hurryJobs([.categorise])
                if change.summary.isEmpty { change.summary = "Saved the API key" }
            } again: {
                try page(visit, problem: $0)
            }
        },
    ]

    static func title(of provider: ModelProvider) -> String {
        switch provider {
        case .off: "Off"
        case .anthropic: "Claude, through the Anthropic API"
        case .openai: "Ollama, or another OpenAI-compatible server"
        }
    }

    private static func secrets(_ visit: Visit) -> Secrets {
        Secrets(folder: visit.ledger.folder, variables: visit.ledger.surroundings.variables)
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let settings = visit.ledger.settings
        func field(_ setting: Setting, usually: String) -> HTML {
            textField(
                setting.title, name: setting.rawValue, value: visit.form[setting.rawValue] ?? settings[setting],
                .all(.placeholder(settings.model == .off ? "The usual one" : usually), .set("autocapitalize", "off")))
        }
        let origin = try secrets(visit).origin(of: .modelKey)
        return try SettingsScreen.subpage("Language model", visit, problem: problem, back: RulesScreen.address) {
            p(.class("aside")) {
                "It is asked once about each merchant that nothing else can place. It sees that name and your list of categories, and nothing more."
            }
            try SettingsScreen.jobsLine([.categorise], visit)
            form(.class("stack"), .post(to: address)) {
                Options(ModelProvider.allCases.map { ($0.rawValue, title(of: $0)) }).field(
                    "Use", name: "model", chosen: visit.form["model"] ?? settings[.model])
                textField(
                    "API key", name: "key", value: nil,
                    hint: origin.map { "One is set, from \($0)." } ?? "Ollama needs none.", .type("password"))
                field(.modelID, usually: settings.model.usualModel)
                field(.modelURL, usually: settings.model.usualAddress)
                button(.class("button")) { "Save" }
            }
        }
    }
}
