import Core
import Entries
import Phrases
import SQLite
import Store

/// Which entries a list or a sum covers. The parts that are set must all hold.
package struct Filter: Equatable, Sendable {
    /// The names that filters have as options and in addresses.
    package static let names = [
        "from", "to", "category", "merchant", "tag", "search", "kind", "rate", "place", "town", "country", "import",
        "account", "person", "min", "max",
    ]

    package var days = Day.earliest...Day.latest
    /// 0 is the entries with no category.
    package var categoryID: Int?
    /// Empty is the entries with no merchant.
    package var merchant: String?
    package var tag: String?
    package var search: String?
    package var kinds = Entry.Kind.allCases
    package var lacksRate = false
    /// Any part of the address.
    package var place: String?
    /// Exactly this one; empty is the entries with none.
    package var town: String?
    package var country: String?
    /// An account's own id and then those merged into it; empty is the entries with none.
    package var accountIDs: [Int]?
    package var payer: Payer?
    /// In minor units of the main currency, both included.
    package var least: Int?
    package var most: Int?
    /// The numbers of the entries that one import added.
    package private(set) var imported: Range<Int>?

    /// Whether each entry of the period is read, which finds the same as an index over all time does.
    var readsEntries = false

    static let entriesQuicklyRead = 1500
    package static let maximumSearchLength = 200

    package init(days: Period = Day.earliest...Day.latest) { self.days = days }

    /// Reads options or query parameters, by `names`.
    package init(_ value: (String) -> String?, in ledger: Ledger) throws {
        func day(_ name: String) throws -> Day? {
            guard let text = value(name)?.nonEmpty else { return nil }
            return try (try? Day(iso: text)) ?? TypedDate(habits: ledger.drafts.habits()).read(text)
        }
        func amount(_ name: String) throws -> Int? {
            try value(name)?.nonEmpty.map {
                try TypedAmount.read($0, in: ledger.settings.currency, habits: ledger.drafts.habits()).minorUnits
            }
        }
        let from = try day("from") ?? .earliest
        let to = try day("to") ?? .latest
        guard from <= to else { throw Problem(.backwardRange(from: from, to: to)) }
        days = from...to
        categoryID = try value("category")?.nonEmpty.map { try ledger.categories.id(for: $0) ?? 0 }
        merchant = value("merchant")
        accountIDs = try value("account")?.nonEmpty.map {
            $0 == "none" ? [] : try ledger.accounts.account(named: $0).ids
        }
        payer = try value("person")?.nonEmpty.map(ledger.people.payer(named:))
        least = try amount("min")
        most = try amount("max")
        imported = try value("import")?.nonEmpty.map(ledger.imports.numbers(ofImport:))
        place = value("place")?.oneLine.shortened(to: Self.maximumSearchLength).nonEmpty
        town = value("town")
        country = value("country")
        tag = value("tag")?.drop { $0 == "#" }.nonEmpty
        search = value("search")?.oneLine.nonEmpty
        guard search?.unicodeScalars.count ?? 0 <= Self.maximumSearchLength else {
            throw Problem(.longSearch(limit: Self.maximumSearchLength))
        }
        if let names = value("kind")?.nonEmpty {
            kinds = try names.split(separator: ",").map { try Entry.Kind(named: String($0)) }
                .uniqued()
        }
        if let rate = value("rate")?.nonEmpty {
            guard rate == "missing" else { throw Problem(.notARateFilter(rate)) }
            lacksRate = true
        }
    }

    package var coversAllTime: Bool { days == Day.earliest...Day.latest }

    /// Whether the totals by day, category and kind are enough to sum it.
    var isSummarised: Bool {
        let isByWords = merchant != nil || tag != nil || search != nil
        let isBySource = imported != nil || accountIDs != nil || payer != nil
        let isByAmount = least != nil || most != nil || lacksRate
        return !isByWords && !isBySource && !isByPlace && !isByAmount
    }

    /// Whether its index gives all that it finds at once, and not by day.
    var mayFindMany: Bool { search != nil || tag != nil || imported != nil }

    /// Whether it narrows by nothing but kind, so that the totals of all time answer it.
    var isEverything: Bool { isSummarised && coversAllTime && categoryID == nil }

    package var isByPlace: Bool { place != nil || town != nil || country != nil }

    /// The same, for those of its days that are also in the period; nil if there are none.
    package func within(_ period: Period) -> Filter? {
        guard days.overlaps(period) else { return nil }
        var narrower = self
        narrower.days = days.clamped(to: period)
        return narrower
    }

    var searchWords: [String] { search?.searchable.split(separator: " ").map(String.init) ?? [] }

    var kindCondition: SQL {
        kinds.count == Entry.Kind.allCases.count ? "TRUE" : "kind IN \(list: kinds.map(\.rawValue))"
    }

    /// The condition on the `entry` table.
    ///
    /// - Parameter findsCategories: Whether a search finds entries by their category's name too.
    package func condition(in ledger: Ledger, findsCategories: Bool = true) -> SQL {
        var parts: [SQL] = ["is_deleted = 0", kindCondition]
        if !coversAllTime { parts.append("day BETWEEN \(days.lowerBound) AND \(days.upperBound)") }
        // Spelt as the partial indexes spell them, so that SQLite can use those.
        if !kinds.contains(where: Entry.Kind.spending.contains) { parts.append("kind IN ('income', 'transfer')") }
        if lacksRate { parts.append("converted IS NULL") }
        if let imported {
            let number: SQL = readsEntries ? "+number" : "number"
            parts.append("\(number) >= \(imported.lowerBound) AND \(number) < \(imported.upperBound)")
        }
        if let accountIDs {
            parts.append(accountIDs.isEmpty ? "account_id IS NULL" : "account_id IN \(list: accountIDs)")
        }
        if let payer { parts.append(payer.condition) }
        if let least { parts.append("converted >= \(least)") }
        if let most { parts.append("converted <= \(most)") }
        if let categoryID { parts.append("category_id IS \(categoryID == 0 ? nil : categoryID)") }
        if let merchant { parts.append("merchant_key = \(merchant.oneLine.folded)") }
        for part in place?.searchable.split(separator: ",") ?? [] {
            parts.append(Self.condition(onPlace: "instr(place.words, \(part.trimmed))"))
        }
        for (column, name) in [("town", town), ("country", country)] {
            guard let name else { continue }
            let isNamed = Self.condition(onPlace: "\(name: column) != ''")
            parts.append(
                name.isEmpty
                    ? "(place_id IS NULL OR NOT \(isNamed))" : Self.condition(onPlace: "\(name: column) = \(name)"))
        }
        if let tag {
            parts.append(
                """
                number IN (SELECT entry_number FROM entry_tag
                    WHERE tag_key = \(tag.folded) AND entry_tag.day BETWEEN \(days.lowerBound) AND \(days.upperBound))
                """)
        }
        parts += searchWords.map { condition(finding: $0, in: ledger, findsCategories: findsCategories) }
        return parts.joined(by: " AND ")
    }

    private static func condition(onPlace test: SQL) -> SQL { "place_id IN (SELECT id FROM place WHERE \(test))" }

    private func condition(finding word: String, in ledger: Ledger, findsCategories: Bool) -> SQL {
        // The index holds runs of three characters, so it cannot find fewer.
        let phrase = "\"\(word.replacing("\"", with: "\"\""))\""
        let inPlace = Self.condition(onPlace: "instr(place.words, \(word))")
        let onReceipts: SQL =
            "SELECT number FROM attached WHERE id IN (SELECT id FROM attachment WHERE instr(words, \(word)))"
        let inText: SQL =
            if word.unicodeScalars.count < 3 {
                "instr(entry.words, \(word)) > 0"
            } else if readsEntries {
                "(instr(entry.words, \(word)) > 0 OR +\(inPlace) OR +number IN (\(onReceipts)))"
            } else {
                """
                number IN (SELECT rowid FROM entry_search WHERE entry_search MATCH \(phrase)
                    UNION ALL SELECT number FROM entry WHERE \(inPlace) UNION ALL \(onReceipts))
                """
            }
        var ways = [inText]
        let categories = findsCategories ? ledger.categories.ids(containing: word) : []
        let accounts = ledger.accounts.all.filter { $0.name.searchable.contains(word) }.flatMap(\.ids)
        // A category holds many entries, so walking back by day fills a page sooner than gathering them all would.
        if !categories.isEmpty { ways.append("+category_id IN \(list: categories)") }
        if !accounts.isEmpty, word.count >= 3 { ways.append("+account_id IN \(list: accounts)") }
        if let amount = SearchedAmount(word) {
            let mark = ledger.settings.locale.decimalMark
            ways.append(amount.condition(in: ledger.entries.currencies, decimalMark: mark, usesIndexes: !readsEntries))
        }
        return "(\(ways.joined(by: " OR ")))"
    }
}
