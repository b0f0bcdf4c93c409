import Core
import HTML
import HTTP
import Services
import Store
import Wording

/// One mailbox, feed or relay: how it is doing, and the way out of any trouble.
struct SourceScreen {
    static let routes = [
        Route(.get, "\(SourcesScreen.address)/{id}") { try SourceScreen($0).page(problem: nil) },
        Route(.post, "\(SourcesScreen.address)/{id}") { try SourceScreen($0).choose() },
        Route(.post, "\(SourcesScreen.address)/{id}/check") { visit in
            let source = try visit.ledger.sources.source(visit.id)
            try visit.ledger.sources.hurry([source])
            return .redirect(to: address(of: source))
        },
        Route(.post, "\(SourcesScreen.address)/{id}/stop") { visit in
            let screen = try SourceScreen(visit)
            try screen.collecting.stopFirstFetch(of: screen.source)
            return .redirect(to: screen.address)
        },
        Route(.post, "\(SourcesScreen.address)/{id}/remove") { visit in
            let screen = try SourceScreen(visit)
            try screen.collecting.remove(screen.source)
            return .redirect(to: SourcesScreen.address)
        },
    ]

    static func address(of source: Source) -> String { "\(SourcesScreen.address)/\(source.id)" }

    private let visit: Visit
    private let source: Source
    private var ledger: Ledger { visit.ledger }
    private var address: String { Self.address(of: source) }
    private var collecting: Collecting {
        Collecting(ledger, network: Network(variables: ledger.surroundings.variables))
    }

    private init(_ visit: Visit) throws {
        self.visit = visit
        source = try visit.ledger.sources.source(visit.id)
    }

    private func page(problem: Problem?) throws -> Response {
        let waiting = try ledger.inbox.count()
        let chosen = source.accounts.filter(\.isChosen)
        let fetched = try chosen.count { try $0.hasHistory(in: ledger) }
        let isFetchingHistory = isUnderWay && fetched < chosen.count
        return try SettingsScreen.subpage(source.name, visit, problem: problem, back: SourcesScreen.address) {
            if isFetchingHistory {
                p(.class("aside"), .role("status")) {
                    tr("Fetching the history of account \(fetched + 1) of \(chosen.count)…")
                }
            } else if source.need != .choice {
                p(.class("aside"), .role("status")) { progress }
            }
            if let error = source.lastError { p(.class("aside attention")) { error } }
            if source.sort == .mailbox, waiting > 0 {
                banner(
                    tr("Say yes once, and a sender's mail books itself"), action: tr("Review"), to: InboxScreen.address)
            }
            wayOut
            if !source.accounts.isEmpty { accounts }
            div(.class("ends")) {
                if isFetchingHistory {
                    actionButton(tr("Stop"), to: "\(address)/stop")
                } else if source.due != nil {
                    actionButton(tr("Check now"), to: "\(address)/check")
                }
                actionButton(tr("Disconnect"), to: "\(address)/remove", class: "link out")
            }
        }
    }

    private var isUnderWay: Bool { source.due.map { $0 <= ledger.now } ?? false }

    private var progress: String {
        guard !isUnderWay else { return tr("Connected. Looking for payments…") }
        let consent = source.endsOn.map { tr(" Your consent lasts until \(visit.formats.date($0)).") } ?? ""
        return "\(ledger.words.delivery(at: source.deliveredAt)).\(consent)"
    }

    @HTMLBuilder
    private var wayOut: HTML {
        if source.sort == .simplefin, source.need == .login {
            banner(
                tr("Put it right at the Bridge, then check again"), action: tr("Open"),
                to: "https://bridge.simplefin.org/")
        } else if source.sort == .simplefin, source.need == .password {
            FeedsScreen.tokenForm(renewing: source)
        } else if source.need == .password {
            let ways: [Source.Sort: CaptureScreen.Way] = [.mailbox: .mail, .enableBanking: .bank]
            a(.class("button"), .href(ways[source.sort]?.address ?? CaptureScreen.address)) { tr("Connect it again") }
        } else if source.need != .choice, source.wantsAttention(on: ledger.today) {
            form(.class("stack"), .post(to: "\(FeedsScreen.address)/renew")) {
                hidden("feed", String(source.id))
                button(.class("button")) { source.endsOn == nil ? tr("Give your consent") : tr("Renew your consent") }
            }
        }
    }

    private var accounts: HTML {
        let isFirst = !source.accounts.contains(where: \.isChosen)
        return form(.class("stack"), .post(to: address)) {
            div {
                h2(.class("part")) { tr("Accounts to fetch") }
                for account in source.accounts {
                    toggle(account.title, name: account.identity, isOn: isFirst || account.isChosen)
                }
            }
            button(.class("button", isFirst ? nil : "quiet")) { isFirst ? tr("Fetch their history") : tr("Save") }
        }
    }

    private func choose() throws -> Response {
        do {
            try collecting.choose(source.accounts.map(\.identity).filter { visit.form[$0] == "on" }, of: source)
            return .redirect(to: address)
        } catch let problem as Problem {
            return try page(problem: problem)
        }
    }
}
