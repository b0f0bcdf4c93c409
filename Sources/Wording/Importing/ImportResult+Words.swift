import Core
import Entries
import Intake

extension ImportResult {
    /// `12 new, 3 matched, 1 for the Inbox`.
    package var counts: String { Self.counts(of: tally) }

    static func counts(of tally: [String: Int]) -> String {
        let fates: KeyValuePairs = [
            "added": "new", "matched": "matched", "review": "for the Inbox", "known": "seen before",
            "unbooked": "not booked", "unreadable": "unreadable",
        ]
        let met = fates.filter { tally[$0.key, default: 0] > 0 }
        return met.map { "\(tally[$0, default: 0]) \($1)" }.joined(separator: ", ").nonEmpty ?? "no rows"
    }

    /// Empty if every category was kept.
    package var leftOutLine: String {
        categoriesLeftOut.isEmpty
            ? "" : "These categories could not be made, and went into the notes: \(categoriesLeftOut.listed())."
    }
}

extension Words {
    package func json(_ result: ImportResult, withEntries: Bool) -> JSON {
        var members: [String: JSON] = [
            "added": JSON(result.added), "matched": JSON(result.matched), "skipped": JSON(result.skipped),
            "review": JSON(result.review), "questions": JSON(result.questions),
            "categories_left_out": .array(result.categoriesLeftOut.map { JSON($0) }),
            "account": JSON(result.accounts.first?.name), "accounts": .array(result.accounts.map { JSON($0.name) }),
            "problems": .array(result.problems.map { ["line": JSON($0.line), "message": JSON($0.message)] }),
        ]
        if withEntries {
            members["entries"] = .array(result.entries.map(ledger.entries.json))
            members["pairs"] = .array(
                result.pairs.map { ["row": ledger.entries.json($0.row), "entry": ledger.entries.json($0.entry)] })
        }
        return .object(members)
    }
}
