import Core
import Foundation
import Phrases
import SQLite

/// A word of a search that is an amount, such as `41.40`, `41,4`, `£23.10` or `>50`.
struct SearchedAmount {
    private let typed: TypedAmount
    private let comparison: SQL?

    init?(_ word: String) {
        let comparisons: KeyValuePairs<String, SQL> = [">=": ">=", "<=": "<=", ">": ">", "<": "<"]
        let leading = comparisons.first { word.hasPrefix($0.key) }
        guard let typed = TypedAmount(String(word.dropFirst(leading?.key.count ?? 0))) else { return nil }
        self.typed = typed
        comparison = leading?.value
    }

    /// A comparison is of the amount in the main currency, unless it names another. A plain amount finds an entry by
    /// what was paid, what was charged or what that is worth.
    ///
    /// - Parameter currencies: The main one, then the others in use.
    func condition(in currencies: [Currency], decimalMark: Character, usesIndexes: Bool) -> SQL {
        let meant = typed.meanings.isEmpty ? currencies : currencies.filter(typed.meanings.contains)
        let amounts = meant.prefix(comparison == nil ? .max : 1).compactMap {
            try? typed.numeral.money(in: $0, decimalMark: decimalMark)
        }
        let tests: [SQL] = amounts.map { amount in
            let currency = amount.currency
            let test: SQL = "\(comparison ?? "=") \(amount.minorUnits)"
            let paid: SQL =
                "(+amount \(test) AND +currency = \(currency)) OR (+charged_amount \(test) AND charged_currency = \(currency))"
            return currency == currencies[0] ? "\(paid) OR converted \(test)" : paid
        }
        let anyTest = (tests + ["FALSE"]).joined(by: " OR ")
        guard usesIndexes, comparison == nil else { return anyTest }
        // Only what was charged or converted can be worth another figure than its own.
        return """
            number IN (
                SELECT number FROM entry WHERE is_deleted = 0 AND day IN (SELECT day FROM day_total)
                    AND amount IN \(list: amounts.map(\.minorUnits)) AND (\(anyTest))
                UNION ALL SELECT number FROM entry INDEXED BY entry_by_charge
                    WHERE is_deleted = 0 AND charged_amount IS NOT NULL AND (\(anyTest))
                UNION ALL SELECT number FROM entry
                    WHERE is_deleted = 0 AND currency IN \(list: currencies.dropFirst()) AND (\(anyTest)))
            """
    }
}
