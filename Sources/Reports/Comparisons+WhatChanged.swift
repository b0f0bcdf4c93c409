import Core

/// One thing that explains the difference from the period before.
package struct Difference: Sendable {
    package let category: String
    /// Negative where spending fell.
    package let rise: Money
    /// The merchant that accounts for most of it, if one does.
    package let merchant: String?
    /// The entries behind it. Where spending fell, they are those of the period before.
    package let filter: Filter
}

/// How a period's spending differs from that of the one before.
package struct Shifts: Sendable {
    /// At most three, the largest first; none where nothing moved much.
    package let differences: [Difference]
    /// How much more each category has cost, by its id; 0 where that is little.
    package let rises: [Int: Int]
}

/// How one category or merchant differs between two periods.
private struct Move {
    /// Its group in the period that had more of it.
    let larger: Report.Group
    let difference: Int
    let count: Int
}

extension Comparisons {
    package func whatChanged(_ comparison: Comparison) throws -> Shifts {
        let moves = try moves(in: comparison, by: .category)
        let rises = moves.map { ($0.larger.filter.categoryID ?? 0, isMarked($0) ? $0.difference : 0) }
        return Shifts(differences: try differences(in: comparison, among: moves), rises: Dictionary(rises) { $1 })
    }

    private func differences(in comparison: Comparison, among moves: [Move]) throws -> [Difference] {
        let floor = max(comparison.soFar.totals.spent, comparison.soFarBefore?.totals.spent ?? 0) / 25
        return try moves.filter { abs($0.difference) >= floor && isMarked($0) }.prefix(3).map { move in
            // Among very many entries no one merchant is the story, and finding out would slow the page.
            let leader =
                move.count > 300
                ? nil : try self.moves(in: comparison, by: .merchant, categoryID: move.larger.filter.categoryID).first
            let isCause =
                leader.map {
                    $0.difference.signum() == move.difference.signum() && abs($0.difference) * 2 > abs(move.difference)
                } ?? false
            return Difference(
                category: move.larger.key, rise: ledger.money(move.difference),
                merchant: isCause ? leader?.larger.filter.merchant?.nonEmpty : nil, filter: move.larger.filter)
        }
    }

    private func isMarked(_ move: Move) -> Bool {
        abs(move.difference) >= max(5 * settings.currency.unit, move.larger.totals.spent / 6)
    }

    /// The largest first; none unless both periods have entries.
    private func moves(in comparison: Comparison, by grouping: Grouping, categoryID: Int? = nil) throws -> [Move] {
        let chosen = comparison.bars[comparison.chosen]
        guard let before = comparison.soFarBefore, comparison.previous?.totals.count ?? 0 > 0, chosen.totals.count > 0
        else { return [] }
        func groups(in days: Period, without slipped: [Entry]) throws -> [Report.Group] {
            var filter = Filter(days: days)
            filter.categoryID = categoryID
            return try ledger.reports.groups(filter, by: grouping, limit: nil).map { found in
                var group = found
                group.totals.spent -=
                    slipped.filter { entry in
                        entry.categoryID ?? 0 == found.filter.categoryID
                            && entry.merchant.folded == (found.filter.merchant ?? entry.merchant).folded
                    }.spent
                return group
            }
        }
        let old = try groups(in: before.period, without: comparison.slippedBefore)
        let new = try groups(in: comparison.soFar.period, without: comparison.slipped)
        let oldByKey = Dictionary(grouping: old, by: \.key)
        let newByKey = Dictionary(grouping: new, by: \.key)
        return (new + old).map(\.key).uniqued().compactMap { key in
            let was = oldByKey[key]?.first
            let became = newByKey[key]?.first
            let difference = (became?.totals.spent ?? 0) - (was?.totals.spent ?? 0)
            let count = (became?.totals.count ?? 0) + (was?.totals.count ?? 0)
            return ((difference > 0 ? became : was) ?? became ?? was).map {
                Move(larger: $0, difference: difference, count: count)
            }
        }.sorted { abs($0.difference) > abs($1.difference) }
    }
}
