import Core

/// Which language model names the categories that nothing else can.
package enum ModelProvider: String, CaseIterable, Sendable {
    case off, anthropic, openai

    package var usualAddress: String {
        self == .anthropic ? "https://api.anthropic.com/v1" : "http://localhost:11434/v1"
    }
    package var usualModel: String { self == .anthropic ? "claude-haiku-5-5" : "llama3.2" }
}

extension Settings {
    package var model: ModelProvider { ModelProvider(rawValue: self[.model]) ?? .off }
}

extension Settings {
    package var asksModelAboutMessages: Bool { model != .off && self[.modelMessages] == "on" }
}
