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
    package var stale: [String] = []
}

/// Verifies the file, and all that is derived from the entries.
package struct Check: Subject {
    package let transaction: Ledger

    package func run(rebuilding: Bool) throws -> Findings {
        let damage = try ledger.read { try database.faults() }
        guard damage.isEmpty else { return Findings(damage: damage) }
        return Findings(stale: try rebuilding ? ledger.change(by: .outlay, rebuild) : ledger.rehearse(rebuild))
    }

    private func rebuild(in change: Change) throws -> [String] {
        let names: [Derived: String] = [
            .dailyTotal: "daily total", .monthlyTotal: "monthly total", .merchantTotal: "merchant's total", .tag: "tag",
            .searchIndex: "search index", .convertedAmount: "converted amount", .searchKey: "search key",
        ]
        let counts = try change.entries.rebuild()
        try change.subscriptions.findAfresh()
        let stale = Derived.allCases.compactMap { counts[$0]?.counted(names[$0] ?? "") }
        if !stale.isEmpty { change.summary = "Rebuilt \(stale.listed())" }
        return stale
    }
}

extension Ledger {
    package var check: Check { Check(transaction: self) }
}
