extension RawRepresentable where Self: CaseIterable, RawValue == String {
    /// Picks a case by its name, or lists the names that there are.
    package init(named name: String) throws {
        guard let found = Self(rawValue: name.trimmed.lowercased()) else {

            throw Problem(.notAChoice(name, of: Self.self, choices: Self.allCases.map(\.rawValue)))
        }
        self = found
    }
}

extension Sequence where Element == String {
    /// The candidate that a mistyped word most likely meant, if any is near.
    package func closest(to word: String) -> String? {
        let typed = Array(word.folded.prefix(60))
        if typed.count >= 3, let longer = first(where: { $0.folded.starts(with: typed) }) { return longer }
        let distances = map { (candidate: $0, distance: editDistance(typed, Array($0.folded))) }
        let nearest = distances.min { $0.distance < $1.distance }
        return nearest.flatMap { $0.distance <= Swift.max(1, typed.count / 3) ? $0.candidate : nil }
    }
}

/// Counts the letters to add, drop, change or swap with a neighbour.
private func editDistance(_ left: [Character], _ right: [Character]) -> Int {
    var rows = [Array(0...right.count)]
    for (i, letter) in left.enumerated() {
        var row = [i + 1]
        for (j, other) in right.enumerated() {
            var cost = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (letter == other ? 0 : 1))
            if i > 0, j > 0, letter == right[j - 1], left[i - 1] == other { cost = min(cost, rows[i - 1][j - 1] + 1) }
            row.append(cost)
        }
        rows.append(row)
    }
    return rows[left.count][right.count]
}
