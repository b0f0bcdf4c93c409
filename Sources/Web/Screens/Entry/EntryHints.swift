import Core
import Entries
import HTTP
import Phrases
import Reports
import Store
import Wording

/// What the Add screen asks while it is being filled in, so that no rule has to live in its script.
enum EntryHints {
    static let routes = [Route(.get, "/add/hints", hints)]

    /// What the form's amount comes to in the main currency; nil while it cannot be read, or needs no converting.
    static func worth(of values: Fields, in ledger: Ledger) -> String? {
        guard let currency = values["currency"].flatMap({ Currency($0) }), currency != ledger.settings.currency,
            let amount = try? TypedAmount.read(
                values["amount"]?.nonEmpty ?? "0", in: currency, habits: ledger.drafts.habits())
        else { return nil }
        var entry = Entry(
            id: "", amount: amount, day: (try? Day(iso: values["day"] ?? "")) ?? ledger.today, source: .app)
        guard (try? ledger.converter.convert(&entry)) != nil else { return nil }
        if entry.converted == nil {
            return ledger.settings.fetchesRates ? tr("Its rate will be fetched") : tr("No rate yet")
        }
        return ledger.formats.worth(of: entry)
    }

    /// What the amount comes to, if it is a sum.
    private static func result(of values: Fields, in ledger: Ledger) -> String? {
        guard let text = values["amount"], TypedAmount.isSum(text) else { return nil }
        let currency = values["currency"].flatMap { Currency($0) } ?? ledger.settings.currency
        return (try? TypedAmount.read(text, in: currency, habits: ledger.drafts.habits())).map {
            "= " + ledger.formats.money($0)
        }
    }

    @Sendable
    private static func hints(_ visit: Visit) throws -> Response {
        let ledger = visit.ledger
        let query = visit.query
        let kind = query["kind"].flatMap(Entry.Kind.init(rawValue:)) ?? .expense
        let merchant = query["merchant"] ?? ""
        let note = query["note"] ?? ""
        let nearby = try EntryValues(posted: query).whereabouts.flatMap {
            ledger.settings.recordsPlaces ? try ledger.suggestions.nearby($0.position) : nil
        }
        let usual = merchant.isEmpty && kind == .expense ? nearby?.usual : nil
        let category =
            try ledger.categoriser.likelyCategory(merchant: merchant, note: note, kind: kind)?.id ?? usual?.categoryID
        let place = nearby?.place.flatMap {
            $0.isPending ? nil : [$0.street, $0.town].filter { !$0.isEmpty }.joined(separator: ", ").nonEmpty
        }
        return .json([
            "category": JSON(category.map { EntryEdit.reference(toCategory: $0) }),
            "worth": JSON(worth(of: query, in: ledger)),
            "place": JSON(place), "result": JSON(result(of: query, in: ledger)),
            "currency": JSON((usual?.amount.currency ?? nearby?.currency)?.code),
            "suggestions": .array(try suggestions(visit, usualHere: usual)),
        ])
    }

    /// Each has a label, and the values that tapping it fills in.
    private static func suggestions(_ visit: Visit, usualHere: Entry?) throws -> [JSON] {
        let note = visit.query["note"] ?? ""
        let formats = visit.formats
        if visit.query["typing"] == "note" {
            guard let word = note.split(separator: " ", omittingEmptySubsequences: false).last, word.hasPrefix("#")
            else { return [] }
            return try visit.ledger.suggestions.tags(starting: String(word.dropFirst())).map {
                ["label": "#\($0)", "note": "\(note.dropLast(word.count))#\($0) "]
            }
        }
        guard visit.query["typing"] == "merchant", usualHere == nil else {
            return usualHere.map { [["label": JSON($0.merchant), "merchant": JSON($0.merchant)]] } ?? []
        }
        return try visit.ledger.suggestions.usualEntries(atMerchantsStarting: visit.query["merchant"] ?? "").map {
            entry in
            [
                "label": JSON([entry.merchant, formats.money(entry.amount)].dotted), "merchant": JSON(entry.merchant),
                "amount": JSON(formats.typed(entry.amount)), "currency": JSON(entry.amount.currency.code),
                "category": JSON(EntryEdit.reference(toCategory: entry.categoryID).nonEmpty),
            ]
        }
    }
}
