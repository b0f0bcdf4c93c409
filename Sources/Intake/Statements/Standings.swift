import Core
import Entries
import Matching
import SQLite
import Store

/// An account, and how far its bank bears out the ledger.
package struct Standing: Sendable {
    /// Money that moved on some days with no row to show for it; negative if it left.
    package struct Gap: Sendable {
        package let days: Period
        package let amount: Money
    }

    package let account: Account
    package let agreesTo: Day?
    package let gaps: [Gap]
    /// The last day that a statement covers.
    package let listedTo: Day?
    /// Whether some entry of those days differs from the bank's word, or is in question.
    package let isDisputed: Bool

    /// The day up to which all agree that have statements. Nil if none has balances, or one has a gap or a dispute
    /// that no balance dates.
    package static func agreedDay(of standings: [Standing]) -> Day? {
        let listed = standings.filter { $0.listedTo != nil }
        guard listed.contains(where: { $0.agreesTo != nil }),
            listed.allSatisfy({ $0.gaps.isEmpty && ($0.agreesTo != nil || !$0.isDisputed) })
        else { return nil }
        return listed.compactMap { $0.agreesTo ?? $0.listedTo }.min()
    }

    package var json: JSON {
        let gaps: [JSON] = gaps.map { gap in
            let sign = gap.amount.minorUnits < 0 ? "-" : ""
            return [
                "from": JSON(gap.days.lowerBound.description), "to": JSON(gap.days.upperBound.description),
                "amount": JSON(sign + gap.amount.size.decimalText), "currency": JSON(gap.amount.currency.code),
            ]
        }
        return [
            "id": JSON(account.id), "name": JSON(account.name), "person": JSON(account.person.nonEmpty),
            "agrees_to": JSON(agreesTo?.description), "gaps": .array(gaps), "listed_to": JSON(listedTo?.description),
        ]
    }
}

/// How far each account's bank bears out the ledger.
package struct Standings: Subject {
    package let transaction: Ledger

    package func all() throws -> [Standing] { try ledger.accounts.inUse().map(standing) }

    package func standing(of account: Account) throws -> Standing {
        let spans = try ledger.imports.spans(of: account)
        let disputed = spans.isEmpty ? nil : try firstDispute(on: account)
        let agreement = Agreement(spans: spans, disputed: disputed)
        return Standing(
            account: account, agreesTo: agreement.day,
            gaps: agreement.gaps.map { Standing.Gap(days: $0.days, amount: $0.amount) },
            listedTo: spans.map(\.days.upperBound).max(), isDisputed: disputed != nil)
    }

    /// The first day with a payment that the bank has not listed, or that was deleted or changed after it did.
    private func firstDispute(on account: Account) throws -> Day? {
        let onAccount: SQL = "+entry.account_id IN \(list: account.ids)"
        let isListed: SQL = "SELECT 1 FROM sighting WHERE entry_number = entry.number AND way = 'statement'"
        let questioned = try database.first(
            """
            SELECT min(day) FROM offer CROSS JOIN entry ON entry.id = entry_id WHERE \(SQL.isOpenDoubt) AND (
                (sort = 'unlisted' AND \(onAccount)) OR EXISTS (\(isListed) AND is_waiting
                    AND sighting.account_id IN \(list: account.ids)))
            """
        ) { $0.optionalDay(0) }
        let deleted = try database.first(
            """
            SELECT day FROM entry WHERE is_deleted = 1 AND merged_into IS NULL AND \(onAccount)
                AND number NOT IN withdrawn AND EXISTS (\(isListed)) ORDER BY day LIMIT 1
            """
        ) { $0.day(0) }
        let edited = try ledger.candidates.all(
            where: """
                number IN (SELECT entry_number FROM field_edit
                    WHERE field IN ('amount', 'currency', 'charged', 'kind', 'direction'))
                AND +is_deleted = 0 AND \(onAccount)
                """)
        let changed = edited.filter { candidate in
            let row = candidate.sightings.last { $0.way == .statement && !$0.isWaiting }
            return row.map {
                !$0.entry.isSameMoney(as: candidate.entry) || $0.entry.direction != candidate.entry.direction
            } ?? false
        }
        return ([questioned, deleted].compactMap(\.self) + changed.map(\.entry.day)).min()
    }
}

extension Ledger {
    package var standings: Standings { Standings(transaction: self) }
}
