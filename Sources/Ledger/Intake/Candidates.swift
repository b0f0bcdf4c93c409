import Core
import Matching
import SQLite

/// Finding the stored payments that the matcher should look at.
extension Ledger {
    /// Of each day's equal amounts only the latest are looked at, so that one report costs the same in any ledger.
    private static let mostNear = 20

    var matcher: Matcher { Matcher(accounts: accounts, merchants: merchants, roles: categories.roles) }

    /// One for each payment, however many of its parts meet the condition.
    func candidates(where condition: SQL) throws -> [Candidate] {
        let found = try entries(where: condition)
        guard !found.isEmpty else { return [] }
        let numbers: SQL = "(SELECT number FROM entry WHERE \(condition))"
        let sightings = Dictionary(grouping: try sightings(where: "entry_number IN \(numbers)"), by: \.entry.number)
        let kindsChosen = Set(
            try database.rows("SELECT entry_number FROM field_edit WHERE entry_number IN \(numbers) AND field = 'kind'")
            {
                $0.int(0)
            })
        var groups = Set<String>()
        return try found.sorted { $0.number < $1.number }.compactMap { entry in
            var candidate = Candidate(entry, sightings: sightings[entry.number] ?? [Sighting(of: entry)])
            if let group = entry.groupID, !entry.isDeleted {
                guard groups.insert(group).inserted else { return nil }
                candidate = Candidate(try whole(of: entry), sightings: try allSightings(of: entry))
            }
            candidate.isKindChosen = kindsChosen.contains(entry.number)
            if entry.source == .bill, !entry.isDeleted { candidate.posting = try posting(of: candidate.entry) }
            return candidate
        }
    }

    /// Those that one message or one typed entry could be of.
    func candidates(near report: Sighting) throws -> [Candidate] {
        let entry = report.entry
        let amounts = [entry.amount, entry.charged].compactMap { $0?.minorUnits }.uniqued()
        let days = (entry.day - (report.way.isRow ? Matcher.daysToBook : 1))...(entry.day + Matcher.daysToBook)
        var searches: [SQL] = [
            """
            SELECT number FROM entry WHERE is_deleted = 0 AND group_id IS NOT NULL
                AND day BETWEEN \(days.lowerBound) AND \(days.upperBound)
            """,
            """
            SELECT number FROM entry WHERE is_deleted = 0 AND day IN \(list: days)
                AND charged_amount IN \(list: amounts)
            """,
        ]
        for day in days {
            searches += amounts.map {
                "SELECT number FROM entry WHERE is_deleted = 0 AND day = \(day) AND amount = \($0) ORDER BY number DESC"
            }
        }
        if report.way != .typed { searches += try messageSearches(for: report, amounts: amounts) }
        var numbers = try searches.flatMap { try database.rows("\($0) LIMIT \(Self.mostNear)") { $0.int(0) } }
        if report.way != .typed { numbers += try postedNumbers(near: entry.day...entry.day) }
        guard !numbers.isEmpty else { return [] }
        // A deletion holds for the other messages of that moment.
        return try candidates(where: "\(Self.isAmong(numbers)) AND +merged_into IS NULL AND number NOT IN withdrawn")
    }

    static func isAmong(_ numbers: [Int]) -> SQL {
        "number IN (SELECT value FROM json_each(\(JSON.array(numbers.map(JSON.integer)).text)))"
    }

    /// Messages of the same moment, holds, and rows at the same merchant that a late message may have a tip less than.
    private func messageSearches(for report: Sighting, amounts: [Int]) throws -> [SQL] {
        let at = report.at
        let entry = report.entry
        let held = Matcher.daysHeld * Milliseconds.day
        let reach =
            report.reference != 0 || report.hints.contains(.hold) ? held : Matcher.minutesApart * Milliseconds.minute
        var searches: [SQL] = [
            "SELECT entry_number FROM sighting WHERE hints & 1 AND at BETWEEN \(at - held) AND \(at) ORDER BY at DESC"
        ]
        for amount in amounts {
            let equal: SQL = "SELECT entry_number FROM sighting WHERE fingerprint != '' AND amount = \(amount)"
            searches.append("\(equal) AND at BETWEEN \(at - reach) AND \(at) ORDER BY at DESC")
            searches.append("\(equal) AND at BETWEEN \(at) AND \(at + reach) ORDER BY at")
        }
        guard try report.hints.contains(.hold) || hasImport(after: at) else { return searches }
        let later: SQL = "day BETWEEN \(entry.day) AND \(entry.day + Matcher.daysHeld) ORDER BY day"
        let name = (entry.merchant.nonEmpty ?? merchants[entry.descriptor].name).folded
        searches.append("SELECT number FROM entry WHERE is_deleted = 0 AND merchant_key = \(name) AND \(later)")
        // The bank may write the name longer or shorter than the message does.
        guard let start = name.split(separator: " ").first, start.count >= 3 else { return searches }
        return searches + [
            """
            SELECT number FROM (SELECT number, merchant_key FROM entry WHERE is_deleted = 0 AND \(later) LIMIT 300)
            WHERE instr(merchant_key, \(String(start)))
            """
        ]
    }

    func hasImport(after moment: Int) throws -> Bool {
        try database.int("SELECT at FROM import ORDER BY id DESC LIMIT 1") ?? 0 > moment
    }

    /// What the matcher makes of one report, with the payment that it chose.
    func decide(_ report: Sighting, allowing isAllowed: (Candidate) -> Bool = { _ in true }) throws -> (
        candidate: Candidate, reason: Reason
    )? {
        let near = try candidates(near: report).filter(isAllowed)
        guard !near.isEmpty else { return nil }
        var report = report
        // A category tells a coffee from a bus ride, and a converted amount finds a foreign payment's row or bill.
        report.entry.categoryID = try completed(Draft(report.entry)).categoryID
        try Converter(ledger: self).convert(&report.entry)
        return matcher.decide([report], among: near)[0].map { (near[$0.candidate], $0.reason) }
    }
}
