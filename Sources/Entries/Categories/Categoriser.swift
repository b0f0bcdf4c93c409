import Core
import Merchants
import Phrases
import SQLite
import Store

/// Names an entry's merchant and picks its category.
package struct Categoriser: Subject {
    package let transaction: Ledger

    /// An entry's category, or nil sooner than a guess. The first of these to have an answer gives it:
    /// the user's rules, their corrections, a category named in the note, their history, built-in knowledge, the model.
    package func likelyCategory(for entry: Entry, known: Merchant? = nil, context: String = "") throws -> Category? {
        guard entry.kind != .transfer else { return nil }
        let isIncome = entry.kind == .income
        func offered(_ category: Category?) -> Category? {
            category.flatMap { !$0.isRetired && $0.isIncome == isIncome ? $0 : nil }
        }
        let key = entry.ruleName.folded

        let text = "\(entry.merchant) \(entry.descriptor) \(entry.note)".folded
        if let own = try ledger.rules.own().lazy.filter({ $0.isFound(in: text) }).compactMap({ offered($0.category) })
            .first
        {
            return own
        }
        if let learnt = try offered(ledger.rules.learnt(for: key)?.category) { return learnt }
        if let named = namedCategory(in: entry.note, isIncome: isIncome) { return named }
        if let usual = try ledger.choices.categories(at: entry.merchant).lazy.compactMap(offered).first { return usual }
        if isIncome {
            return Merchant.meansSalary("\(text) \(context)") ? offered(ledger.categories[role: "Salary"]) : nil
        }

        let words = [known == nil ? entry.merchant : "", known == nil ? entry.descriptor : "", entry.note].lazy.filter {
            !$0.isEmpty
        }
        let role = known?.category ?? words.compactMap { ledger.merchants[$0].category }.first
        if let builtIn = offered(role.flatMap { ledger.categories[role: $0] }) { return builtIn }
        return try offered(
            ledger.categories[database.int("SELECT category_id FROM model_answer WHERE merchant_key = \(key)")])
    }

    /// The name and category that a bank's descriptor would get.
    package func categorise(descriptor: String) throws -> (merchant: String, category: Category?) {
        var entry = Entry(id: "", amount: ledger.money(1), day: .earliest, source: .cli)
        entry.descriptor = descriptor.oneLine
        entry = try completed(Draft(entry))
        return (entry.merchant, ledger.categories[entry.categoryID])
    }

    /// The category that typed words point to.
    package func likelyCategory(merchant: String, note: String, kind: Entry.Kind) throws -> Category? {
        var entry = Entry(id: "", kind, amount: ledger.money(1), day: .earliest, source: .app)
        entry.merchant = merchant.oneLine
        entry.note = note
        return try likelyCategory(for: entry)
    }

    /// "2 coffees" names Coffee, but "taxi home" does not name Home.
    private func namedCategory(in note: String, isIncome: Bool) -> Category? {
        guard !note.isEmpty else { return nil }
        let words =
            " "
            + ledger.glossary.english(note.folded.split { !$0.isLetter && !$0.isNumber }.map(String.init)).joined(
                separator: " ") + " "
        let everydayWords = [ledger.categories[role: "Home"]?.id, ledger.categories[role: "Other"]?.id]
        return ledger.categories.offered(forIncome: isIncome).first { category in
            let name = category.name.folded
            return everydayWords.contains(category.id)
                ? words == " \(name) " : words.contains(" \(name) ") || words.contains(" \(name)s ")
        }
    }

    /// The draft's entry with its merchant named and its category picked. A merchant that was typed is never rewritten.
    package func completed(_ draft: Draft) throws -> Entry {
        var entry = draft.entry
        guard draft.origin != .export else { return entry }
        let isBanksWord = entry.merchant.isEmpty && (entry.source == .capture || entry.source == .import)
        if isBanksWord, !draft.isKindChosen { try ledger.lessons.heedKind(&entry) }
        let known = try name(&entry)
        if entry.categoryChooser == .outlay {
            entry.categoryID =
                try likelyCategory(for: entry, known: known, context: draft.context)?.id ?? entry.categoryID
        }
        return entry
    }

    /// Names a merchant that has only the bank's words.
    ///
    /// - Returns: What Outlay knows of it, unless it is a payer.
    package func name(_ entry: inout Entry) throws -> Merchant? {
        guard entry.merchant.isEmpty, !entry.descriptor.isEmpty else { return nil }
        let words = ledger.merchants.naming(entry)
        let known = entry.kind == .income ? nil : ledger.merchants[words]
        entry.merchant = try ledger.lessons.name(for: words) ?? known?.name ?? Merchant.tidyName(of: words)
        return known
    }
}

extension Ledger {
    package var categoriser: Categoriser { Categoriser(transaction: self) }

    package var merchants: MerchantCache { value(of: knownMerchants, otherwise: MerchantCache()) }
}

extension Entry {
    /// What a correction is remembered by: the merchant, or a short note where there is none.
    var ruleName: String { merchant.isEmpty && note.utf8.count <= 40 ? note.oneLine : merchant }
}

private let knownMerchants = Cached(from: []) { _ in MerchantCache() }
