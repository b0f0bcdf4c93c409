import Core
import Entries
import Intake
import Plans
import SQLite
import Store

/// What is wrong with a ledger.
package struct Findings: Sendable {
    /// Faults of the file itself, which only a restore mends.
    package var damage: [String] = []
    /// Derived figures that disagree with the entries, which can be rebuilt.
    package var stale: [Derived: Int] = [:]
    /// The first part of each split whose parts do not add up to its payment.
    package var unevenSplits: [Entry] = []
    /// The spool's files of payments that were acknowledged, and that the ledger then refused.
    package var refusedFiles: [String] = []
    /// The path of each attachment that is missing, or no longer what was kept.
    package var spoiltAttachments: [String] = []
}

/// Verifies the file, and all that is derived from the entries.
package struct Check: Subject {
    package let transaction: Ledger

    package func run(rebuilding: Bool) throws -> Findings {
        let damage = try ledger.read { try database.faults() }
        guard damage.isEmpty else { return Findings(damage: damage) }
        let stale = try rebuilding ? ledger.change(by: .outlay, rebuild) : ledger.rehearse(rebuild)
        let files = ledger.attachments.files
        let spoilt = try ledger.read(ledger.attachments.hashes).filter { !files.isWhole($0) }
        return Findings(
            stale: stale, unevenSplits: try ledger.read(ledger.parts.unevenSplits), refusedFiles: ledger.spool.refused,
            spoiltAttachments: spoilt.map { "\(files.path)/\($0)" })
    }

    private func rebuild(in change: Change) throws -> [Derived: Int] {
        let counts = try change.entries.rebuild()
        try change.subscriptions.findAfresh()
        let tally = Dictionary(uniqueKeysWithValues: counts.map { ($0.rawValue, $1) })
        if !counts.isEmpty { change.outcome = Outcome(.rebuilt, tally: tally) }
        return counts
    }
}

extension Ledger {
    package var check: Check { Check(transaction: self) }
}
