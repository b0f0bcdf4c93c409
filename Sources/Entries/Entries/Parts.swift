import Core
import SQLite
import Store

/// One item of a basket, or one part of a split.
package struct Part: Sendable {
    package let amount: Money
    package let categoryID: Int?
    package let note: String

    package static let maximumCount = 200

    package init(amount: Money, categoryID: Int?, note: String) {
        self.amount = amount
        self.categoryID = categoryID
        self.note = note
    }
}

/// The entries that a split or a list makes of one payment.
package struct Parts<Access: Transaction>: Subject {
    package let transaction: Access

    /// The entry and any others of the same payment, the first part first.
    package func all(of entry: Entry) throws -> [Entry] {
        guard let group = entry.groupID else { return [entry] }
        return try ledger.entries.all(where: "group_id = \(group) AND +is_deleted = 0 ORDER BY number")
    }

    /// The payment as the bank sees it: the first part, with the amounts of them all.
    package func whole(of entry: Entry) throws -> Entry {
        let parts = try all(of: entry).filter { $0.amount.currency == entry.amount.currency }
        guard var whole = parts.first, parts.count > 1 else { return entry }
        func sum(_ amounts: [Money]) throws -> Money? {
            try amounts.first.map { Money(try amounts.reduce(0) { try $0.plus($1.minorUnits) }, $0.currency) }
        }
        whole.amount = try sum(parts.map(\.amount)) ?? entry.amount
        whole.charged = try sum(parts.compactMap(\.charged))
        return whole
    }

    /// The first part of each split whose parts no longer add up to what was split.
    package func unevenSplits() throws -> [Entry] {
        try ledger.entries.all(
            where: """
                number IN (SELECT min(number) FROM entry_group CROSS JOIN entry ON group_id = entry_group.id
                    WHERE +is_deleted = 0 GROUP BY entry_group.id HAVING count(*) > 1 AND sum(amount) != whole)
                """)
    }

    /// The other parts of a split, the largest first; none for any other entry.
    package func others(ofSplit entry: Entry) throws -> [Entry] {
        guard try database.exists("SELECT 1 FROM entry_group WHERE id = \(entry.groupID) AND is_split") else {
            return []
        }
        return try all(of: entry).filter { $0.id != entry.id }.sorted { $0.amount.minorUnits > $1.amount.minorUnits }
    }
}

extension Parts<Change> {
    /// After one part of a split is changed or deleted: the largest other part takes up the difference, and all keep
    /// the same day, direction and merchant.
    package func keepSplitWhole(after old: Entry, became new: Entry, charged: Money?) throws {
        let others = try others(ofSplit: old)
        guard let largest = others.first else { return }
        guard new.amount.currency == old.amount.currency else {
            throw Problem(.splitInTwoCurrencies)
        }
        let amount = largest.amount.minorUnits + old.amount.minorUnits - (new.isDeleted ? 0 : new.amount.minorUnits)
        guard amount > 0 else {
            throw Problem(.splitExceedsWhole)
        }
        for other in others {
            try change.entries.update(other) { part in
                if part.id == largest.id { part.amount = Money(amount, part.amount.currency) }
                let turned: [EntryField] = new.direction == old.direction ? [] : [.kind, .direction]
                for field in [.day, .time, .merchant, .place] + turned { try field.copy(from: new, to: &part) }
            }
        }
        if amount != largest.amount.minorUnits { try share(charged: charged, amongPartsOf: largest) }
        if new.isDeleted {
            try change.entries.update(new) { $0.groupID = nil }
            change.outcome = Outcome(.putBackPart, money: old.amount)
        }
    }

    /// Divides what the bank charged in proportion, so that the parts' figures add up to it.
    package func share(charged: Money?, amongPartsOf entry: Entry) throws {
        guard let charged else { return }
        let parts = try all(of: entry)
        for (part, share) in zip(parts, charged.shared(by: parts.map(\.amount.minorUnits))) {
            try change.entries.update(part) { $0.charged = share.isZero ? nil : share }
        }
    }

    /// - Returns: The first part.
    package func update(of entry: Entry, _ alter: (inout Entry) throws -> Void) throws -> Entry {
        try all(of: ledger.entries.stored(entry.id)).map { try change.entries.update($0, alter) }.first ?? entry
    }

    /// The largest part takes up any difference, such as a tip.
    @discardableResult
    package func setMoney(of whole: Entry, to amount: Money, charged: Money?) throws -> Entry {
        let parts = try all(of: ledger.entries.stored(whole.id))
        guard parts.count > 1, let largest = parts.max(by: { $0.amount.minorUnits < $1.amount.minorUnits }) else {
            return try change.entries.update(ledger.entries.stored(whole.id)) {
                $0.amount = amount
                $0.charged = charged
            }
        }
        guard amount.currency == whole.amount.currency else { return parts[0] }
        if let group = whole.groupID, try !others(ofSplit: largest).isEmpty { try markAsSplit(group, of: amount) }
        let units = largest.amount.minorUnits + amount.minorUnits - whole.amount.minorUnits
        if units > 0 {
            try change.entries.update(largest) { $0.amount = Money(units, amount.currency) }
        } else {
            let shares = amount.shared(by: parts.map(\.amount.minorUnits))
            for (part, share) in zip(parts, shares) where !share.isZero {
                try change.entries.update(part) { $0.amount = share }
            }
        }
        try share(charged: charged, amongPartsOf: largest)
        return try ledger.entries.stored(whole.id)
    }

    /// Does nothing if the group exists.
    package func startGroup(_ id: String, isSplit: Bool) throws {
        try database.execute("INSERT OR IGNORE INTO entry_group (id, is_split) VALUES (\(id), \(isSplit))")
    }

    package func markAsSplit(_ id: String, of whole: Money) throws {
        try change.remember("entry_group", where: ["id": id])
        try database.execute("INSERT OR REPLACE INTO entry_group VALUES (\(id), 1, \(whole.minorUnits))")
    }
}

extension Transaction {
    package var parts: Parts<Self> { Parts(transaction: self) }
}
