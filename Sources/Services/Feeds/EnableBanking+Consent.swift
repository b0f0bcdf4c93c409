import Core
import Foundation
import Statements
import Store
import Wording

/// The user's consent, which they give on their bank's own page and must give again every few months.
extension EnableBanking {
    /// What the user registered with Enable Banking, and the bank that they want.
    package struct Request {
        package var applicationID = ""
        /// As PEM.
        package var key = ""
        package var country = ""
        package var bank = ""
        /// Where the bank sends the browser back to.
        package var redirect = ""

        package init() {}

        /// The key's file is named after its application.
        package mutating func take(key bytes: Data, named file: String) {
            key = String(decoding: bytes, as: UTF8.self)
            applicationID = URL(filePath: file).deletingPathExtension().lastPathComponent
        }
    }

    /// For a server with no HTTPS address. Nothing answers there, and the user copies the address that they end up at.
    package static let usualRedirect = "https://localhost/outlay"

    /// - Returns: The bank's page, to be opened in a browser.
    package func connect(_ request: Request) throws -> String {
        let country = request.country.trimmed.uppercased()
        guard Country.name(of: country) != nil else {
            throw Problem("Give the bank's country as two letters, such as DE.")
        }
        let application: JSON = ["id": JSON(request.applicationID.trimmed), "key": JSON(request.key)]
        let wanted: JSON = [
            "country": JSON(country), "bank": JSON(request.bank), "redirect": JSON(request.redirect.trimmed),
        ]
        let asking = try ServiceFailure.asProblem { try askForConsent(to: wanted, as: application) }
        let known = try ledger.sources.all().first { $0.state["wanted"] == asking["wanted"] && $0.need != nil }
        var source = try known ?? ledger.sources.add(.enableBanking, name: asking["wanted"]["bank"].scalar ?? "")
        try Secrets(of: ledger).keep(application, under: source.key)
        source.need = .consent
        return try note(asking, in: source)
    }

    /// - Returns: The bank's page, to be opened in a browser.
    package func renew(_ source: Source) throws -> String {
        let asking = try ServiceFailure.asProblem {
            try askForConsent(to: source.state["wanted"] ?? .null, as: Secrets(of: ledger).json(of: source))
        }
        return try note(asking, in: source)
    }

    /// - Parameter address: Where the bank sent the browser, or just its query.
    package func finish(returnedTo address: String) throws -> Source {
        let items = URLComponents(string: address.trimmed)?.queryItems ?? []
        let answer = Dictionary(items.map { ($0.name, $0.value ?? "") }) { $1 }
        let asked = JSON(Secret.hash(answer["state"] ?? ""))
        guard var source = try ledger.sources.all().first(where: { $0.state["asked"] == asked }) else {
            throw Problem("That address answers no request of Outlay's. Copy all of it, or open the bank's page again.")
        }
        guard let code = answer["code"] else {
            throw Problem("The bank gave no consent (\((answer["error"] ?? "no reason").quoted)). Open its page again.")
        }
        let session = try ServiceFailure.asProblem {
            try EnableBankingClient(application: Secrets(of: ledger).json(of: source), ledger: ledger, network: network)
                .call("/sessions", body: ["code": JSON(code)])
        }
        let offered = (session["accounts"].items ?? []).compactMap { Self.account($0, at: source.name) }
        guard !offered.isEmpty else {
            throw Problem("The consent holds no account. Link your accounts in Enable Banking's control panel first.")
        }
        source.endsOn = Self.day(session["access"]["valid_until"]) ?? source[day: "askedUntil"]
        source.state["asked"] = nil
        source.resume(at: ledger.now)
        source.offer(offered)
        try ledger.sources.save(source)
        return try ledger.sources.source(String(source.id))
    }

    private func note(_ asking: JSON, in feed: Source) throws -> String {
        var source = feed
        for name in ["wanted", "asked", "askedUntil"] { source.state[name] = asking[name] }
        try ledger.sources.save(source)
        return asking["page"].scalar ?? ""
    }

    private func askForConsent(to wanted: JSON, as application: JSON) throws -> JSON {
        let client = try EnableBankingClient(application: application, ledger: ledger, network: network)
        let banks = try client.call("/aspsps", query: ["country": wanted["country"].scalar ?? ""])["aspsps"].items ?? []
        let bank = try Self.bank(named: wanted["bank"].scalar ?? "", among: banks)
        let until = ledger.now + Double(min(bank["maximum_consent_validity"].int ?? 90 * 86400, 400 * 86400) - 3600)
        let state = Secret.code(length: 32)
        let reply = try client.call(
            "/auth",
            body: [
                "access": ["valid_until": JSON(until.formatted(.iso8601))],
                "aspsp": ["name": bank["name"], "country": wanted["country"]], "state": JSON(state),
                "redirect_url": wanted["redirect"], "psu_type": "personal",
            ])
        guard let page = reply["url"].scalar, Network.isPrivate(page) else {
            throw ServiceFailure("Enable Banking gave no page to open.")
        }
        return [
            "page": JSON(page), "asked": JSON(Secret.hash(state)), "askedUntil": JSON(Day(until, in: .gmt).number),
            "wanted": ["country": wanted["country"], "bank": bank["name"], "redirect": wanted["redirect"]],
        ]
    }

    private static func bank(named written: String, among banks: [JSON]) throws -> JSON {
        let names = banks.map { $0["name"].scalar ?? "" }
        let wanted = written.oneLine.folded
        let fitting = names.filter { $0.folded == wanted }.nonEmpty ?? names.filter { $0.folded.contains(wanted) }
        if fitting.uniqued().count == 1, let place = names.firstIndex(of: fitting[0]) { return banks[place] }
        let near = fitting.nonEmpty ?? names.closest(to: written).map { [$0] } ?? names
        let advice = near.isEmpty ? "Check the country." : "Try \(near.prefix(8).map(\.quoted).listed(with: "or"))."
        throw Problem("Enable Banking has no one bank called \(written.quoted) there. \(advice)")
    }

    /// Only the last digits of its number are kept.
    private static func account(_ listed: JSON, at bank: String) -> FeedAccount? {
        guard let id = listed["identification_hash"].scalar, let handle = listed["uid"].scalar,
            handle.isASCIIWord(allowing: "-_")
        else { return nil }
        var account = FeedAccount(id: id, handle: handle)
        let digits = Statement.lastDigits(of: listed["account_id"]["iban"].scalar ?? "")
        let product = (listed["product"].scalar ?? listed["details"].scalar ?? "Account").oneLine.shortened(to: 40)
        account.bank = bank
        account.name = digits.isEmpty ? product : "\(product) ••\(digits)"
        account.number = digits.isEmpty ? "" : "**\(digits)"
        account.holder = listed["name"].scalar ?? ""
        account.isCard = listed["cash_account_type"] == "CARD"
        return account
    }
}
