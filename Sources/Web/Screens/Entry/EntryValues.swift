import Core
import Entries
import HTTP
import Reports
import Store
import Wording

/// What the Add screen's controls hold, by their names.
struct EntryValues {
    /// An edit form also carries each value as it was, under this prefix, so that only what was touched is changed.
    static let originalPrefix = "was-"
    static let editable: [EntryField] = [
        .amount, .currency, .charged, .kind, .direction, .day, .category, .merchant, .note, .place,
    ]

    var fields: Fields

    init(posted: Fields) { fields = posted }

    /// A new entry's: today, in the currency last used, under the likeliest category.
    init(newIn ledger: Ledger) throws {
        let likeliest = try ledger.suggestions.categoriesByLikelihood()
        let currency = try ledger.suggestions.lastTypedCurrency()
        let spending = EntryEdit.reference(toCategory: likeliest.first { !$0.isIncome }?.id)
        let income = EntryEdit.reference(toCategory: likeliest.first(where: \.isIncome)?.id)
        fields = [
            "id": Entry.newID(), "kind": "expense", "currency": currency.code, "day": ledger.today.description,
            "category": spending, "income-category": income, "guessed": "\(spending) \(income)",
        ]
    }

    init(_ entry: Entry, in ledger: Ledger) {
        let formats = ledger.formats
        let mainCurrency = ledger.settings.currency
        let place = ledger.places.place(entry.placeID)
        let category = EntryEdit.reference(toCategory: entry.categoryID)
        let charged = entry.charged.map { formats.typed($0) + ($0.currency == mainCurrency ? "" : " \($0.currency)") }
        fields = [
            "amount": formats.typed(entry.amount), "currency": entry.amount.currency.code, "charged": charged ?? "",
            "kind": entry.kind.rawValue, "direction": entry.direction.rawValue, "day": entry.day.description,
            "category": entry.kind == .income ? "" : category, "income-category": entry.kind == .income ? category : "",
            "merchant": entry.merchant, "note": entry.note.oneLine,
            "place": place?.isPending == true ? place?.shortName : place?.address ?? "",
        ]
    }

    /// Without the empty ones, for a row to carry so that it can be edited offline.
    var own: Fields {
        var filled = Fields()
        for (name, value) in fields.pairs where !value.isEmpty { filled.append(name, value) }
        return filled
    }

    /// For opening a form on something stored.
    var withOriginals: Fields {
        var both = fields
        for (field, value) in all { both[Self.originalPrefix + field.rawValue] = value }
        return both
    }

    /// Whether the category is still one that Outlay chose. The script drops `guessed` when a person picks one.
    var isCategoryGuessed: Bool {
        fields["guessed"]?.split(separator: " ").contains { $0 == all[.category] ?? "" } ?? false
    }

    /// Where the phone was while the form was open, as `latitude,longitude`, and on which day.
    var whereabouts: Whereabouts? {
        guard let position = fields["position"].flatMap({ Position($0) }),
            let day = try? Day(iso: fields["position-day"] ?? "")
        else { return nil }
        return Whereabouts(position: position, day: day)
    }

    /// Every field that the form speaks for.
    var all: [EntryField: String] {
        var values: [EntryField: String] = [:]
        for field in Self.editable { values[field] = fields[field.rawValue] }
        if fields["kind"] == "income" { values[.category] = fields["income-category"] ?? fields["category"] }
        if fields["kind"] == "transfer" { values[.category] = nil } else { values[.direction] = nil }
        if values[.day] == "" { values[.day] = nil }
        return values
    }

    /// The fields that differ from what the form was opened with.
    var changed: [EntryField: String] {
        var values = all.filter { $0.value != fields[Self.originalPrefix + $0.key.rawValue] }
        if values[.kind] == "transfer" { values[.category] = "" }
        // What the bank charged is in view beside the amount, so leaving it there is keeping it.
        if values[.amount] != nil, values[.currency] == nil {
            values[.charged] = values[.charged] ?? fields["charged"]?.nonEmpty
        }
        return values
    }
}
