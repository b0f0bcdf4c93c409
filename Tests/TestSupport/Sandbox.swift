import Core
import Foundation
import Synchronization
import Testing

@testable import CLI
@testable import Safekeeping
@testable import Store

/// A real ledger in a scratch folder, with a clock that the test moves.
final class Sandbox: Sendable {
    struct Outcome {
        var status: Int32
        var output: String
        var errors: String
    }

    final class Clock: Sendable {
        let now: Mutex<Date>
        init(_ now: Date) { self.now = Mutex(now) }
    }

    let folder = DataFolder(path: FileManager.default.temporaryDirectory.path + "/outlay-test-\(UUID())")
    let surroundings: Surroundings
    private let clock: Clock

    /// By default a Briton's, at noon on Monday 21 December 2026.
    init(at time: String = "2026-12-21T12:00:00Z", zone: String = "Europe/London", variables: [String: String] = [:])
        throws
    {
        let clock = Clock(try Date(iso: time))
        let zone = try #require(TimeZone(identifier: zone))
        self.clock = clock
        surroundings = Surroundings(
            now: { clock.now.withLock { $0 } },
            variables: variables.merging(["OUTLAY_DATA": folder.path, "OUTLAY_OFFLINE": "1"]) { $1 },
            timeZone: { zone },
            locale: { Locale(identifier: variables["LANG"] ?? "en_US") })
    }

    deinit { try? FileManager.default.removeItem(atPath: folder.path) }

    func wait(seconds: Double) { clock.now.withLock { $0 += seconds } }

    func ledger() throws -> Ledger { try Ledger(folder: folder, surroundings: surroundings) }

    func attempt(_ arguments: [String], input: [String] = [], onTerminal: Bool = false) -> Outcome {
        let output = Mutex("")
        let errors = Mutex("")
        let lines = Mutex(input[...])
        let console = Console(
            writeWhole: { text in output.withLock { $0 += text } },
            writeError: { text in errors.withLock { $0 += text } },
            readLine: { lines.withLock { $0.popFirst() } }, isTerminal: onTerminal)
        let status = Program(console: console, surroundings: surroundings).run(arguments)
        return Outcome(status: status, output: output.withLock { $0 }, errors: errors.withLock { $0 })
    }

    /// Runs a command that must succeed, and returns what it printed.
    @discardableResult
    func run(_ arguments: String...) throws -> String { try succeed(arguments) }

    @discardableResult
    func json(_ arguments: String...) throws -> JSON { try JSON(parsing: Data(succeed(arguments + ["--json"]).utf8)) }

    /// Adds an entry, and returns its id.
    @discardableResult
    func add(_ arguments: String...) throws -> String {
        try #require(JSON(parsing: Data(succeed(["add", "--json"] + arguments).utf8))["id"].scalar)
    }

    /// One field of every entry, newest first.
    func column(_ field: String, _ filters: String...) throws -> [String?] {
        try JSON(parsing: Data(succeed(["list", "--all", "--json"] + filters).utf8)).column(field)
    }

    func succeed(_ arguments: [String]) throws -> String {
        let outcome = attempt(arguments)
        try #require(outcome.status == 0, "\(arguments): \(outcome.errors)")
        return outcome.output
    }
}

extension JSON {
    func column(_ field: String) -> [String?] { (items ?? []).map { $0[field].scalar } }
}

func day(_ text: String) throws -> Day { try Day(iso: text) }
