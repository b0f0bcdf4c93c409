import Core

extension Statement {
    /// Makes one of the statements that follow each other on one numbered account, as a bank's daily files do.
    package static func joiningSeries(_ statements: [Statement]) -> [Statement] {
        var joined: [Statement] = []
        for statement in statements {
            if joined.last?.isFollowed(by: statement) == true {
                joined[joined.count - 1].append(statement)
            } else {
                joined.append(statement)
            }
        }
        return joined
    }

    private func isFollowed(by next: Statement) -> Bool {
        guard let account = rows.first?.account, !account.isEmpty, layout == next.layout,
            let start = next.rows.map(\.entry.day).min()
        else { return false }
        let hasRemarks = !(problems + next.problems).isEmpty || !(notes + next.notes).isEmpty
        return !hasRemarks && next.rows.allSatisfy { $0.account == account }
            && rows.allSatisfy { $0.account == account && $0.entry.day < start }
    }

    private mutating func append(_ next: Statement) {
        let account = rows[0].account
        let offset = rows[rows.count - 1].line
        rows += next.rows.map { row in
            var moved = row
            moved.line += offset
            return moved
        }
        unbooked += next.unbooked
        cancelled += next.cancelled
        headings[account]?.closing = next.headings[account]?.closing
        headings[account]?.last = next.headings[account]?.last
    }
}
