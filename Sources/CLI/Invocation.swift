import Core
import Entries
import Intake
import Phrases
import Safekeeping
import Services
import Store
import Wording

/// What a command is given: its words and options, a console, and the way to the ledger.
struct Invocation {
    let words: [String]
    let console: Console
    let surroundings: Surroundings
    let folder: DataFolder
    private let options: [String: String]

    init(arguments: Arguments, console: Console, surroundings: Surroundings) throws {
        var surroundings = surroundings
        surroundings.today = try arguments.options["today"].map(Day.init(iso:)) ?? surroundings.today
        guard arguments.options["data"] != "" else { throw UsageError("--data needs a folder.") }
        words = arguments.words
        options = arguments.options
        folder = options["data"].map(DataFolder.init(path:)) ?? DataFolder(variables: surroundings.variables)
        self.console = console
        self.surroundings = surroundings
    }

    subscript(option: String) -> String? { options[option] }

    func has(_ flag: String) -> Bool { options[flag] != nil }

    func number(_ option: String, in range: ClosedRange<Int>) throws -> Int? {
        guard let text = options[option] else { return nil }
        guard let number = Int(text), range.contains(number) else {
            throw UsageError("--\(option) takes a number from \(range.lowerBound) to \(range.upperBound).")
        }
        return number
    }

    func day(_ option: String, in ledger: Ledger) throws -> Day? {
        try options[option].map { try TypedDate(habits: ledger.drafts.habits()).read($0) }
    }

    /// Which of a command's actions the first word names; with no words, the first.
    func action(among actions: [String]) throws -> String {
        guard let word = words.first else { return actions[0] }
        guard actions.contains(word) else {
            let hint = actions.closest(to: word).map { "Did you mean \($0)?" } ?? "Use \(actions.listed(with: "or"))."
            throw UsageError("There is no action \(word.quoted). \(hint)")
        }
        return word
    }

    /// The words that the names stand for, which must be all there are.
    @discardableResult
    func expect(_ names: String..., afterAction: Bool = false) throws -> [String] {
        let given = Array(words.dropFirst(afterAction ? 1 : 0))
        if given.count < names.count { throw UsageError("\(Array(names[given.count...]).listed()) must be given.") }
        if given.count > names.count { throw UsageError("\(given[names.count].quoted) is one word too many.") }
        return given
    }

    /// Standard input, a line at a time, whichever way its lines end.
    var lines: AnyIterator<String> {
        let lines = AnyIterator(console.readLine).lazy.flatMap {
            $0.utf8.split(separator: UInt8(ascii: "\r"), omittingEmptySubsequences: false)
        }
        return AnyIterator(lines.map { String(Substring($0)) }.makeIterator())
    }

    /// From standard input, so that it stays out of the shell's history and the list of processes.
    func secret(_ name: String) throws -> String {
        let line = console.askUnseen?("Paste the \(name), then press Enter: ") ?? console.readLine()
        guard let secret = line?.trimmed.nonEmpty else { throw UsageError("Give the \(name) on standard input.") }
        return secret
    }

    var network: Network { Network(variables: surroundings.variables) }

    func openPool() throws -> LedgerPool { try LedgerPool(folder: folder, surroundings: surroundings) }

    func openLedger() throws -> Ledger { try Ledger(folder: folder, surroundings: surroundings) }

    func read(_ body: (Ledger) throws -> Void) throws {
        let ledger = try openLedger()
        try ledger.read { try body(ledger) }
    }

    /// Makes a change and, once it is on disk, says what it did.
    ///
    /// - Parameter body: Returns what `--json` prints, or nil for just the message.
    func change(_ body: (Change) throws -> JSON?) throws {
        let (json, summary) = try openLedger().change(by: .commandLine) {
            (try body($0), $0.ledger.formats.sentence($0.outcome))
        }
        let message = summary.nonEmpty ?? "Nothing changed"
        say(message + ".", json: json ?? ["message": JSON(message)])
    }

    var usesColour: Bool {
        console.isTerminal && surroundings.variables["NO_COLOR"]?.nonEmpty == nil
            && surroundings.variables["TERM"] != "dumb"
    }

    /// Prints one or the other, as `--json` decides, and works out only that one.
    func say(_ text: @autoclosure () throws -> String, json: @autoclosure () throws -> JSON) rethrows {
        console.write(try (has("json") ? json().text : text()) + "\n")
    }

    /// - Parameter advice: What to say if there are no rows.
    func show(
        _ rows: @autoclosure () throws -> [[Cell]], orElse advice: String = "", json: @autoclosure () throws -> JSON
    ) rethrows {
        try say(Table(rows()).text(inColour: usesColour).nonEmpty ?? advice, json: json())
    }
}
