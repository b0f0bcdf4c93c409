import Wording

extension Command {
    static let summary = Command(
        name: "summary", summary: "Print today, this week and this month on one line", usage: ["summary"]
    ) { invocation in
        try invocation.expect()
        try invocation.read { ledger in
            let summary = try ledger.words.summary()
            invocation.say(summary.line, json: summary.json)
        }
    }
}
