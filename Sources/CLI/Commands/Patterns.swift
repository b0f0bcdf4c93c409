import BankMessages
import Core
import Entries
import Wording

extension Command {
    static let patterns = Command(
        name: "patterns", summary: "List and change your own patterns for bank messages",
        usage: [
            "patterns", "patterns add NAME PATTERN [OPTIONS]", "patterns try NAME-OR-PATTERN SAMPLE",
            "patterns on|off|remove NAME",
            "patterns move NAME PLACE",
        ],
        options: [
            Option("outcome", "OUTCOME", Pattern.Outcome.allCases.map(\.rawValue).listed(with: "or")),
            Option("app", "A", "Only for these apps, with commas between"),
            Option("groups", "MAPPING", "Other names for the groups, as in amount=sum,merchant=shop"),
        ],
        details: """
            A pattern is PCRE2, with the named groups amount, currency and merchant. Patterns are tried in order, \
            before the reader.
            """
    ) { invocation in
        let action = try invocation.action(among: ["list", "add", "try", "on", "off", "remove", "move"])
        switch action {
        case "list":
            try invocation.expect(afterAction: true)
            try invocation.read { try listPatterns($0.patterns.all(), invocation) }
        case "add":
            let words = try invocation.expect("NAME", "PATTERN", afterAction: true)
            try invocation.change { try $0.patterns.save(invocation.pattern(name: words[0], source: words[1])).json }
        case "try":
            let words = try invocation.expect("NAME-OR-PATTERN", "SAMPLE", afterAction: true)
            try invocation.read { ledger in
                let pattern =
                    try (try? ledger.patterns.pattern(named: words[0]))
                    ?? invocation.pattern(name: "on trial", source: words[0])
                let outcome = try ledger.words.trial(of: pattern, on: words[1])
                invocation.say(outcome, json: ["message": JSON(outcome)])
            }
        default:
            let words =
                try action == "move"
                ? invocation.expect("NAME", "PLACE", afterAction: true) : invocation.expect("NAME", afterAction: true)
            try invocation.change { change in
                var pattern = try change.ledger.patterns.pattern(named: words[0])
                if action == "remove" {
                    try change.patterns.remove(pattern)
                } else if action == "move" {
                    try change.patterns.move(pattern, to: place(words[1]))
                } else {
                    pattern.isOn = action == "on"
                    try change.patterns.save(pattern)
                }
                return pattern.json
            }
        }
    }

    static func place(_ word: String) throws -> Int {
        guard let place = Int(word), place > 0 else { throw UsageError("PLACE is a number, counted from 1.") }
        return place
    }

    private static func listPatterns(_ patterns: [Pattern], _ invocation: Invocation) {
        let rows: [[Cell]] = patterns.map {
            let notes = [$0.isOn ? "" : "off", $0.isLearnt ? "learnt" : "", $0.outcome.rawValue, $0.apps]
            return [
                .figure(String($0.id), .muted), Cell($0.name), Cell(notes.dotted, .muted),
                Cell($0.source.oneLine.shortened(to: 60)),
            ]
        }
        invocation.show(
            rows, orElse: "There are no patterns. Most people need none.", json: .array(patterns.map(\.json)))
    }
}

extension Invocation {
    fileprivate func pattern(name: String, source: String) throws -> Pattern {
        var pattern = Pattern(name: name, source: source)
        pattern.outcome = try Pattern.Outcome(named: self["outcome"] ?? "expense")
        pattern.apps = self["app"] ?? ""
        pattern.groups = self["groups"] ?? ""
        return pattern
    }
}
