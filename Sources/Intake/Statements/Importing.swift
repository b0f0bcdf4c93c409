import Core
import Entries
import SQLite
import Statements
import Store

/// What an import needs before its rows and after them.
package struct Importing<Access: Transaction>: Subject {
    package let transaction: Access

    /// Reads files as this ledger's user would mean them.
    ///
    /// - Parameter files: Each is taken out in its turn, so that a long one's bytes are not held beside its rows.
    package func statements(taking files: inout [StatementFile], options: [ImportOption: String]) throws -> [Statement]
    {
        var context = try StatementContext(
            mainCurrency: settings.currency, today: today, zone: timeZone, options: options)
        context.earlierAnswers = { [imports = ledger.imports] layout in
            let answers = try imports.answers(forLayout: layout)
            return ImportOption.allCases.reduce(into: [:]) { $0[$1] = answers[$1.rawValue] }
        }
        let names = files.map(\.name)
        let statements = try names.map { name in
            do {
                let file = try OpenedFile(files.removeFirst(), context: context)
                return try Statement(reading: file, context: context)
            } catch let problem as Problem where names.count > 1 {
                throw Problem(cause: StatementProblem.inFile(name, problem), reason: problem.reason)
            }
        }
        return Statement.joiningSeries(statements)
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
