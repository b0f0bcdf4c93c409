import Core
import Entries
import Intake

extension ImportResult {
    /// `12 new, 3 matched, 1 for the Inbox`.
    package var counts: String { Self.counts(of: tally) }

    static func counts(of tally: [String: Int]) -> String {
        let fates: KeyValuePairs<String, (Int) -> String> = [
            "added": { tr("\($0) new") }, "matched": { tr("\($0) matched") }, "review": { tr("\($0) for the Inbox") },
            "known": { tr("\($0) seen before") },
            "unbooked": { tr("\($0) not booked") }, "unreadable": { tr("\($0) unreadable") },
        ]
        let met = fates.filter { tally[$0.key, default: 0] > 0 }
        return met.map { $1(tally[$0, default: 0]) }.joined(separator: ", ").nonEmpty ?? tr("no rows")
    }

    /// Empty if every category was kept.
    package var leftOutLine: String {
        categoriesLeftOut.isEmpty
            ? "" : tr("These categories could not be made, and went into the notes: \(categoriesLeftOut.listed()).")
    }
}

extension Words {
    package func describe(_ note: ImportResult.Note) -> String {
        let sentence =
            switch note.about {
            case .proof(.addsUp): tr("The rows add up to the statement's own figures.")
            case .proof(.unchecked):
                tr("The statement gives no balance or total to check the rows by. Compare them with it yourself.")
            case .proof(.differs(let money)):
                tr(
                    "The rows do not add up to the statement's own figures\(money.map { tr(", by \(formats.money($0))") } ?? ""). Some may be missed or misread."
                )
            case .rowsAfterEnd(let count):
                tr("Left out: \(count.counted("line")) after those, which the statement does not count.")
            case .hiddenSheets(let names): tr("Hidden sheets were passed over: \(names.map(\.quoted).listed()).")
            }
        return note.file.isEmpty ? sentence : "\(note.file.quoted): \(sentence)"
    }

    package func json(_ result: ImportResult, withEntries: Bool) -> JSON {
        let warnings: [JSON] = result.notes.filter(\.isWarning).map {
            ["line": JSON(0), "message": JSON(describe($0))]
        }
        var members: [String: JSON] = [
            "added": JSON(result.added), "matched": JSON(result.matched), "skipped": JSON(result.skipped),
            "review": JSON(result.review), "questions": JSON(result.questions),
            "categories_left_out": .array(result.categoriesLeftOut.map { JSON($0) }),
            "account": JSON(result.accounts.first?.name), "accounts": .array(result.accounts.map { JSON($0.name) }),
            "problems": .array(
                result.problems.map { ["line": JSON($0.line), "message": JSON($0.message)] } + warnings),
            "notes": .array(result.notes.map { JSON(describe($0)) }),
        ]
        if withEntries {
            members["entries"] = .array(result.entries.map(ledger.entries.json))
            members["pairs"] = .array(
                result.pairs.map { ["row": ledger.entries.json($0.row), "entry": ledger.entries.json($0.entry)] })
        }
        return .object(members)
    }
}

extension ImportResult.Note {
    package var isWarning: Bool { if case .proof(.differs) = about { true } else { false } }
}
