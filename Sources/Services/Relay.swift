import Core
import Foundation
import Intake
import Store

/// Collects what a phone posts to an ntfy topic, for a server that the phone cannot reach.
package struct Relay: Collector {
    static let interval: TimeInterval = 30
    /// How long ntfy keeps a message, unless it is set up otherwise.
    package static let hoursKept = 12

    private let ledger: Ledger
    private let network: Network

    package init(_ ledger: Ledger, network: Network) {
        self.ledger = ledger
        self.network = network
    }

    /// - Returns: The address for one phone to post to. Whoever has it can read the topic, so it is shown once.
    package func open(named name: String) throws -> String {
        let address = "\(ledger.settings[.relayURL])/outlay-\(Secret.code(length: 32).lowercased())"
        var source = try ledger.sources.add(.relay, name: name)
        try Secrets(of: ledger).keep(["address": JSON(address)], under: source.key)
        source.resume(at: ledger.now)
        try ledger.sources.save(source)
        return address
    }

    func collect(from source: inout Source) throws {
        let address = try Secrets(of: ledger).json(of: source)["address"].scalar ?? ""
        let reply = try network.send("\(address)/json?poll=1&since=\(source.state["last"]?.scalar ?? "all")")
        try reply.check()
        for line in reply.body.split(separator: 10) {
            guard let event = try? JSON(parsing: line), let id = event["id"].scalar, id.isASCIIWord() else {
                throw reply.nonsense
            }
            guard event["event"] == "message" else { continue }
            try take(event, from: &source)
            source.state["last"] = JSON(id)
        }
        let hoursAway = (source.state["polled"]?.int).map { (ledger.now.milliseconds - $0) / 3_600_000 } ?? 0
        if hoursAway >= Self.hoursKept {
            source.lastError = """
                Until \(ledger.formats.date(ledger.today)) Outlay did not collect for \(hoursAway) hours, and the relay \
                keeps messages for \(Self.hoursKept). A statement fills any gap.
                """
        }
        source.state["polled"] = JSON(ledger.now.milliseconds)
    }

    private func take(_ event: JSON, from source: inout Source) throws {
        let day = ledger.formats.date(ledger.today)
        guard event["attachment"] == .null else {
            source.lastError = "On \(day) a message was over the relay's 4 KB, and was passed over."
            return
        }
        // ntfy puts this word in place of an empty body.
        let text = event["message"] == "triggered" ? "" : event["message"].scalar?.trimmed ?? ""
        for fields in (PostedMessages(json: text) ?? PostedMessages(one: ["text": text])).items {
            do {
                var arrival = try Arrival(fields: fields, in: ledger.timeZone)
                // With the relay's time, a message that is collected twice is known again.
                arrival.at = arrival.at ?? Arrival.moment(event["time"].scalar ?? "", in: .gmt).at
                if !arrival.isTest(isFirstCall: source.deliveredAt == nil) {
                    _ = try ledger.change(by: source.author) { try $0.captures.take(arrival) }
                }
                source.deliveredAt = ledger.now
            } catch let problem as Problem where !problem.isOfStorage {
                source.lastError = "On \(day) a message was passed over. \(problem.message)"
            }
        }
    }
}
