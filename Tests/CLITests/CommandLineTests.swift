import Core
import Foundation
import Merchants
import Testing

@testable import CLI
@testable import Entries
@testable import TestSupport

struct CommandLineTests {
    @Test func addSaysBackWhatItUnderstood() throws {
        let box = try Sandbox()
        try box.run("rates", "set", "EUR", "0.86", "--on", "1 dec")
        let said = try box.run("add", "€12 food at Nando's yesterday #rome")
        #expect(
            said.wholeMatch(of: /Added €12.00 at Nando's · £10.32 · food #rome · Food · Yesterday \([0-9a-f]{7}\)\n/)
                != nil)
    }

    @Test func editsDeletesAndUndoesByAShortID() throws {
        let box = try Sandbox()
        let id = String(try box.add("4.50 coffee").prefix(7))
        try box.run("--amount", "5,20", "edit", id, "--on", "yesterday")
        try box.run("delete", id)
        #expect(try box.run("undo") == "Undone: Deleted £5.20 for coffee.\n")
        #expect(try box.column("day") == ["2026-12-20"])
        try box.run("undo")
        #expect(try box.column("amount") == ["4.50"])
    }

    @Test func reportsAlignAndTakeColourOnlyOnATerminal() throws {
        let box = try Sandbox()
        try box.add("1200 at 東京")
        try box.add("300 at Pret")
        let expected = """
            Merchant  Entries      Spent
            東京            1  £1,200.00  ████████████████████████
            Pret            1    £300.00  ██████
            Total           2  £1,500.00

            """
        #expect(try box.run("report", "--by", "merchant") == expected)
        #expect(box.attempt(["list"], onTerminal: true).output.contains("\u{1B}[31m"))
        #expect(try !Sandbox(variables: ["NO_COLOR": "1"]).attempt([], onTerminal: true).output.contains("\u{1B}"))
    }

    @Test(
        arguments: [
            (["reprot"], 2, "Did you mean `outlay report`?"), (["list", "--serch", "x"], 2, "Did you mean --search?"),
            (["list", "--limit"], 2, "needs a value"),
            (["config", "set", "curency", "EUR"], 2, "Did you mean currency?"),
            (["rates", "set", "EUR"], 2, "RATE must be given"), (["add", "coffee"], 1, "no amount"),
            (["add", "3.50 or 4.50"], 3, "--note"), (["delete", "abcdef0"], 1, "no entry"),
            (["config", "set", "timezone", "../etc/passwd"], 1, "not a time zone"),
            (["--today", "2026-02-30"], 1, "28 days"),
        ] as [([String], Int32, String)])
    func explainsMistakes(arguments: [String], status: Int32, advice: String) throws {
        let outcome = try Sandbox().attempt(arguments)
        #expect(outcome.status == status && outcome.errors.contains(advice) && outcome.output.isEmpty, "\(outcome)")
    }

    @Test(arguments: Command.all.map(\.name))
    func hasHelpAndAPlaceInTheManual(command: String) throws {
        #expect(try Sandbox().run(command, "--help").contains("outlay \(command)"))
        let manual = URL(filePath: #filePath).appending(path: "../../../docs/commands.md").standardized
        #expect(try String(contentsOf: manual, encoding: .utf8).contains("`outlay \(command)"))
    }

    @Test func anOptionTakesAValueEverywhereOrNowhere() {
        let byName = Dictionary(grouping: Command.all.flatMap(\.options) + Option.global, by: \.name)
        #expect(byName.filter { Set($0.value.map { $0.value == nil }).count > 1 }.isEmpty)
    }
}
