import Core
import Foundation
import HTTP
import Testing

@testable import Services
@testable import TestSupport

struct ModelTests {
    let box: Sandbox
    let service: ServiceDouble

    static func answer(_ text: String) -> Response {
        let blocks: JSON = [["type": "thinking", "thinking": "Home?"], ["type": "text", "text": JSON(text)]]
        return reply((["content": blocks, "choices": [["message": ["content": JSON(text)]]]] as JSON).text)
    }

    init() throws {
        box = try Sandbox()
        service = try ServiceDouble { _ in Self.answer("Health.") }
        #expect(box.attempt(["secrets", "set", "model-key"], input: ["sk-test-4471"]).status == 0)
        try box.run("config", "set", "model-url", service.address + "/v1")
        try box.run("config", "set", "model", "anthropic")
        try box.add("43.21 at Halvorsen", "--note", "private")
    }

    @Test(arguments: [("anthropic", "/v1/messages", "x-api-key"), ("openai", "/v1/chat/completions", "authorization")])
    func asksOnceAndTellsOnlyTheName(provider: String, path: String, keyHeader: String) throws {
        try box.run("config", "set", "model", provider)
        try box.run("sync")
        try box.add("7 at Halvorsen")
        try box.run("sync")
        #expect(try box.column("category") == ["Health", "Health"] && service.requests.map(\.path) == [path])
        let body = String(decoding: service.requests[0].body, as: UTF8.self)
        #expect(body.contains("Halvorsen") && !body.contains("43.21") && !body.contains("private"))
        #expect(service.requests[0].headers[keyHeader]?.hasSuffix("sk-test-4471") == true)
    }

    @Test(
        arguments: ["anthropic", "openai"],
        [(401, "refused the API key"), (429, "busy"), (529, "busy"), (200, "could not be read"), (0, "in time")])
    func aFailureIsShownAndTriedAgain(provider: String, failure: (status: Int, cause: String)) throws {
        try box.run("config", "set", "model", provider)
        service.answer {
            failure.status == 0 ? ServiceDouble.hang($0) : reply("bad key sk-test-4471", status: failure.status)
        }
        #expect(try box.runJobs(timeLimit: failure.status == 0 ? 0.2 : 10).errors.count == 1)
        let settings = try Client(box).get("/settings/model").text
        #expect(try settings.contains(failure.cause) && !settings.contains("sk-test") && !box.stores("sk-test"))
        service.answer { _ in Self.answer("Health") }
        #expect(try box.runJobs().done == 0)
        box.wait(seconds: 31)
        try box.runJobs()
        #expect(try box.column("category") == ["Health"])
    }

    @Test func waitsAsLongAsItIsAskedTo() throws {
        service.answer { _ in reply("{}", status: 429).with("Retry-After", "600") }
        try box.add("7 at Okonjo")
        for _ in 1...2 {
            try box.runJobs()
            box.wait(seconds: 500)
        }
        #expect(service.requests.count == 1)
    }

    @Test func anAnswerOffTheListCountsForNothing() throws {
        service.answer { _ in Self.answer("I think it might be Health, or Pets") }
        try box.runJobs()
        try box.add("7 at Halvorsen")
        try box.runJobs()
        #expect(try box.column("category") == [nil, nil] && service.requests.count == 1)
    }

    @Test func aChoiceMadeMeanwhileStands() throws {
        let id = try #require(box.column("id")[0])
        service.answer { [box] _ in
            Self.answer(box.attempt(["edit", id, "--category", "Home"]).status == 0 ? "Health" : "")
        }
        try box.runJobs()
        #expect(try box.column("category") == ["Home"] && service.requests.count == 1)
    }

    @Test func aSecretComesFromAPrivateFileACommandOrTheEnvironment() throws {
        let mode =
            try FileManager.default.attributesOfItem(atPath: box.folder.path + "/secrets.json")[.posixPermissions]
            as? Int
        #expect(mode == 0o600)
        try box.run("secrets", "set", "model-key", "--command", "echo from-keychain")
        #expect(try Secrets(folder: box.folder, variables: [:]).value(of: .modelKey) == "from-keychain")
        #expect(try Secrets(folder: box.folder, variables: ["OUTLAY_MODEL_KEY": "k"]).value(of: .modelKey) == "k")
    }

    @Test func offlineAllowsOnlyLoopback() {
        let network = Network(variables: ["OUTLAY_OFFLINE": "1"])
        #expect(
            ["127.0.0.1", "localhost", "example.test", "127.0.0.1.example.test"].map(network.allows) == [
                true, true, false, false,
            ])
    }
}
