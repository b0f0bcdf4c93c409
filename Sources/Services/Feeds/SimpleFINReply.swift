import Core
import Foundation
import Statements

/// One answer of a SimpleFIN server, in version 1 or 2 of its protocol.
struct SimpleFINReply {
    private let json: JSON
    private let today: Day
    private let zone: TimeZone
    private let nonsense: ServiceFailure

    init(_ reply: Network.Reply, today: Day, zone: TimeZone) throws {
        json = try reply.json()
        self.today = today
        self.zone = zone
        nonsense = reply.nonsense
        guard json["accounts"].items != nil || !errors.isEmpty else { throw nonsense }
    }

    /// Those that hold money, and not air miles.
    var accounts: [FeedAccount] {
        (json["accounts"].items ?? []).filter { Currency($0["currency"].scalar ?? "") != nil }.map { listed in
            var account = FeedAccount(id: listed["id"].scalar ?? "", handle: "")
            let connection = json["connections"].items?.first { $0["conn_id"] == listed["conn_id"] } ?? listed["org"]
            let name = (listed["name"].scalar ?? "").oneLine.shortened(to: 60)
            account.bank = (connection["name"].scalar ?? "").oneLine.shortened(to: 60)
            account.name = name.filter { !$0.isNumber }.trimmingCharacters(in: [" ", "(", ")", ".", "-", "*"])
            // Many banks end the name in the last digits.
            if let digits = name.split(whereSeparator: { !$0.isNumber }).last, digits.count >= 4 {
                account.number = "**\(digits.suffix(4))"
                account.name += " ••\(digits.suffix(4))"
            }
            account.isCard = ["card", "credit", "visa", "amex"].contains(where: name.lowercased().contains)
            return account
        }
    }

    /// Errors come with status 200, beside whatever could be fetched.
    func complain() throws {
        guard !errors.isEmpty else { return }
        let said = errors.map { ($0["msg"].scalar ?? $0.scalar ?? "").oneLine.shortened(to: 200) }.uniqued()
        let text = "SimpleFIN says: \(said.prefix(3).joined(separator: " "))"
        if errors.contains(where: { $0["code"] == "gen.auth" }) { throw ServiceFailure(text, need: .password) }
        // Version 1 has only sentences.
        let wantsLogin = errors.contains { error in
            error["code"] == "con.auth" || ["auth", "attention"].contains { error.scalar?.contains($0) == true }
        }
        throw ServiceFailure(text, need: wantsLogin ? .login : nil)
    }

    /// - Parameter replies: The newest first.
    /// - Returns: Nil if any of them says that it lacks some of the account's rows.
    static func page(of account: FeedAccount, from start: Day, in replies: [SimpleFINReply]) throws -> FeedPage? {
        let listings = replies.compactMap { $0.listing(of: account) }
        guard listings.count == replies.count, let newest = listings.first else { return nil }
        let reader = replies[0]
        let last = min(reader.day(newest["balance-date"]) ?? reader.today, reader.today)
        guard last >= start else { return nil }
        var page = account.page(over: start...last)
        page.balance = Money(signed: newest["balance"], in: newest["currency"])
        var ids = Set<String>()
        page.rows = try listings.flatMap { $0["transactions"].items ?? [] }
            .map { try reader.row($0, in: newest["currency"]) }
            .filter {
                ($0.isPending || $0.booked >= start)
                    && ($0.id.isEmpty || ids.insert("\($0.id) \($0.isPending)").inserted)
            }
        return page
    }

    /// `gen.api` speaks to a program's makers, and not to its user.
    private var errors: [JSON] {
        (json["errlist"].items ?? json["errors"].items ?? []).filter { $0["code"] != "gen.api" }
    }

    private func listing(of account: FeedAccount) -> JSON? {
        let listed = json["accounts"].items?.first {
            FeedAccount(id: $0["id"].scalar ?? "", handle: "").identity == account.identity
        }
        guard let listed else { return nil }
        let isFaulty = errors.contains { error in
            guard error["account_id"] == .null else { return error["account_id"] == listed["id"] }
            return error["conn_id"] != .null && error["conn_id"] == listed["conn_id"]
        }
        return isFaulty ? nil : listed
    }

    private func row(_ listed: JSON, in currency: JSON) throws -> FeedPage.Row {
        guard let amount = Money(signed: listed["amount"], in: currency) else { throw nonsense }
        let posted = day(listed["posted"])
        let paid = day(listed["transacted_at"])
        var row = FeedPage.Row(amount: amount, booked: posted ?? paid ?? today)
        row.id = listed["id"].scalar ?? ""
        row.paid = paid
        row.isPending = listed["pending"] == .bool(true) || posted == nil
        row.party = listed["description"].scalar ?? ""
        row.tradeCode = listed["mcc"].scalar.flatMap { Int($0) }
        return row
    }

    /// Midnight or noon in UTC stands for a bare date.
    private func day(_ seconds: JSON) -> Day? {
        guard let seconds = seconds.int, (1..<7_000_000_000).contains(seconds) else { return nil }
        return Day(Date(timeIntervalSince1970: Double(seconds)), in: seconds % 43200 == 0 ? .gmt : zone)
    }
}
