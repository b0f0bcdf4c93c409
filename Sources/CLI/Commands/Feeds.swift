import Core
import Foundation
import Reports
import Safekeeping
import Services
import Store
import Wording

extension Command {
    static let feeds = Command(
        name: "feeds", summary: "Fetch a bank's rows through SimpleFIN or Enable Banking",
        usage: [
            "feeds", "feeds connect simplefin < token.txt",
            "feeds connect enable-banking --key ID.pem --country DE --bank NAME [--redirect ADDRESS]",
            "feeds finish ADDRESS", "feeds choose FEED all|NUMBER…", "feeds fetch", "feeds renew FEED",
            "feeds remove FEED",
        ],
        options: [
            Option("key", "FILE", "The application's key, in the file that is named after its id"),
            Option("country", "CODE", "The bank's country"), Option("bank", "NAME", "The bank's name, or a part of it"),
            Option("redirect", "ADDRESS", "The redirect that you registered, if not \(EnableBanking.usualRedirect)"),
        ],
        details: """
            Enable Banking gives a page to log in on; pass the address that you end up at to `feeds finish`. A running
            server keeps each feed up to date. `feeds renew` asks for a new consent, or reads a new setup token.
            """,
        doing: "Fetching"
    ) { invocation in
        let action = try invocation.action(among: ["list", "connect", "finish", "choose", "fetch", "renew", "remove"])
        let ledger = try invocation.openLedger()
        let feeds = FeedsCommand(invocation: invocation, ledger: ledger)
        switch action {
        case "connect": try feeds.connect(invocation.expect("SERVICE", afterAction: true)[0])
        case "finish":
            feeds.show([try feeds.enableBanking.finish(returnedTo: invocation.expect("ADDRESS", afterAction: true)[0])])
        case "choose": try feeds.choose(Array(invocation.words.dropFirst()))
        case "renew": try feeds.renew(feeds.feed(invocation.expect("FEED", afterAction: true)[0]))
        case "remove": try invocation.remove(feeds.feed(invocation.expect("FEED", afterAction: true)[0]), from: ledger)
        case "fetch":
            try invocation.expect(afterAction: true)
            try invocation.collect([.feed])
        default:
            try invocation.expect(afterAction: true)
            feeds.show(try ledger.sources.all().filter { $0.sort.job == .feed })
        }
    }
}

private struct FeedsCommand {
    let invocation: Invocation
    let ledger: Ledger

    var enableBanking: EnableBanking { EnableBanking(ledger, network: invocation.network) }

    func feed(_ id: String) throws -> Source {
        let source = try ledger.sources.source(id)
        guard source.sort.job == .feed else { throw Problem("\(source.name) is no feed. `outlay feeds` lists them.") }
        return source
    }

    func connect(_ service: String) throws {
        guard service != Source.Sort.simplefin.rawValue else { return try claimToken(renewing: nil) }
        guard service == Source.Sort.enableBanking.rawValue else {
            throw UsageError("The service is simplefin or enable-banking.")
        }
        guard let file = invocation["key"], let country = invocation["country"], let bank = invocation["bank"] else {
            throw UsageError("Enable Banking needs --key, --country and --bank.")
        }
        guard let key = try? FileHandle(forReadingAtPath: file)?.read(upToCount: 64 << 10) else {
            throw Problem("\(file) is empty or cannot be read. Check its name.")
        }
        var request = EnableBanking.Request()
        request.take(key: key, named: file)
        request.country = country
        request.bank = bank
        request.redirect = invocation["redirect"] ?? EnableBanking.usualRedirect
        send(to: try enableBanking.connect(request))
    }

    func renew(_ feed: Source) throws {
        try feed.sort == .simplefin ? claimToken(renewing: feed) : send(to: enableBanking.renew(feed))
    }

    func choose(_ words: [String]) throws {
        guard words.count > 1 else { throw UsageError("Give the feed, and then its accounts' numbers or all.") }
        let feed = try feed(words[0])
        let identities = feed.accounts.map(\.identity)
        let chosen = try words.dropFirst().flatMap { word in
            guard word != "all" else { return identities }
            guard let number = Int(word), number > 0, number <= identities.count else {
                throw Problem("\(feed.name) has no account \(word.quoted). `outlay feeds` numbers them.")
            }
            return [identities[number - 1]]
        }
        try Collecting(ledger, network: invocation.network).choose(chosen, of: feed)
        try invocation.collect([.feed])
    }

    func show(_ feeds: [Source]) {
        invocation.show(
            feeds.flatMap(rows), orElse: "No bank is connected. See `outlay feeds --help`.",
            json: .array(feeds.map(json)))
    }

    private func claimToken(renewing feed: Source?) throws {
        show([
            try SimpleFIN(ledger, network: invocation.network).connect(
                token: invocation.secret("setup token"), renewing: feed)
        ])
    }

    private func send(to page: String) {
        invocation.say(
            "Log in at \(page)\nThen give the address that you end up at to `outlay feeds finish`.",
            json: ["url": JSON(page)])
    }

    private func rows(of feed: Source) -> [[Cell]] {
        let accounts: [[Cell]] = feed.accounts.enumerated().map { place, account in
            [
                "", Cell("\(place + 1). \(account.title)", account.isChosen ? .plain : .muted),
                account.isChosen ? "fetched" : "",
            ]
        }
        let advice: [[Cell]] =
            feed.need == .choice ? [["", "Run `outlay feeds choose \(feed.id) all`, or give their numbers."]] : []
        return Command.rows(for: ledger.words.deliverer(feed), in: ledger) + accounts + advice
    }

    private func json(_ feed: Source) -> JSON {
        var members = ledger.words.deliverer(feed).json.members ?? [:]
        members["accounts"] = .array(feed.accounts.map { ["name": JSON($0.title), "chosen": .bool($0.isChosen)] })
        return .object(members)
    }
}
