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
    func condition(in currencies: [Currency], decimalMark: Character) -> SQL {
        let meant = typed.meanings.isEmpty ? currencies : currencies.filter(typed.meanings.contains)
        let tests: [SQL] = meant.prefix(comparison == nil ? .max : 1).compactMap { currency in
            guard let units = try? typed.numeral.money(in: currency, decimalMark: decimalMark).minorUnits else {
                return nil
            }
            let test: SQL = "\(comparison ?? "=") \(units)"
            let paid: SQL =
                "(+amount \(test) AND +currency = \(currency)) OR (+charged_amount \(test) AND charged_currency = \(currency))"
            return currency == currencies[0] ? "\(paid) OR converted \(test)" : paid
        }
        return (tests + ["FALSE"]).joined(by: " OR ")
    }
}
