import Core
import Testing

@testable import TestSupport

struct SecondOpinionTests {
    private let box: Sandbox
    private let service: ServiceDouble

    init() throws {
        box = try Sandbox()
        service = try ServiceDouble { _ in reply("") }
        try box.run("config", "set", "model-url", service.address)
        try box.run("config", "set", "model", "openai")
    }

    private func hear(_ answer: String, isAllowed: Bool = true) throws {
        try box.run("config", "set", "model-messages", isAllowed ? "on" : "off")
        service.answer { _ in ModelTests.answer("```json\n\(answer)\n```") }
        #expect(try box.tell("Zorp 12.40 ~ TESCO STORES ~ 40127745901") == "review")
        try box.runJobs()
    }

    @Test func nothingIsSentUnlessAllowed() throws {
        try hear("", isAllowed: false)
        #expect(service.requests.isEmpty)
    }

    @Test func anOpinionThatAgreesBooksIt() throws {
        try hear(#"{"kind": "expense", "amount": 12.4, "party": "Tesco"}"#)
        #expect(try box.totals()[0] == "12.40" && box.questions() == [])
        let sent = try JSON(parsing: service.requests[0].body)
        #expect(sent["messages"].items?.last?["content"] == "Zorp 12.40 ~ TESCO STORES ~ •••••••••••")
        #expect(sent["max_tokens"] == .null && sent["reasoning_effort"] == .null)
    }

    @Test(arguments: [
        ("income", "12.40", "income 12.40"), ("expense", "99.00", "expense 12.40"), ("none", "12.40", "expense 12.40"),
    ])
    func anyOtherStillWaits(kind: String, amount: String, guess: String) throws {
        try hear(#"{"kind": "\#(kind)", "amount": "\#(amount)"}"#)
        #expect(try box.json("inbox").items?.map { $0["guess"].pick("kind", "amount") } == [guess])
    }
}
