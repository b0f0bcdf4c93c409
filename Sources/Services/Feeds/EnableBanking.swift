import Core
import Foundation
import Statements
import Store

/// Fetches accounts in Europe through Enable Banking.
package struct EnableBanking: Collector {
    /// Many banks allow four fetches a day, and this leaves one for the user.
    static let interval: TimeInterval = 8 * 3600
    private static let mostPages = 500

    let ledger: Ledger
    let network: Network

    package init(_ ledger: Ledger, network: Network) {
        self.ledger = ledger
        self.network = network
    }

    /// One account's failure does not stop the others.
    func collect(from source: inout Source) throws {
        let client = try EnableBankingClient(
            application: Secrets(of: ledger).json(of: source), ledger: ledger, network: network)
        var failures: [any Error] = []
        for (place, var account) in source.accounts.enumerated() where account.isChosen {
            try ledger.sources.checkUnchanged(source)
            do {
                let page = try page(of: account, from: client)
                if try account.take(page, of: source, into: ledger) { source.deliveredAt = ledger.now }
                source.accounts[place] = account
            } catch {
                failures.append(error)
            }
        }
        if let first = failures.first { throw first }
    }

    private func page(of account: FeedAccount, from client: EnableBankingClient) throws -> FeedPage {
        let today = ledger.today
        let (rows, start) = try history(of: account, from: client)
        let first = min(start ?? rows.filter { !$0.isPending }.map(\.booked).min() ?? today, today)
        let balances = try client.call("/accounts/\(account.handle)/balances")["balances"].items ?? []
        // Booked so far today, booked at the last close, and then whatever there is.
        let balance =
            ["ITBD", "CLBD"].lazy.compactMap { type in balances.first { $0["balance_type"] == JSON(type) } }.first
            ?? balances.first ?? .null
        let last = Self.day(balance["reference_date"]).map { min(max($0, first), today) } ?? today
        var page = account.page(over: first...last)
        page.rows = rows
        page.balance = Money(signed: balance["balance_amount"]["amount"], in: balance["balance_amount"]["currency"])
        return page
    }

    /// Asks for less until the bank agrees.
    ///
    /// - Returns: The rows, and the day that was asked from; nil for all that the bank has.
    private func history(of account: FeedAccount, from client: EnableBankingClient) throws -> ([FeedPage.Row], Day?) {
        let wanted = account.tally.next
        for start in [wanted] + [ledger.today - 89, ledger.today - 29].filter({ $0 > wanted ?? .earliest }) {
            do {
                let query = start.map { ["date_from": $0.description] } ?? ["strategy": "longest"]
                return (try rows(of: account, asking: query, from: client), start)
            } catch is EnableBankingClient.Refusal {}
        }
        throw ServiceFailure("The bank lists no period that Outlay asked for. Renew the consent.", need: .consent)
    }

    private func rows(of account: FeedAccount, asking first: [String: String], from client: EnableBankingClient) throws
        -> [FeedPage.Row]
    {
        var query = first
        var keys = Set<String>()
        var rows: [FeedPage.Row] = []
        while keys.count < Self.mostPages {
            let reply = try client.call(
                "/accounts/\(account.handle)/transactions", query: query, expecting: "WRONG_TRANSACTIONS_PERIOD")
            guard let listed = reply["transactions"].items else { break }
            rows += try listed.compactMap(row)
            guard let key = reply["continuation_key"].scalar?.nonEmpty else { return rows }
            guard keys.insert(key).inserted else { break }
            query["continuation_key"] = key
        }
        throw ServiceFailure(
            "Enable Banking's list for \(account.title) broke off or had no end, so none of it was used.")
    }

    /// Nil for one that is only planned, or was cancelled.
    private func row(_ listed: JSON) throws -> FeedPage.Row? {
        let status = listed["status"].scalar ?? "BOOK"
        guard ["BOOK", "PDNG", "HOLD"].contains(status) else { return nil }
        guard
            let money = Money(
                signed: listed["transaction_amount"]["amount"], in: listed["transaction_amount"]["currency"])
        else { throw ServiceFailure("Enable Banking sent a row with no amount that can be read.") }
        let isOut = listed["credit_debit_indicator"].scalar.map { $0 == "DBIT" } ?? (money.minorUnits < 0)
        let paid = Self.day(listed["transaction_date"])
        let booked = Self.day(listed["booking_date"]) ?? Self.day(listed["value_date"]) ?? paid ?? ledger.today
        var row = FeedPage.Row(amount: Money(money.size.minorUnits * (isOut ? -1 : 1), money.currency), booked: booked)
        let side = isOut ? "creditor" : "debtor"
        row.id = listed["entry_reference"].scalar ?? ""
        row.paid = paid
        row.isPending = status != "BOOK"
        row.party = listed[side]["name"].scalar ?? ""
        row.purpose = (listed["remittance_information"].items ?? []).compactMap(\.scalar).joined(separator: " ")
        row.otherNumber = listed["\(side)_account"]["iban"].scalar ?? ""
        row.tradeCode = listed["merchant_category_code"].scalar.flatMap { Int($0) }
        return row
    }

    static func day(_ json: JSON) -> Day? { json.scalar.flatMap { try? Day(iso: String($0.prefix(10))) } }
}
