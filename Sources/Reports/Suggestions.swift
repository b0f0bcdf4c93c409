import Core
import Entries
import SQLite
import Store

/// What the ledger knows of where the user is standing.
package struct Nearby: Sendable {
    package var place: Place?
    /// The latest entry at the merchant that was paid most often here.
    package var usual: Entry?
    /// The local currency.
    package var currency: Currency?
}

/// What the Add screen offers, judged from past entries.
package struct Suggestions: Subject {
    package let transaction: Ledger

    /// For each of the most used merchants with a word that starts so, its latest entry of the usual amount.
    package func usualEntries(atMerchantsStarting text: String) throws -> [Entry] {
        let start = text.oneLine.folded
        guard !start.isEmpty else { return [] }
        let keys = try database.rows(
            """
            SELECT merchant_key FROM merchant_total WHERE instr(' ' || merchant_key, \(" " + start))
            GROUP BY merchant_key ORDER BY sum(count) DESC LIMIT 4
            """
        ) { $0.text(0) }
        return try keys.compactMap { key in
            let latest = try ledger.entries.all(
                where: "is_deleted = 0 AND merchant_key = \(key) ORDER BY day DESC, number DESC LIMIT 12")
            let counts = Dictionary(latest.map { ($0.amount, 1) }, uniquingKeysWith: +)
            return latest.first { counts[$0.amount] == counts.values.max() }
        }
    }

    /// The tags that start so, the last used first.
    package func tags(starting text: String) throws -> [String] {
        try database.rows(
            """
            SELECT tag, max(day) AS used FROM entry_tag
            WHERE tag_key BETWEEN \(text.folded) AND \(text.folded + "\u{10FFFF}")
            GROUP BY tag_key ORDER BY used DESC LIMIT 5
            """
        ) { $0.text(0) }
    }

    /// The categories on offer, the likeliest first: much used lately, above all at this time of day.
    package func categoriesByLikelihood() throws -> [Category] {
        let minuteNow = TimeOfDay(now, in: timeZone).minutes
        var scores: [Int: Int] = [:]
        try database.each(
            "SELECT category_id, minute FROM entry WHERE is_deleted = 0 AND day <= \(today) ORDER BY day DESC LIMIT 200"
        ) { row in
            let isAboutNow = row.optionalInt(1).map { abs($0 - minuteNow) <= 90 } ?? false
            scores[row.int(0), default: 0] += isAboutNow ? 4 : 1
        }
        return ledger.categories.all.filter { !$0.isRetired }.sorted { scores[$0.id] ?? 0 > scores[$1.id] ?? 0 }
    }

    /// The currency last used on the Add screen. A subscription captured in dollars does not change it.
    package func lastTypedCurrency() throws -> Currency {
        try database.first(
            """
            SELECT currency FROM (SELECT currency, source, kind FROM entry WHERE +is_deleted = 0
                ORDER BY number DESC LIMIT 200)
            WHERE source = 'app' AND kind != 'transfer'
            """
        ) { try $0.currency(0) } ?? settings.currency
    }

    /// It asks no service, so Add never waits for it.
    package func nearby(_ position: Position) throws -> Nearby {
        let here = try ledger.places.all(near: position)
        let paid = try ledger.entries.all(
            where: """
                place_id IN \(list: here.prefix(20).map(\.id)) AND +is_deleted = 0 AND merchant != ''
                AND kind = 'expense' ORDER BY day DESC, number DESC LIMIT 50
                """)
        let counts = Dictionary(paid.map { ($0.merchant.folded, 1) }, uniquingKeysWith: +)
        let usual = paid.first { counts[$0.merchant.folded] == counts.values.max() }
        // On the first day in a country no place is known, but the phone's clock has already moved.
        let country =
            try ledger.places.all(near: position, metres: 20_000).first { !$0.countryCode.isEmpty }?.countryCode
            ?? ZoneCountries.byZone[settings[.timezone]]
        return Nearby(place: here.first, usual: usual, currency: country.flatMap(Country.currency(of:)))
    }
}

extension Ledger {
    package var suggestions: Suggestions { Suggestions(transaction: self) }
}
