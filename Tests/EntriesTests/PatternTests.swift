import Core
import Testing

@testable import TestSupport
@testable import Wording

struct PatternTests {
    @Test(arguments: [
        (#"(?<merchant>.+?)\s+£(?<amount>[\d,]+\.?\d*)"#, "Olive Yard £1,204.50", "1204.50 GBP Olive Yard"),
        (
            #"You (?:paid|spent) (?<currency>[£$€])(?<amount>[\d,]+\.?\d*) at (?<merchant>.+)"#,
            "You spent €7.5 at Olive Yard.", "7.50 EUR Olive Yard"
        ),
    ])
    func worksAsPasted(pattern: String, text: String, expected: String) throws {
        let box = try Sandbox()
        try box.run("patterns", "add", "Mine", pattern, "--outcome", "refund")
        let entry = try box.json("capture", text)["entry"]
        #expect(["amount", "currency", "merchant"].compactMap { entry[$0].scalar }.joined(separator: " ") == expected)
        #expect(entry["kind"] == "refund")
        #expect(try box.json("capture", "Use code 550912 to approve £74.00")["status"] == "ignored")
    }

    @Test func obeysOrderAppsAndItsSwitch() throws {
        let box = try Sandbox()
        try box.run(
            "patterns", "add", "Mapped", #"(?<sum>\d+) to (?<shop>\w+)"#, "--groups", "amount=sum,merchant=shop",
            "--outcome", "income")
        try box.run("patterns", "add", "Work card", "Paid", "--outcome", "ignore", "--app", "workbank")
        func kind(from app: String) throws -> JSON {
            try box.json("capture", "Paid £5 to Sam", "--app", app, "--dry-run")["entry"]["kind"]
        }
        #expect(try kind(from: "com.workbank") == "income")
        try box.run("patterns", "move", "Work card", "1")
        #expect(try kind(from: "com.workbank") == .null && kind(from: "other") == "income")
        try box.run("patterns", "off", "Mapped")
        #expect(try kind(from: "other") == "expense")
    }

    @Test func aBrokenOneIsRefusedAndARunawayStopped() throws {
        let box = try Sandbox()
        let refused = try Client(box).post("/settings/patterns/new", ["name": "Mine", "source": "£(?<amount>\\d+"])
        #expect(refused.words.contains("position 14") && refused.text.contains("£(?&lt;amount&gt;\\d+"))
        try box.run("patterns", "add", "Slow", #"^(a+)+(?<amount>\d)$"#)
        let text = String(repeating: "a", count: 60) + " paid £5 at Pret"
        #expect(box.attempt(["patterns", "try", "Slow", text]).errors.contains("match limit"))
        #expect(try box.json("capture", text)["entry"]["amount"] == "5.00")
    }
}
