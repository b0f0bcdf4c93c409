import Core
import Entries
import Matching
import Plans
import SQLite
import Store

/// Of each day's equal amounts only the latest are looked at, so that one report costs the same in any ledger.
private let mostNear = 20

/// Finds the stored payments that the matcher should look at.
package struct Candidates: Subject {
    package let transaction: Ledger

    /// One for each payment, however many of its parts meet the condition.
    func all(where condition: SQL) throws -> [Candidate] {
        let found = try ledger.entries.all(where: condition)
        guard !found.isEmpty else { return [] }
        let numbers: SQL = "(SELECT number FROM entry WHERE \(condition))"
        let sightings = Dictionary(
            grouping: try ledger.sightings.all(where: "entry_number IN \(numbers)"), by: \.entry.number)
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
                candidate = Candidate(try ledger.parts.whole(of: entry), sightings: try ledger.sightings.all(of: entry))
            }
            candidate.isKindChosen = kindsChosen.contains(entry.number)
            if entry.source == .bill, !entry.isDeleted {
                candidate.posting = try ledger.bills.posting(of: candidate.entry)
            }
            return candidate
        }
    }

    /// Those that one message or one typed entry could be of.
    func all(near report: Sighting) throws -> [Candidate] {
        let entry = report.entry
        let amounts = [entry.amount, entry.charged].compactMap { $0?.minorUnits }.uniqued()
        let daysEarlier = report.way.isRow || report.way == .receipt ? Matcher.daysToBook : 1
        let days = (entry.day - daysEarlier)...(entry.day + Matcher.daysToBook)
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
        searches.append(
            """
            SELECT entry_number FROM sighting WHERE way = 'receipt'
                AND day BETWEEN \(entry.day - Matcher.daysToBook) AND \(entry.day + Matcher.daysTypedLate) ORDER BY day DESC
            """)
        for day in days {
            searches += amounts.map {
                "SELECT number FROM entry WHERE is_deleted = 0 AND day = \(day) AND amount = \($0) ORDER BY number DESC"
            }
        }
        if report.way != .typed { searches += try messageSearches(for: report, amounts: amounts) }
        var numbers = try searches.flatMap { try database.rows("\($0) LIMIT \(mostNear)") { $0.int(0) } }
        if report.way != .typed { numbers += try ledger.bills.postedNumbers(near: entry.day...entry.day) }
        guard !numbers.isEmpty else { return [] }
        // A deletion holds for the other messages of that moment.
        return try all(where: "\(SQL.isAmong(numbers)) AND +merged_into IS NULL AND number NOT IN withdrawn")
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
        guard try report.way == .receipt || report.hints.contains(.hold) || ledger.imports.hasAny(after: at) else {
            return searches
        }
        let later: SQL = "day BETWEEN \(entry.day) AND \(entry.day + Matcher.daysHeld) ORDER BY day"
        let name = (entry.merchant.nonEmpty ?? ledger.merchants[entry.descriptor].name).folded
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

    /// What the matcher makes of one report, with the payment that it chose.
    func decide(_ report: Sighting, allowing isAllowed: (Candidate) -> Bool = { _ in true }) throws -> Match? {
        let near = try all(near: report).filter(isAllowed)
        guard !near.isEmpty else { return nil }
        var report = report
        // A category tells a coffee from a bus ride, and a converted amount finds a foreign payment's row or bill.
        report.entry.categoryID = try ledger.categoriser.completed(Draft(report.entry)).categoryID
        try ledger.converter.convert(&report.entry)
        return ledger.sightings.matcher.decide([report], among: near)[0].map {
            Match(candidate: near[$0.candidate], reason: $0.reason)
        }
    }

    func exist(in days: Period) throws -> Bool {
        let within: SQL = "day BETWEEN \(days.lowerBound) AND \(days.upperBound)"
        return try database.exists(
            """
            SELECT 1 FROM entry WHERE is_deleted = 0 AND \(within)
            UNION ALL SELECT 1 FROM entry WHERE is_deleted = 1 AND merged_into IS NULL AND \(within)
            UNION ALL SELECT 1 FROM sighting WHERE import_id IS NOT NULL AND \(within)
            """)
    }

    func all(forRowsIn days: Period) throws -> [Candidate] {
        let near: SQL = "day BETWEEN \(days.lowerBound - Matcher.daysHeld) AND \(days.upperBound + Matcher.daysToBook)"
        var alive = try all(where: "is_deleted = 0 AND \(near)")
        alive += try all(where: "\(SQL.isAmong(ledger.bills.postedNumbers(near: days))) AND NOT \(near)")
        let deleted = try all(
            where: "is_deleted = 1 AND merged_into IS NULL AND \(near) AND number NOT IN withdrawn")
        guard !deleted.isEmpty else { return alive }
        // One of two equal entries was deleted as a slip, and says nothing of the payment.
        let kept = Set(alive.map { [$0.entry.day.number, $0.entry.amount.minorUnits] })
        return alive + deleted.filter { !kept.contains([$0.entry.day.number, $0.entry.amount.minorUnits]) }
    }
}

extension Ledger {
    package var candidates: Candidates { Candidates(transaction: self) }
}

extension SQL {
    static func isAmong(_ numbers: [Int]) -> SQL {
        "number IN (SELECT value FROM json_each(\(JSON.array(numbers.map(JSON.integer)).text)))"
    }
}

/// The payment that the matcher took a report to be of, and why.
struct Match {
    let candidate: Candidate
    let reason: Reason
}
