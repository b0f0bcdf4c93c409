import Core
import Entries
import SQLite
import Statements
import Store

/// What an import needs before its rows and after them.
package struct Importing<Access: Transaction>: Subject {
    package let transaction: Access

    /// Reads a file as this ledger's user would mean it.
    package func statement(_ bytes: [UInt8], options: [ImportOption: String]) throws -> Statement {
        var context = try StatementContext(
            mainCurrency: settings.currency, today: today, zone: timeZone, options: options)
        context.earlierAnswers = { [imports = ledger.imports] layout in
            let answers = try imports.answers(forLayout: layout)
            return ImportOption.allCases.reduce(into: [:]) { $0[$1] = answers[$1.rawValue] }
        }
        return try Statement(reading: bytes, context: context)
    }

    package func importJSON(_ result: ImportResult, withEntries: Bool) -> JSON {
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

extension Importing<Change> {
    /// Withdraws the entries of rows that the bank has taken back and not replaced, and keeps them from coming in.
    func cancel(_ rows: [Statement.Cancellation], importID: Int) throws {
        for row in rows {
            let digits = Statement.lastDigits(of: row.account)
            let id =
                try ledger.accounts.id(marked: .number, change.accounts.keyedHash(of: row.account))
                ?? ledger.accounts.id(endingIn: digits)
            guard let account = ledger.accounts[id] else { continue }
            let reference = Secret.number(hashing: row.id)
            try change.imports.keep(cancelledRow: reference, on: account, importID: importID)
            let entries = try ledger.entries.all(
                where: """
                    is_deleted = 0 AND account_id IN \(list: account.ids) AND \(reference) = (SELECT reference
                        FROM sighting WHERE entry_number = number AND way = 'statement' ORDER BY id DESC LIMIT 1)
                    """)
            if entries.count == 1 { try change.entries.withdraw(entries[0]) }
        }
    }
}

extension Transaction {
    package var importing: Importing<Self> { Importing(transaction: self) }
}
