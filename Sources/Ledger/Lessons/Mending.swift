import BankMessages
import Core
import Merchants
import SQLite

/// Applying a rule to the past.
extension Ledger {
    /// How many past entries a rule would change.
    package func countMisfiled(by rule: Rule) throws -> Int { try mended(by: rule).count }

    /// Each past entry that the rule speaks of, and what it would make of it.
    fileprivate func mended(by rule: Rule) throws -> [(was: Entry, becomes: Entry)] {
        func changed(_ entries: [Entry], _ alter: (inout Entry) -> Void) -> [(Entry, Entry)] {
            entries.map { old in
                var new = old
                alter(&new)
                return (old, new)
            }
        }
        switch rule.effect {
        case .category(let category):
            return changed(try misfiled(by: rule, in: category)) {
                $0.categoryID = category.id
                $0.categoryChooser = .person
            }
        case .kind(let kind):
            let others: SQL = "kind != \(kind.rawValue) AND pair_id IS NULL AND \(Self.isUnedited(.kind))"
            return changed(try entries(ofPartyIn: rule, .kind, where: others)) { $0.kind = kind }
        case .name(let name):
            let named = try entries(
                where: """
                    is_deleted = 0 AND merchant_key = \(rule.keyword.folded) AND merchant != \(name) AND descriptor != ''
                    AND source IN ('capture', 'import') AND \(Self.isUnedited(.merchant))
                    """)
            return changed(named) { $0.merchant = name }
        case .noPayment:
            let worded = try entries(
                where: """
                    number IN (SELECT entry_number FROM sighting WHERE fingerprint != ''
                        AND wording = \(String(rule.key.dropFirst(wordingKey("").count))) AND \(!rule.isOnlyWhenUnsure))
                    AND +is_deleted = 0 AND group_id IS NULL AND \(Self.isOnlyCaptured)
                    """)
            return changed(try worded + entries(ofPartyIn: rule, .noPayment, where: "TRUE")) { $0.isDeleted = true }
        case .shape(let pattern):
            return try reread(with: CompiledPattern(pattern))
        }
    }

    private static func isUnedited(_ fields: EntryField...) -> SQL {
        "NOT EXISTS (SELECT 1 FROM field_edit WHERE entry_number = number AND field IN \(list: fields.map(\.rawValue)))"
    }

    private func misfiled(by rule: Rule, in category: Core.Category) throws -> [Entry] {
        var filter = Filter()
        filter.kinds = category.isIncome ? [.income] : Filter.spendingKinds
        if rule.isLearnt { filter.merchant = rule.keyword } else { filter.search = rule.keyword }
        let found = try entries(
            where:
                "\(filter.condition(categories: Categories())) AND category_id IS NOT \(category.id) AND group_id IS NULL"
        )
        return found.filter { rule.isLearnt || rule.isFound(in: "\($0.merchant) \($0.note)".folded) }
    }

    /// The banks' reports that a lesson about a party speaks of.
    private func entries(ofPartyIn rule: Rule, _ sort: Rule.Sort, where condition: SQL) throws -> [Entry] {
        let pieces = rule.key.split(separator: ":", maxSplits: 2).map(String.init)
        guard pieces.count == 3 else { return [] }
        let word = pieces[2].split(separator: " ").max { $0.count < $1.count } ?? ""
        // Machines have many names, but give out whole amounts.
        let narrowing: SQL =
            pieces[2] == Party.cashKey
            ? "amount % 100 = 0" : "(instr(words, \(String(word))) OR instr(lower(descriptor), \(String(word))))"
        let found = try entries(
            where: """
                +is_deleted = 0 AND direction = \(pieces[1]) AND descriptor != '' AND \(narrowing) AND group_id IS NULL
                AND \(condition)
                """)
        return found.filter { lessonKeys(sort, for: $0).contains(rule.key) }
    }

    /// The kept messages that a pattern reads otherwise, and that no statement or person has corrected.
    private func reread(with pattern: CompiledPattern) throws -> [(Entry, Entry)] {
        let kept = try sightings(
            where: "words != '' AND replace(app, ',', ' ') = \(pattern.pattern.apps) ORDER BY at DESC LIMIT 2000")
        return try kept.compactMap { message in
            guard let reading = try reading(of: message),
                case .payment(let payment)? = try? pattern.verdict(on: reading),
                let amount = payment.amount,
                let old = try entries(
                    where: """
                        number = \(message.entry.number) AND +is_deleted = 0 AND source = 'capture' AND group_id IS NULL
                        AND \(Self.isOnlyCaptured) AND \(Self.isUnedited(.amount, .kind, .merchant))
                        """
                ).first
            else { return nil }
            var new = old
            new.kind = payment.kind
            new.direction = payment.direction
            new.amount = amount
            if amount != old.amount { new.charged = payment.charged }
            if payment.descriptor != old.descriptor, !payment.descriptor.isEmpty {
                new.descriptor = payment.descriptor
                new.merchant = ""
                _ = try name(&new)
            }
            return new == old ? nil : (old, new)
        }
    }
}

extension Change {
    /// Changes the past entries that the rule speaks of.
    @discardableResult
    package func apply(_ rule: Rule) throws -> Int {
        let mended = try ledger.mended(by: rule)
        var transfers: [Entry] = []
        for (old, new) in mended {
            let entry = try update(old) { entry in
                entry = new
                let isOtherPayment = new.kind != old.kind || new.descriptor != old.descriptor || new.categoryID == nil
                if isOtherPayment, new.categoryChooser == .outlay {
                    entry.categoryID = try ledger.likelyCategory(for: new)?.id
                }
            }
            if entry.isDeleted || entry.kind != .transfer { try unlink(entry) } else { transfers.append(entry) }
        }
        try pairTransfers(with: transfers)
        let count = mended.count.counted("entry", "entries")
        summary = rule.category.map { "Moved \(count) to \($0.name)" } ?? "Changed \(count)"
        return mended.count
    }
}
