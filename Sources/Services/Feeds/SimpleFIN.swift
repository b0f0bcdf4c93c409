import Core
import Foundation
import Store
import Wording

/// Fetches accounts in the US and Canada through a SimpleFIN Bridge that the user subscribes to.
package struct SimpleFIN: Collector {
    static let interval: TimeInterval = 6 * 3600
    /// The Bridge disables a token that makes over 24 requests a day, and warns of a range over 45 days.
    private static let requestsADay = 20
    private static let daysARequest = 44
    private static let daysOfHistory = 365

    private let ledger: Ledger
    private let network: Network

    package init(_ ledger: Ledger, network: Network) {
        self.ledger = ledger
        self.network = network
    }

    /// Claims a setup token, which works only once, and lists the accounts.
    ///
    /// - Parameter feed: One whose access this replaces.
    package func connect(token: String, renewing feed: Source? = nil) throws -> Source {
        let claim = Data(base64Encoded: token.filter { !$0.isWhitespace }).map { String(decoding: $0, as: UTF8.self) }
        guard let claim, Network.isPrivate(claim) else {
            throw Problem("That is not a SimpleFIN setup token. Make one at the Bridge, and copy all of it.")
        }
        let access = try ServiceFailure.asProblem {
            let reply = try network.send(claim, headers: [:], bytes: [])
            guard reply.status != 403 else {
                throw Problem("That token is unknown or was used before. Revoke it at the Bridge, and make a new one.")
            }
            try reply.check()
            let access = String(decoding: reply.body, as: UTF8.self).trimmed
            guard Network.isPrivate(access) else { throw reply.nonsense }
            return access
        }
        var source = try feed ?? ledger.sources.add(.simplefin, name: "SimpleFIN")
        try Secrets(of: ledger).keep(["access": JSON(access)], under: source.key)
        source.resume(at: ledger.now)
        try Collecting(ledger, network: network).run(source)
        return try ledger.sources.source(String(source.id))
    }

    func collect(from source: inout Source) throws {
        let chosen = source.accounts.filter(\.isChosen)
        guard let start = chosen.map(start).min() else {
            let reply = try ask("balances-only=1", for: &source)
            source.offer(reply.accounts)
            try reply.complain()
            guard source.accounts.isEmpty else { return }
            throw ServiceFailure("The Bridge lists no account. Connect a bank there first.", need: .login)
        }
        // Every window is fetched before any is taken in, since the balance is checked against them all.
        var replies: [SimpleFINReply] = []
        let ends = stride(from: ledger.today + 2, to: start - 1, by: -Self.daysARequest)
        try checkAllowance(for: Array(ends).count, of: source)
        for end in ends {
            try ledger.sources.checkUnchanged(source)
            let range = [max(end - Self.daysARequest, start - 1), end].map { Int($0.date.timeIntervalSince1970) }
            let pending = replies.isEmpty ? "&pending=1" : ""
            replies.append(try ask("start-date=\(range[0])&end-date=\(range[1])\(pending)", for: &source))
        }
        source.offer(replies[0].accounts)
        for (place, var account) in source.accounts.enumerated() where account.isChosen {
            guard let page = try SimpleFINReply.page(of: account, from: self.start(of: account), in: replies) else {
                continue
            }
            if try account.take(page, of: source, into: ledger) { source.deliveredAt = ledger.now }
            source.accounts[place] = account
        }
        for reply in replies { try reply.complain() }
    }

    private func start(of account: FeedAccount) -> Day {
        max(account.tally.next ?? .earliest, ledger.today - Self.daysOfHistory)
    }

    private func recentRequests(of source: Source) -> [Int] {
        let moments = source.state["requests"]?.items?.compactMap(\.int) ?? []
        return moments.filter { $0 > ledger.now.milliseconds - Milliseconds.day }
    }

    private func checkAllowance(for count: Int, of source: Source) throws {
        let recent = recentRequests(of: source)
        let excess = recent.count + count - Self.requestsADay
        guard excess > 0 else { return }
        throw ServiceFailure(
            "SimpleFIN allows only so many requests a day. Outlay will fetch again as soon as it may.",
            retryAfter: Double(recent[excess - 1] + Milliseconds.day - ledger.now.milliseconds) / 1000)
    }

    private func ask(_ query: String, for source: inout Source) throws -> SimpleFINReply {
        let access = try Secrets(of: ledger).json(of: source)["access"].scalar ?? ""
        try checkAllowance(for: 1, of: source)
        source.state["requests"] = .array((recentRequests(of: source) + [ledger.now.milliseconds]).map { JSON($0) })
        let reply = try network.send("\(access)/accounts?version=2&\(query)")
        switch reply.status {
        case 402: throw ServiceFailure("The SimpleFIN subscription is unpaid. Renew it at the Bridge.", need: .login)
        case 403:
            throw ServiceFailure("SimpleFIN has revoked the access. Connect it with a new token.", need: .password)
        default: return try SimpleFINReply(reply, today: ledger.today, zone: ledger.timeZone)
        }
    }
}
