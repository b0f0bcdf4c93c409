import Core
import Foundation
import Intake
import Mail
import Store

/// Reads the new mail in a folder, and changes nothing there.
package struct Mailbox: Collector {
    static let interval: TimeInterval = 300
    package static let daysReadBack = 30
    /// So that a round ends within its job's lease.
    private static let mostInARound = 200

    private let ledger: Ledger
    private let network: Network

    package init(_ ledger: Ledger, network: Network) {
        self.ledger = ledger
        self.network = network
    }

    /// Logs in, and keeps the login only if that worked. A mailbox that is connected already gets the new one.
    package func connect(_ login: MailLogin, since day: Day? = nil) throws -> Source {
        _ = try ServiceFailure.asProblem { try IMAP(login, network: network) }
        let name = [login.user, login.folder == "INBOX" ? "" : login.folder].dotted
        let known = try ledger.sources.all().first { $0.sort == .mailbox && $0.name == name }
        var source = try known ?? ledger.sources.add(.mailbox, name: name)
        try Secrets(of: ledger).keep(login.stored, under: source.key)
        if let start = day ?? (known == nil ? ledger.today - Self.daysReadBack : nil) {
            source[day: "since"] = start
            source[day: "checked"] = start
            source.state["last"] = nil
        }
        source.resume(at: ledger.now)
        try ledger.sources.save(source)
        return source
    }

    func collect(from source: inout Source) throws {
        let folder = try IMAP(MailLogin(stored: Secrets(of: ledger).json(of: source)), network: network)
        if let known = source.state["validity"]?.int, known != folder.validity {
            // The numbers are new, so it goes by date. The intake knows a mail that it has had.
            source.state["last"] = nil
            source[day: "since"] = source[day: "checked"].map { $0 - 2 }
        }
        source.state["validity"] = JSON(folder.validity)
        let numbers = try folder.numbers(
            after: source.state["last"]?.int ?? 0, since: source[day: "since"] ?? ledger.today)
        for number in numbers.prefix(Self.mostInARound) {
            if let mail = try folder.mail(numbered: number) { try take(mail.bytes, ofSize: mail.size, from: &source) }
            source.state["last"] = JSON(number)
        }
        if numbers.count > Self.mostInARound {
            source.due = ledger.now
        } else {
            source[day: "checked"] = ledger.today
        }
    }

    /// A mail that cannot be read is passed over, and said so.
    private func take(_ bytes: Data, ofSize size: Int, from source: inout Source) throws {
        let day = ledger.formats.date(ledger.today)
        do {
            let arrival = Arrival(.mail(try MailUnpacking.letter(from: bytes), isHandedOver: false))
            let capture = try ledger.change(by: .outlay) { try $0.captures.take(arrival) }
            if capture.status != .ignored { source.deliveredAt = ledger.now }
            guard size > Letter.maximumBytes else { return }
            source.lastError =
                "On \(day) a mail of \(size >> 20) MB came. Only its first \(bytes.count >> 20) MB were read."
        } catch let problem as Problem where !problem.isOfStorage {
            source.lastError = "On \(day) a mail was passed over. \(problem.message)"
        }
    }
}
