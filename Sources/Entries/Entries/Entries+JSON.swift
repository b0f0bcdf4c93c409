import Core

extension Entries {
    /// An entry as the command line and the API give it.
    package func json(_ entry: Entry) -> JSON {
        [
            "id": JSON(entry.id),
            "day": JSON(entry.day.description),
            "time": JSON(entry.time?.description),
            "kind": JSON(entry.kind.rawValue),
            "direction": JSON(entry.direction.rawValue),
            "amount": JSON(entry.amount.decimalText),
            "currency": JSON(entry.amount.currency.code),
            "charged": entry.charged.map { ["amount": JSON($0.decimalText), "currency": JSON($0.currency.code)] }
                ?? .null,
            "converted": JSON(entry.converted?.decimalText),
            "approximate": .bool(entry.isApproximate),
            "category": JSON(ledger.categories[entry.categoryID]?.name),
            "merchant": JSON(entry.merchant),
            "descriptor": JSON(entry.descriptor),
            "note": JSON(entry.note),
            "place": ledger.places.place(entry.placeID)?.json ?? .null,
            "group": JSON(entry.groupID),
            "source": JSON(entry.source.rawValue),
            "account": JSON(ledger.accounts[entry.accountID]?.name),
            "pair": JSON(entry.pairID),
            "person": JSON(ledger.people.person(whoPaid: entry)?.name),
            "owed_by": JSON(try? ledger.debtors.name(of: entry)),
            "attachments": .array(((try? ledger.attachments.all(of: entry)) ?? []).map(\.json)),
        ]
    }
}

extension EntryEdit {
    /// Reads the fields of an entry's JSON. Those that the ledger works out are passed over, so that an entry can be
    /// sent back as it came; any other name is refused, since it is probably a misspelt one.
    package init(json: JSON) throws {
        guard let members = json.members else {
            throw Problem(.notAnObject)
        }
        self.init([:], notation: .exact)
        let workedOut = [
            "id", "converted", "approximate", "source", "group", "learnt", "account", "pair", "sightings",
            "attachments", "person", "owed_by",
        ]
        for (name, value) in members where !workedOut.contains(name) {
            guard let field = EntryField(rawValue: name) else {
                throw Problem(.noSuchField(name))
            }
            values[field] = try Self.text(of: value, for: field)
        }
    }

    private static func text(of value: JSON, for field: EntryField) throws -> String {
        switch (field, value) {
        case (_, .null):
            return ""
        case (.charged, _):
            guard let amount = value["amount"].scalar?.nonEmpty, let currency = value["currency"].scalar?.nonEmpty
            else {
                throw Problem(.badCharge)
            }
            return "\(amount) \(currency)"
        case (.place, .object):
            return value["address"].scalar ?? ""
        case (_, .string), (.amount, .integer), (.amount, .decimal):
            return value.scalar ?? ""
        default:
            throw Problem(.notAString(field))
        }
    }
}
