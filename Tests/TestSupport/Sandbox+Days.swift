import Core
import Foundation
import Testing

/// Commands as a shell would split them, on a day of 2027 that is written `03-15`.
extension Sandbox {
    static let usualDay = "03-10"

    /// Runs a command that must succeed.
    @discardableResult
    func on(_ day: String = usualDay, _ command: String) throws -> JSON {
        try JSON(parsing: Data(succeed(words(command, on: day) + ["--json"]).utf8))
    }

    @discardableResult
    func callAsFunction(_ command: String) throws -> JSON { try on(Self.usualDay, command) }

    /// The error of a command that must fail.
    func refusal(_ command: String) throws -> String {
        let outcome = attempt(words(command, on: Self.usualDay))
        try #require(outcome.status != 0, "\(command)")
        return outcome.errors
    }

    /// Some fields of each entry, oldest first.
    func entries(_ fields: String...) throws -> [String] { try json("list", "--all").rows(fields).reversed() }

    func upcoming(to end: String, on day: String = usualDay) throws -> [String] {
        try on(day, "bills upcoming --to 2027-\(end)").rows(["day"])
    }

    @discardableResult
    func capture(_ amount: String, at merchant: String, on day: String = usualDay) throws -> JSON {
        try on(day, "capture 'You spent £\(amount) at \(merchant)' --app bank")
    }

    func list(_ rows: [String], on day: String = usualDay) throws {
        let file = (["Date,Description,Amount"] + rows).joined(separator: "\n")
        try bring(file: file, options: ["--today", "2027-\(day)"])
    }

    private func words(_ command: String, on day: String) -> [String] {
        let words = command.matches(of: /'([^']*)'|(\S+)/).map { String($0.1 ?? $0.2 ?? "") }
        return words + ["--today", day.count == 5 ? "2027-\(day)" : day]
    }
}

extension JSON {
    /// Some members of an object, with spaces between them. Days of 2027 lose their year.
    func pick(_ fields: String...) -> String { JSON.array([self]).rows(fields)[0] }

    func rows(_ fields: [String]) -> [String] {
        (items ?? []).map { item in
            fields.map { item[$0].scalar?.replacing("2027-", with: "") ?? "null" }.joined(separator: " ")
        }
    }
}
