import Core

extension Matcher {
    /// Equal fares can be paired with each other's rows, until one message and one row are left too far apart to be
    /// one. This finds the rows that must each move one entry along so that all are paired.
    ///
    /// - Parameter equals: Payments of one amount, within some weeks of each other.
    /// - Returns: Places among them, from one that has only a row to one that has none. Each takes the row of the one
    ///   before it, and the first is left with nothing.
    package func reseating(among equals: [Candidate]) -> [Int]? {
        let unlisted = equals.map { candidate in
            let others = candidate.sightings.filter { !$0.way.isRow }
            return Entry(composedOf: others, accounts: accounts).map { Candidate($0, sightings: others) }
        }
        let movable = equals.map { $0.rows.allSatisfy { !$0.isWaiting && $0.way == .statement } ? $0.rows.first : nil }
        var paths = equals.indices.filter { unlisted[$0] == nil && movable[$0] != nil }.map { [$0] }[...]
        var seen = Set<Int>()
        while let path = paths.popFirst() {
            guard let row = movable[path[path.count - 1]] else { continue }
            for next in equals.indices where !seen.contains(next) && !path.contains(next) {
                guard let other = unlisted[next], other.messages.contains(where: { $0.at < row.at }),
                    let reason = reason(row, isOf: other), reason == .sameAccountAndName
                else { continue }
                if equals[next].rows.isEmpty { return path + [next] }
                seen.insert(next)
                paths.append(path + [next])
            }
        }
        return nil
    }
}
