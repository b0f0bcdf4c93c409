import BankMessages
import Core
import Entries
import Merchants
import Reports
import SQLite
import Store

/// Applies a rule to the past.
package struct Mending<Access: Transaction>: Subject {
    package let transaction: Access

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
            let named = try ledger.entries.all(
                where: """
                    is_deleted = 0 AND merchant_key = \(rule.keyword.folded) AND merchant != \(name) AND descriptor != ''
                    AND source IN ('capture', 'import') AND \(Self.isUnedited(.merchant))
                    """)
            return changed(named) { $0.merchant = name }
        case .noPayment:
            let worded = try ledger.entries.all(
                where: """
                    number IN (SELECT entry_number FROM sighting WHERE fingerprint != ''
                        AND wording = \(String(rule.key.dropFirst(ledger.lessons.wordingKey("").count))) AND \(!rule.isOnlyWhenUnsure))
                    AND +is_deleted = 0 AND group_id IS NULL AND \(SQL.isOnlyCaptured)
                    """)
            return changed(try worded + entries(ofPartyIn: rule, .noPayment, where: "TRUE")) { $0.isDeleted = true }
        case .sender, .misread:
            return []
        case .shape(let pattern):
            return try reread(with: CompiledPattern(pattern))
        }
    }

    private static func isUnedited(_ fields: EntryField...) -> SQL {
        "NOT EXISTS (SELECT 1 FROM field_edit WHERE entry_number = number AND field IN \(list: fields.map(\.rawValue)))"
    }

    private func misfiled(by rule: Rule, in category: Core.Category) throws -> [Entry] {
        var filter = Filter()
        filter.kinds = category.isIncome ? [.income] : Entry.Kind.spending
        if rule.isLearnt { filter.merchant = rule.keyword } else { filter.search = rule.keyword }
        let found = try ledger.entries.all(
            where:
                "\(filter.condition(in: ledger, findsCategories: false)) AND category_id IS NOT \(category.id) AND group_id IS NULL"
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
        let found = try ledger.entries.all(
            where: """
                +is_deleted = 0 AND direction = \(pieces[1]) AND descriptor != '' AND \(narrowing) AND group_id IS NULL
                AND \(condition)
                """)
        return found.filter { ledger.lessons.keys(sort, for: $0).contains(rule.key) }
    }

    /// The kept messages that a pattern reads otherwise, and that no statement or person has corrected.
    private func reread(with pattern: CompiledPattern) throws -> [(Entry, Entry)] {
        let kept = try ledger.sightings.all(
            where: "words != '' AND replace(app, ',', ' ') = \(pattern.pattern.apps) ORDER BY at DESC LIMIT 2000")
        return try kept.compactMap { message in
            guard let reading = try ledger.lessons.reading(of: message),
                case .payment(let payment)? = try? pattern.verdict(on: reading),
                let amount = payment.amount,
                let old = try ledger.entries.all(
                    where: """
                        number = \(message.entry.number) AND +is_deleted = 0 AND source = 'capture' AND group_id IS NULL
                        AND \(SQL.isOnlyCaptured) AND \(Self.isUnedited(.amount, .kind, .merchant))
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
                _ = try ledger.categoriser.name(&new)
            }
            return new == old ? nil : (old, new)
        }
    }

    /// An entry after a change, with the offer to fix its merchant's past entries if that change taught a rule.
    package func entryJSON(_ entry: Entry, teaching ruleID: Int?) throws -> JSON {
        var members = ledger.entries.json(entry).members ?? [:]
        members["learnt"] = try ruleID.flatMap(ledger.rules.rule(id:)).map {
            ["rule": JSON($0.id), "past_entries": JSON(try countMisfiled(by: $0))]
        }
        return .object(members)
    }
}

extension Mending<Change> {
    /// Changes the past entries that the rule speaks of.
    @discardableResult
    package func apply(_ rule: Rule) throws -> Int {
        let mended = try mended(by: rule)
        var transfers: [Entry] = []
        for (old, new) in mended {
            let entry = try change.entries.update(old) { entry in
                entry = new
                let isOtherPayment = new.kind != old.kind || new.descriptor != old.descriptor || new.categoryID == nil
                if isOtherPayment, new.categoryChooser == .outlay {
                    entry.categoryID = try ledger.categoriser.likelyCategory(for: new)?.id
                }
            }
            if entry.isDeleted || entry.kind != .transfer {
                try change.entries.unlink(entry)
            } else {
                transfers.append(entry)
            }
        }
        try change.transfers.pair(with: transfers)
        change.outcome = Outcome(
            rule.category == nil ? .changedEntries : .movedEntries, name: rule.category?.name ?? "", count: mended.count
        )
        return mended.count
    }
}

extension Transaction {
    package var mending: Mending<Self> { Mending(transaction: self) }
}
