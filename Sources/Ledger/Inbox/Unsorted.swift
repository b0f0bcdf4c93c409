import Core
import SQLite

/// A merchant whose spending has no category. It is no question: the totals are right without an answer.
package struct UnsortedMerchant: Sendable {
    package let name: String
    package let count: Int
    package let spent: Money

    package var json: JSON {
        [
            "merchant": JSON(name), "entries": JSON(count), "amount": JSON(spent.decimalText),
            "currency": JSON(spent.currency.code),
        ]
    }
}

extension Ledger {
    private static let isUnsorted: SQL =
        "is_deleted = 0 AND category_id IS NULL AND kind = 'expense' AND merchant != ''"

    /// The largest first, among the latest entries that lack a category.
    package func unsortedMerchants(limit: Int) throws -> [UnsortedMerchant] {
        try database.rows(
            """
            SELECT max(merchant), count(*), CAST(total(converted) AS INTEGER) AS spent
            FROM (SELECT * FROM entry WHERE \(Self.isUnsorted) ORDER BY day DESC LIMIT 20000)
            GROUP BY merchant_key ORDER BY spent DESC, merchant_key LIMIT \(limit)
            """
        ) { UnsortedMerchant(name: $0.text(0), count: $0.int(1), spent: money($0.int(2))) }
    }

    package func unsortedEntries(at merchant: String) throws -> [Entry] {
        try entries(where: "\(Self.isUnsorted) AND merchant_key = \(merchant.folded)")
    }
}
