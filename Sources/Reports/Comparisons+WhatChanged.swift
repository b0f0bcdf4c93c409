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

extension Comparisons {
    /// At most three, the largest first; none where nothing moved much.
    package func whatChanged(_ comparison: Comparison) throws -> [Difference] {
        guard let previous = comparison.previous, previous.totals.count > 0,
            comparison.bars[comparison.chosen].totals.count > 0
        else { return [] }
        let now = Filter(days: comparison.bars[comparison.chosen].compared)
        let before = Filter(days: previous.compared)
        let floor = max(comparison.bars[comparison.chosen].likeForLike, previous.likeForLike) / 25
        let moves = try moves(from: before, to: now, by: .category).filter {
            abs($0.difference) >= max(floor, 5 * settings.currency.unit)
                && abs($0.difference) >= $0.larger.totals.spent / 6
        }
        return try moves.prefix(3).map { move in
            var inNow = now
            var inBefore = before
            inNow.categoryID = move.larger.filter.categoryID
            inBefore.categoryID = move.larger.filter.categoryID
            // Among very many entries no one merchant is the story, and finding out would slow the page.
            let leader = move.count > 300 ? nil : try self.moves(from: inBefore, to: inNow, by: .merchant).first
            let isCause =
                leader.map {
                    $0.difference.signum() == move.difference.signum() && abs($0.difference) * 2 > abs(move.difference)
                } ?? false
            return Difference(
                category: move.larger.key, rise: ledger.money(move.difference),
                merchant: isCause ? leader?.larger.filter.merchant?.nonEmpty : nil, filter: move.larger.filter)
        }
    }

    private func moves(from before: Filter, to now: Filter, by grouping: Grouping) throws -> [(
        larger: Report.Group, difference: Int, count: Int
    )] {
        let old = try ledger.reports.groups(before, by: grouping, limit: nil)
        let new = try ledger.reports.groups(now, by: grouping, limit: nil)
        let oldByKey = Dictionary(grouping: old, by: \.key)
        let newByKey = Dictionary(grouping: new, by: \.key)
        return (new + old).map(\.key).uniqued().compactMap { key in
            let was = oldByKey[key]?.first
            let became = newByKey[key]?.first
            let difference = (became?.totals.spent ?? 0) - (was?.totals.spent ?? 0)
            let count = (became?.totals.count ?? 0) + (was?.totals.count ?? 0)
            return ((difference > 0 ? became : was) ?? became ?? was).map { ($0, difference, count) }
        }.sorted { abs($0.difference) > abs($1.difference) }
    }
}
