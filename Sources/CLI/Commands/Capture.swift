import BankMessages
import Core
import Foundation
import Intake
import Mail
import Safekeeping
import Services
import Statements
import Store
import Wording

extension Command {
    static let capture = Command(
        name: "capture", summary: "Read a bank's message, and record the payment in it",
        usage: [
            "capture TEXT [--title T] [--app A] [--at ISO-TIME] [--dry-run] [--explain]",
            "capture --mail FILE.eml [--dry-run]",
            "capture --batch [--dry-run]",
        ],
        options: [
            Option("title", "T", "The notification's title, or the mail's subject"),
            Option("app", "A", "The app or the sender"),
            Option("at", "ISO-TIME", "When it arrived, as in 2026-12-21T14:05:00+01:00"),
            Option("mail", "FILE", "Read a bank's alert or a shop's receipt from a saved mail"),
            Option("batch", nil, "Read JSON lines of text, title, app and at, and answer each with a line"),
            Option("dry-run", nil, "Store nothing, and judge each message alone"),
            Option("explain", nil, "Store nothing, and say what each part was taken for and how sure that is"),
        ],
        details: "With - for TEXT, the message is read from standard input."
    ) { invocation in
        let ways = [invocation.has("batch"), invocation.has("mail"), !invocation.words.isEmpty]
        guard ways.count(where: \.self) == 1 else {
            throw UsageError("Give the message's text, or --mail, or --batch.")
        }
        let ledger = try invocation.openLedger()
        if invocation.has("batch") {
            guard !invocation.has("explain") else { throw UsageError("--explain is for one message at a time.") }
            return try captureBatch(into: ledger, invocation)
        }

        let arrival = try invocation["mail"].map(mail(in:)) ?? message(of: invocation, in: ledger)
        if invocation.has("explain") { return try ledger.read { try explain(arrival, in: ledger, invocation) } }
        let capture =
            try invocation.has("dry-run")
            ? ledger.read { try ledger.captures.rehearse(arrival) }
            : ledger.reception.capture(arrival, by: .commandLine)
        invocation.say(ledger.words.message(for: capture), json: ledger.words.json(capture))
    }

    private static func explain(_ arrival: Arrival, in ledger: Ledger, _ invocation: Invocation) throws {
        let capture = try ledger.captures.rehearse(arrival)
        var members = ledger.words.json(capture).members ?? [:]
        var lines = [ledger.words.message(for: capture)]
        if let reading = try ledger.captures.reading(of: arrival) {
            let rows = reading.pieces.compactMap { piece in
                piece.caption.map { [Cell(piece.text.oneLine.shortened(to: 50)), Cell($0, .muted)] }
            }
            let pattern = try ledger.captures.pattern(for: reading)
            lines += ["", Table(rows).text(inColour: invocation.usesColour), "", "\(reading.weighing)."]
            if let pattern { lines.append("The pattern \(pattern.name.quoted) overrules that.") }
            members["explanation"] = reading.explanation
            members["pattern"] = JSON(pattern?.name)
        }
        invocation.say(lines.joined(separator: "\n"), json: .object(members))
    }

    private static func message(of invocation: Invocation, in ledger: Ledger) throws -> Arrival {
        if let at = invocation["at"], Arrival.moment(at, in: ledger.timeZone).at == nil {
            throw Problem("\(at.quoted) is not a time. Write it like 2026-12-21T14:05:00+01:00.")
        }
        var text = invocation.words == ["-"] ? "" : invocation.words.joined(separator: " ")
        for line in invocation.words == ["-"] ? invocation.lines : AnyIterator({ nil }) {
            text += text.isEmpty ? line : "\n" + line
            if text.utf8.count > BankMessage.maximumBytes { break }
        }
        let fields = ["text": text, "title": invocation["title"], "app": invocation["app"], "at": invocation["at"]]
        return try Arrival(fields: fields.compactMapValues(\.self), in: ledger.timeZone)
    }

    private static func mail(in path: String) throws -> Arrival {
        let file = path == "-" ? FileHandle.standardInput : FileHandle(forReadingAtPath: path)
        guard let bytes = try? file?.read(upToCount: Letter.maximumBytes + 1) else {
            throw Problem("\(path) is empty or cannot be read. Check its name.")
        }
        return Arrival(.mail(try MailUnpacking.letter(from: bytes), isHandedOver: true))
    }

    /// A line that cannot be read gets its answer like any other, and makes the command fail at the end.
    private static func captureBatch(into ledger: Ledger, _ invocation: Invocation) throws {
        var badLines: [Int] = []
        func answerLines(with capture: (Arrival) throws -> Capture) throws {
            for (index, line) in invocation.lines.enumerated() where !line.allSatisfy(\.isWhitespace) {
                var outcome: Capture
                do {
                    outcome = try capture(Arrival(json: JSON(parsing: Data(line.utf8)), in: ledger.timeZone))
                } catch let problem as Problem where !problem.isOfStorage {
                    outcome = Capture(.ignored, .worded("Line \(index + 1): \(problem.message)"))
                    badLines.append(index + 1)
                }
                invocation.console.write(ledger.words.json(outcome).text + "\n")
            }
        }
        if invocation.has("dry-run") {
            try ledger.read { try answerLines { try ledger.captures.rehearse($0) } }
        } else {
            try answerLines { arrival in try ledger.reception.capture(arrival, by: .commandLine) }
        }
        guard badLines.isEmpty else {
            throw Problem(
                """
                \(badLines.count.counted("line")) could not be read, the first being line \(badLines[0]). The others \
                were.
                """)
        }
    }
}
