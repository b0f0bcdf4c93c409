import Core

/// `outlay-2026-12-21-140500-k7qm2x.zip`: the day, the time, the ledger, and perhaps what it was made before.
package struct BackupName: Comparable, Sendable {
    package let text: String
    package let day: Day
    package let time: TimeOfDay
    package let ledgerID: String
    /// `restore` or `update`; nil for a regular one.
    package let before: String?

    /// Nil for any file that Outlay did not name.
    package init?(_ text: String) {
        let parts = text.dropLast(4).split(separator: "-", omittingEmptySubsequences: false).map(String.init)
        let hasEveryPart = parts.count == 6 || (parts.count == 8 && parts[6] == "before")
        let isPlain = parts.allSatisfy { $0.isASCIIWord() }
        guard text.hasPrefix("outlay-"), text.hasSuffix(".zip"), hasEveryPart, isPlain,
            let day = try? Day(iso: parts[1...3].joined(separator: "-")), let clock = Int(parts[4]),
            let time = TimeOfDay(hour: clock / 10000, minute: clock / 100 % 100)
        else { return nil }
        self.text = text
        self.day = day
        self.time = time
        ledgerID = parts[5]
        before = parts.count == 8 ? parts[7] : nil
    }

    package static func < (left: Self, right: Self) -> Bool { left.text < right.text }

    /// Those of one ledger that can go. The last of each of the latest 7 days, 4 weeks and 12 months stay, and so do
    /// the last 5 that were made before a restore or an update.
    package static func surplus(among names: [BackupName], of ledgerID: String) -> [BackupName] {
        let own = names.filter { $0.ledgerID == ledgerID }.sorted(by: >)
        let periods = Periods(weekStart: .monday, monthStart: .number(1))
        var kept = Set(own.filter { $0.before != nil }.prefix(5).map(\.text))
        for (unit, count) in [(PeriodUnit.day, 7), (.week, 4), (.month, 12)] {
            var seen = Set<Period>()
            let latest = own.filter {
                $0.before == nil && seen.insert(periods.period(unit, containing: $0.day)).inserted
            }
            kept.formUnion(latest.prefix(count).map(\.text))
        }
        return own.filter { !kept.contains($0.text) }
    }
}
