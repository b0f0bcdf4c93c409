import Core
import Services
import Store
import Wording

extension Command {
    static let sources = Command(
        name: "sources", summary: "Connect a mailbox or a relay, and see when each source last delivered",
        usage: [
            "sources", "sources mail ADDRESS [--server HOST] [--folder NAME] [--from DAY] < password.txt",
            "sources relay NAME", "sources check", "sources remove ID",
        ],
        options: [
            Option("server", "HOST", "The IMAP server, perhaps with :PORT, if Outlay does not know it"),
            Option("folder", "NAME", "The folder to read, if not the inbox"),
            Option("from", "DAY", "Read mail from this day, and not from \(Mailbox.daysReadBack) days ago"),
        ],
        details: """
            A running server collects by itself; without one, `sources check` does. `sources relay` prints an address for
            one phone to post to. Whoever runs that ntfy server, or learns the address, can read what is sent there.
            """,
        doing: "Fetching"
    ) { invocation in
        let action = try invocation.action(among: ["list", "mail", "relay", "check", "remove"])
        let ledger = try invocation.openLedger()
        switch action {
        case "mail":
            let login = try MailLogin(
                address: invocation.expect("ADDRESS", afterAction: true)[0],
                password: invocation.secret("app password"),
                server: invocation["server"] ?? "", folder: invocation["folder"] ?? "")
            let source = try Mailbox(ledger, network: invocation.network).connect(
                login, since: invocation.day("from", in: ledger))
            invocation.say(
                "Connected \(source.name). The server reads it from now on, and so does `outlay sources check`.",
                json: ledger.words.deliverer(source).json)
        case "relay":
            let name = try invocation.expect("NAME", afterAction: true)[0].oneLine.shortened(to: 60)
            let address = try Relay(ledger, network: invocation.network).open(named: name)
            invocation.say(address, json: ["address": JSON(address)])
        case "check":
            try invocation.expect(afterAction: true)
            try invocation.collect([.mail, .relay])
        case "remove":
            try invocation.remove(ledger.sources.source(invocation.expect("ID", afterAction: true)[0]), from: ledger)
        default:
            try invocation.expect(afterAction: true)
            let all = try ledger.words.deliverers()
            invocation.show(
                all.flatMap { rows(for: $0, in: ledger) },
                orElse: "Nothing delivers yet. See `outlay sources --help` and `outlay feeds --help`.",
                json: .array(all.map(\.json)))
        }
    }

    static func rows(for deliverer: Deliverer, in ledger: Ledger) -> [[Cell]] {
        let id = deliverer.source.map { String($0.id) } ?? ""
        let title = [deliverer.name, deliverer.source?.sort.title ?? "Phone"].uniqued().dotted
        let state = [Cell.figure(id, .muted), Cell([title, ledger.words.delivery(at: deliverer.deliveredAt)].dotted)]
        return [state] + (deliverer.error.map { [["", Cell($0, .red)]] } ?? [])
    }
}

extension Invocation {
    /// Goes to each source of those kinds now, as far as its service allows.
    func collect(_ kinds: [Job.Kind]) throws {
        let pool = try openPool()
        try pool.write { try $0.sources.hurry($0.sources.all().filter { kinds.contains($0.sort.job) }) }
        let runner = JobRunner(pool: pool, network: network)
        var failures: [String] = []
        // A long backlog takes several rounds.
        while case let tally = try runner.runDue(kinds), tally.done > 0 { failures += tally.errors + tally.notes }
        try pool.read { ledger in
            let all = try ledger.sources.all().filter { kinds.contains($0.sort.job) }.map(ledger.words.deliverer)
            let waiting = try ledger.inbox.count()
            let advice: [[Cell]] = waiting == 0 ? [] : [["", "\(ledger.words.waiting(waiting)): see `outlay inbox`."]]
            show(
                all.flatMap { Command.rows(for: $0, in: ledger) } + advice, orElse: "Nothing is connected.",
                json: .array(all.map(\.json)))
        }
        guard failures.isEmpty else { throw Problem(failures.uniqued().joined(separator: " ")) }
    }

    func remove(_ source: Source, from ledger: Ledger) throws {
        try Collecting(ledger, network: network).remove(source)
        say("Disconnected \(source.name). Its entries stay.", json: ledger.words.deliverer(source).json)
    }
}
