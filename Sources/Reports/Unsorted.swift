import Core
import Entries
import SQLite
import Store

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

private let isUnsorted: SQL =
    "is_deleted = 0 AND category_id IS NULL AND kind = 'expense' AND merchant != ''"

/// The spending that has no category.
package struct Unsorted: Subject {
    package let transaction: Ledger

    /// The largest first, among the latest entries that lack a category.
    package func merchants(limit: Int) throws -> [UnsortedMerchant] {
        try database.rows(
            """
            SELECT max(merchant), count(*), CAST(total(converted) AS INTEGER) AS spent
            FROM (SELECT * FROM entry WHERE \(isUnsorted) ORDER BY day DESC LIMIT 20000)
            GROUP BY merchant_key ORDER BY spent DESC, merchant_key LIMIT \(limit)
            """
        ) { UnsortedMerchant(name: $0.text(0), count: $0.int(1), spent: ledger.money($0.int(2))) }
    }

    /// Those whose usual payment is nearest in size to the merchant's come first.
    package func categories(fitting merchant: UnsortedMerchant) throws -> [Category] {
        let usual = max(1, merchant.spent.minorUnits / merchant.count)
        let groups = try ledger.reports.groups(Filter(), by: .category, limit: nil).filter { $0.totals.spent > 0 }
        func distance(_ group: Report.Group) -> Int {
            let own = max(1, group.totals.spent / group.totals.count)
            return max(own, usual) / max(1, min(own, usual) / 100)
        }
        let nearest = groups.sorted { distance($0) < distance($1) }.compactMap {
            ledger.categories[$0.filter.categoryID]
        }
        return (nearest + ledger.categories.offered(forIncome: false)).uniqued().filter {
            !$0.isRetired && !$0.isIncome
        }
    }

    package func entries(at merchant: String) throws -> [Entry] {
        try ledger.entries.all(where: "\(isUnsorted) AND merchant_key = \(merchant.folded)")
    }
}

extension Ledger {
    package var unsorted: Unsorted { Unsorted(transaction: self) }
}
