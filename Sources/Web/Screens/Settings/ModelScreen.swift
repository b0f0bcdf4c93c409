import Core
import HTML
import HTTP
import Services
import Store
import Wording

/// The optional language model that categorises unknown merchants.
enum ModelScreen {
    static let address = "/settings/model"

    static let routes = SettingsScreen.routes(
        at: address, saving: [.model, .modelID, .modelURL, .modelMessages], secret: .modelKey, page: page)

    static func title(of provider: ModelProvider) -> String {
        switch provider {
        case .off: tr("Off")
        case .anthropic: tr("Claude, through the Anthropic API")
        case .openai: tr("Ollama, or another OpenAI-compatible server")
        }
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let settings = visit.ledger.settings
        func field(_ setting: Setting, usually: String) -> HTML {
            textField(
                setting.title, name: setting.rawValue, value: visit.form[setting.rawValue] ?? settings[setting],
                .all(
                    .placeholder(settings.model == .off ? tr("The usual one") : usually), .set("autocapitalize", "off"))
            )
        }
        return try SettingsScreen.subpage(tr("Language model"), visit, problem: problem, back: RulesScreen.address) {
            p(.class("aside")) {
                tr(
                    """
                    It is asked once about each merchant that nothing else can place. It sees that name and your list of \
                    categories. If you allow it, it also sees each doubtful message, with long numbers hidden.
                    """)
            }
            try SettingsScreen.jobsLine([.categorise, .secondOpinion], visit)
            try form(.class("stack"), .post(to: address)) {
                Options(ModelProvider.allCases.map { ($0.rawValue, title(of: $0)) }).field(
                    tr("Use"), name: "model", chosen: visit.form["model"] ?? settings[.model])
                try SettingsScreen.secretField(tr("API key"), .modelKey, otherwise: tr("Ollama needs none."), visit)
                field(.modelID, usually: settings.model.usualModel)
                field(.modelURL, usually: settings.model.usualAddress)
                SettingsScreen.toggle(.modelMessages, visit)
                button(.class("button")) { tr("Save") }
            }
        }
    }
}
