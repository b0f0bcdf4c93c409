import Core
import SQLite
import Store

/// The categories that people chose for their entries.
struct Choices: Subject {
    let transaction: Ledger

    /// What was chosen at a merchant, the latest first.
    func categories(at merchant: String) throws -> [Category?] {
        guard !merchant.isEmpty else { return [] }
        let key = merchant.folded
        let known = try ledger.value(of: lookedUp)
        let ids = try known.ids[key] ?? stored(at: key)
        if known.ids.count >= LookedUp.mostKept { known.ids = [:] }
        known.ids[key] = ids
        return ids.map { ledger.categories[$0] }
    }

    /// Whatever writes a chosen category calls this. A statement's rows have none, and so look each merchant up once.
    func noteChange() { database.tableChanged(LookedUp.source) }

    private func stored(at key: String) throws -> [Int?] {
        try database.rows(
            """
            SELECT category_id FROM (
                SELECT category_id, category_chooser FROM entry WHERE is_deleted = 0
                    AND merchant_key = \(key)
                    AND +group_id IS NULL
                ORDER BY day DESC, number DESC LIMIT 200
            ) WHERE category_chooser = 'person' LIMIT 5
            """
        ) { $0.optionalInt(0) }
    }
}

private final class LookedUp {
    /// It stands for the part of the `entry` table that the answers rest on.
    static let source = "chosen categories"
    static let mostKept = 50_000

    var ids: [String: [Int?]] = [:]
}

private let lookedUp = Cached(from: [LookedUp.source]) { _ in LookedUp() }

extension Ledger {
    var choices: Choices { Choices(transaction: self) }
}
