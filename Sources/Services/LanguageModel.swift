import Core
import Safekeeping
import Store

/// Asks Claude, or any OpenAI-compatible server.
struct LanguageModel {
    let settings: Settings
    let key: String?
    let network: Network

    func answer(to text: String, instructed instruction: String) throws -> String {
        try settings.model == .anthropic ? askAnthropic(instruction, text) : askOpenAI(instruction, text)
    }

    private var address: String { settings[.modelURL].nonEmpty ?? settings.model.usualAddress }
    private var model: JSON { JSON(settings[.modelID].nonEmpty ?? settings.model.usualModel) }

    private func askAnthropic(_ instruction: String, _ text: String) throws -> String {
        guard let key else {
            throw ServiceFailure("There is no API key. Add one in Settings, or with `outlay secrets set model-key`.")
        }
        let reply = try network.send(
            address + (address.hasSuffix("/v1") ? "/messages" : "/v1/messages"),
            headers: ["x-api-key": key, "anthropic-version": "2023-06-01"],
            body: [
                "model": model, "max_tokens": JSON(1024), "system": JSON(instruction),
                "messages": [["role": "user", "content": JSON(text)]],
            ])
        guard let blocks = try content(of: reply)["content"].items else { throw reply.nonsense }
        return blocks.first { $0["type"] == "text" }?["text"].scalar ?? ""
    }

    /// Some of OpenAI's models refuse `max_tokens`, and others `reasoning_effort`.
    private func askOpenAI(_ instruction: String, _ text: String) throws -> String {
        let reply = try network.send(
            address + "/chat/completions", headers: key.map { ["Authorization": "Bearer \($0)"] } ?? [:],
            body: [
                "model": model, "stream": .bool(false), "max_completion_tokens": JSON(2048),
                "messages": [
                    ["role": "system", "content": JSON(instruction)], ["role": "user", "content": JSON(text)],
                ],
            ])
        guard let choice = try content(of: reply)["choices"].items?.first else { throw reply.nonsense }
        return choice["message"]["content"].scalar ?? ""
    }

    /// A service's own error text is never passed on, since it can quote the key.
    private func content(of reply: Network.Reply) throws -> JSON {
        switch reply.status {
        case 401, 403:
            throw ServiceFailure("\(reply.host) refused the API key (status \(reply.status)). Check it in Settings.")
        case 404:
            throw ServiceFailure(
                "\(reply.host) does not know that model (status 404). Check the model id and the address.")
        case 400, 422:
            throw ServiceFailure(
                "\(reply.host) refused the request (status \(reply.status)). Check the model id and the address.")
        case 429, 529:
            throw ServiceFailure("\(reply.host) is busy (status \(reply.status)).", retryAfter: reply.retryAfter)
        default: return try reply.json()
        }
    }
}
