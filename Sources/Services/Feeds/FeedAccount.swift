import Core
import Entries
import Foundation
import Intake
import SQLite
import Statements
import Store
import Wording

/// An account that a feed offers, and how far it has been fetched.
package struct FeedAccount {
    /// The same under every consent.
    package let identity: String
    /// What the service calls it now.
    var handle: String
    package var bank = ""
    package var name = ""
    var number = ""
    var holder = ""
    var isCard = false
    package var isChosen = false
    var tally = FeedTally(stored: .null)
    /// A hash of the last fetch, so that one with no news writes nothing.
    var digest = ""

    /// - Parameter id: The service's lasting id for it, which is not kept: it may hold the account's number.
    init(id: String, handle: String) {
        identity = String(Secret.hash(id).prefix(16))
        self.handle = handle
    }

    package var title: String { [bank, name].uniqued().dotted }

    func page(over days: Period) -> FeedPage {
        var page = FeedPage(identity: identity, days: days)
        page.bank = bank
        page.name = title
        page.number = number
        page.holder = holder
        page.isCard = isCard
        return page
    }

    /// Whether a first fetch of it has come in, even during a round that is still under way.
    package func hasHistory(in ledger: Ledger) throws -> Bool {
        try !digest.isEmpty
            || !ledger.imports.pastStatements(where: "layout = \(Statement.feedLayout + identity)").isEmpty
    }

    /// Takes a fetch in, unless it is the last one over again.
    ///
    /// - Returns: Whether it brought anything new.
    mutating func take(_ page: FeedPage, of source: Source, into ledger: Ledger) throws -> Bool {
        let rows = page.rows.map { "\($0.booked) \($0.amount.minorUnits) \($0.isPending) \($0.party) \($0.purpose)" }
        let digest = Secret.hash("\(page.days) \(page.balance?.minorUnits ?? 0) \(rows.sorted())")
        guard digest != self.digest else { return false }
        var continued = tally
        let news = try ledger.change(by: .outlay) { change in
            try ledger.sources.checkUnchanged(source)
            return try change.feeding.take(page, continuing: &continued)
        }
        tally = continued
        self.digest = digest
        return news > 0
    }
}

/// These names are a file format: add to them, and never rename one.
extension FeedAccount {
    fileprivate init(stored json: JSON) {
        identity = json["identity"].scalar ?? ""
        handle = json["handle"].scalar ?? ""
        bank = json["bank"].scalar ?? ""
        name = json["name"].scalar ?? ""
        number = json["number"].scalar ?? ""
        holder = json["holder"].scalar ?? ""
        isCard = json["card"] == .bool(true)
        isChosen = json["chosen"] == .bool(true)
        tally = FeedTally(stored: json["tally"])
        digest = json["digest"].scalar ?? ""
    }

    fileprivate var stored: JSON {
        [
            "identity": JSON(identity), "handle": JSON(handle), "bank": JSON(bank), "name": JSON(name),
            "number": JSON(number), "holder": JSON(holder), "card": .bool(isCard), "chosen": .bool(isChosen),
            "tally": tally.stored, "digest": JSON(digest),
        ]
    }
}

extension Source {
    /// Empty unless it is a feed.
    package internal(set) var accounts: [FeedAccount] {
        get { state["accounts"]?.items?.map(FeedAccount.init(stored:)) ?? [] }
        set { state["accounts"] = .array(newValue.map(\.stored)) }
    }

    /// Notes what the service offers now. An account that it leaves out for a while keeps its place.
    mutating func offer(_ offered: [FeedAccount]) {
        var all = accounts
        for var account in offered {
            guard let place = all.firstIndex(where: { $0.identity == account.identity }) else {
                all.append(account)
                continue
            }
            account.isChosen = all[place].isChosen
            account.tally = all[place].tally
            account.digest = all[place].digest
            all[place] = account
        }
        accounts = all
        name = all.map(\.bank).uniqued().listed().nonEmpty ?? name
        guard !all.isEmpty, !all.contains(where: \.isChosen) else { return }
        need = .choice
        due = nil
    }
}

extension Collecting {
    /// Has a feed fetch just these accounts from now on, starting with their history.
    package func choose(_ identities: [String], of feed: Source) throws {
        guard feed.accounts.contains(where: { identities.contains($0.identity) }) else {
            throw Problem("Choose at least one account, or remove the feed.")
        }
        var source = feed
        source.accounts = feed.accounts.map { account in
            var account = account
            account.isChosen = identities.contains(account.identity)
            return account
        }
        source.resume(at: max(ledger.now, source.restsUntil ?? .distantPast))
        try ledger.sources.save(source)
    }

    /// Gives up the first fetch of a feed's accounts. Each one's history is in the ledger whole, or not at all.
    package func stopFirstFetch(of feed: Source) throws {
        var source = feed
        source.accounts = try feed.accounts.map { account in
            var account = account
            account.isChosen = try account.isChosen && account.hasHistory(in: ledger)
            return account
        }
        let isAnyLeft = source.accounts.contains(where: \.isChosen)
        source.resume(at: isAnyLeft ? ledger.now.addingTimeInterval(3600) : nil)
        source.need = isAnyLeft ? nil : .choice
        try ledger.sources.save(source)
    }
}

extension Money {
    /// Reads `-12.30`, as a string or a number.
    init?(signed figure: JSON, in code: JSON) {
        guard let text = figure.scalar?.trimmed, let currency = code.scalar.flatMap({ Currency($0) }),
            let size = try? Money(decimal: String(text.drop(while: "+-".contains)), in: currency)
        else { return nil }
        self.init(text.hasPrefix("-") ? -size.minorUnits : size.minorUnits, currency)
    }
}
