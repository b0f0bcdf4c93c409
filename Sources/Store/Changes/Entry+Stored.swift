import Core
import Foundation

/// An entry as it is kept in undo steps, waiting messages and questions.
///
/// These names are a file format: add to them, and never rename one. Version 1 has no `version`, account or links.
extension Entry {
    private static let storedVersion = 2

    package init(stored text: String) throws { try self.init(stored: JSON(parsing: Data(text.utf8))) }

    package init(stored json: JSON) throws {
        guard json["version"].int ?? 1 <= Self.storedVersion, let amount = try Money(stored: json["amount"]) else {
            throw Problem.unreadableRecord
        }
        try self.init(
            id: json["id"].scalar ?? "", json["kind"].choice(), amount: amount,
            day: Day(iso: json["day"].scalar ?? ""), source: json["source"].choice())
        direction = try json["direction"].choice()
        charged = try Money(stored: json["charged"])
        time = json["time"]["minutes"].int.map(TimeOfDay.init(minutes:))
        categoryID = json["categoryID"].int
        categoryChooser = try json["categoryChooser"].choice()
        merchant = json["merchant"].scalar ?? ""
        descriptor = json["descriptor"].scalar ?? ""
        note = json["note"].scalar ?? ""
        placeID = json["placeID"].int
        groupID = json["groupID"].scalar
        deviceID = json["deviceID"].int
        isDeleted = json["isDeleted"] == .bool(true)
        number = json["number"].int ?? 0
        converted = try Money(stored: json["converted"])
        isApproximate = json["isApproximate"] == .bool(true)
        accountID = json["accountID"].int
        pairID = json["pairID"].scalar
        mergedInto = json["mergedInto"].scalar
    }

    package var stored: JSON {
        let members: [String: JSON] = [
            "version": JSON(Self.storedVersion), "id": JSON(id), "kind": JSON(kind.rawValue),
            "direction": JSON(direction.rawValue), "amount": amount.stored, "charged": charged?.stored ?? .null,
            "day": JSON(day.description), "time": time.map { ["minutes": JSON($0.minutes)] } ?? .null,
            "categoryID": JSON(categoryID), "categoryChooser": JSON(categoryChooser.rawValue),
            "merchant": JSON(merchant), "descriptor": JSON(descriptor), "note": JSON(note), "placeID": JSON(placeID),
            "groupID": JSON(groupID), "deviceID": JSON(deviceID), "source": JSON(source.rawValue),
            "isDeleted": .bool(isDeleted), "number": JSON(number), "converted": converted?.stored ?? .null,
            "isApproximate": .bool(isApproximate), "accountID": JSON(accountID), "pairID": JSON(pairID),
            "mergedInto": JSON(mergedInto),
        ]
        return .object(members.filter { $0.value != .null })
    }
}

extension Money {
    init?(stored json: JSON) throws {
        guard let units = json["minorUnits"].int else { return nil }
        self.init(units, try Currency(named: json["currency"].scalar ?? ""))
    }

    var stored: JSON { ["minorUnits": JSON(minorUnits), "currency": JSON(currency.code)] }
}

extension JSON {

    func choice<Choice: RawRepresentable<String>>() throws -> Choice {
        guard let choice = scalar.flatMap(Choice.init(rawValue:)) else { throw Problem.unreadableRecord }
        return choice
    }
}

extension Problem {
    package static let unreadableRecord = Problem(.unreadableRecord, reason: .unavailable)
}
