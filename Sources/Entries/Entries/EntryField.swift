import Core

/// A part of an entry that can be changed on its own, by its name in JSON, forms and options.
package enum EntryField: String, CaseIterable, Sendable {
    // The order is the one in which an edit applies them.
    case currency, amount, charged, kind, direction, day, time, category, merchant, descriptor, note, place

    package func differs(_ left: Entry, _ right: Entry) -> Bool {
        switch self {
        case .currency: left.amount.currency != right.amount.currency
        case .amount: left.amount != right.amount && left.amount.decimal != right.amount.decimal
        case .charged: left.charged != right.charged
        case .kind: left.kind != right.kind
        case .direction: left.direction != right.direction
        case .day: left.day != right.day
        case .time: left.time != right.time
        case .category: left.categoryID != right.categoryID
        case .merchant: left.merchant != right.merchant
        case .descriptor: left.descriptor != right.descriptor
        case .note: left.note != right.note
        case .place: left.placeID != right.placeID
        }
    }

    package func copy(from source: Entry, to entry: inout Entry) throws {
        switch self {
        case .currency:
            // The figure may not fit the old currency until the amount has gone back too.
            entry.amount = (try? Money(decimal: entry.amount.decimalText, in: source.amount.currency)) ?? source.amount
        case .amount: entry.amount = try Money(decimal: source.amount.decimalText, in: entry.amount.currency)
        case .charged: entry.charged = source.charged
        case .kind: entry.kind = source.kind
        case .direction: entry.direction = source.direction
        case .day: entry.day = source.day
        case .time: entry.time = source.time
        case .category:
            entry.categoryID = source.categoryID
            entry.categoryChooser = source.categoryChooser
        case .merchant: entry.merchant = source.merchant
        case .descriptor: entry.descriptor = source.descriptor
        case .note: entry.note = source.note
        case .place: entry.placeID = source.placeID
        }
    }
}
