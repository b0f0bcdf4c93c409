import Core
import Foundation
import Store

/// Goes to one sort of source for what is new there.
protocol Collector {
    /// How long it waits after a round that went well.
    static var interval: TimeInterval { get }

    /// What it notes in the source is kept even if it then fails. It may make the source due sooner.
    func collect(from source: inout Source) throws
}

/// Runs a round on each source that is due. One's failure is kept with it, and stops no other.
package struct Collecting {
    let ledger: Ledger
    let network: Network

    /// The ledger is in no transaction while a service is waited for.
    package init(_ ledger: Ledger, network: Network) {
        self.ledger = ledger
        self.network = network
    }

    func runDue(for job: Job.Kind) throws -> [any Error] {
        try ledger.read { try ledger.sources.due(for: job) }.compactMap(run)
    }

    /// Forgets a source and its secrets. What it brought stays.
    package func remove(_ source: Source) throws {
        try Secrets(of: ledger).keep(nil, under: source.key)
        try ledger.sources.remove(source)
    }

    /// - Returns: Why it failed, if it did.
    @discardableResult
    func run(_ stored: Source) throws -> (any Error)? {
        var source = stored
        let collector = collector(for: source.sort)
        source.due = ledger.now + type(of: collector).interval
        source.need = nil
        if source.failures > 0 { source.lastError = nil }
        var failure: (any Error)?
        do {
            try collector.collect(from: &source)
            source.failures = 0
        } catch is Source.Overtaken {
            return nil
        } catch {
            failure = error
            note(error, in: &source)
        }
        try ledger.sources.save(source)
        return failure
    }

    private func note(_ error: any Error, in source: inout Source) {
        let failure = error as? ServiceFailure
        // A feed's service counts every request, and a provider locks a mailbox whose password keeps failing.
        let isCostly = source.sort.job == .feed || failure?.need != nil
        let backOff = min((isCostly ? 3600 : 60) * pow(2, Double(min(source.failures, 10))), 8 * 3600)
        source.restsUntil = failure?.retryAfter.map { ledger.now + $0 }
        source.due = ledger.now + max(backOff, failure?.retryAfter ?? 0)
        source.failures += 1
        source.lastError = "\(error)"
        source.need = failure?.need
    }

    private func collector(for sort: Source.Sort) -> any Collector {
        switch sort {
        case .mailbox: Mailbox(ledger, network: network)
        case .relay: Relay(ledger, network: network)
        case .simplefin: SimpleFIN(ledger, network: network)
        case .enableBanking: EnableBanking(ledger, network: network)
        }
    }
}

extension Source {
    /// Starts afresh after the user has given what it needed.
    mutating func resume(at moment: Date?) {
        due = moment
        failures = 0
        lastError = nil
        need = nil
        // Any round that is under way must not overwrite this.
        state["resumed"] = JSON((state["resumed"]?.int ?? 0) + 1)
    }
}
