import BankMessages
import Core
import Entries
import Foundation
import Mail
import Store

/// A capture or a typed entry that has been acknowledged, and is not in the ledger yet.
struct SpooledPayment {
    enum Content {
        case arrival(Arrival)
        /// Looking a typed place up can write, so that waits too.
        case draft(Draft, place: String?)
    }

    let content: Content
    /// It always has an operation, so that the payment is taken in once.
    let author: Author
    /// The id that its sender was told.
    let entryID: String

    init(_ content: Content, by sender: Author, entryID: String) {
        self.content = content
        self.entryID = entryID
        author = Author(deviceID: sender.deviceID, operation: .hash(sender.storedOperation ?? "spool:\(entryID)"))
    }

    func record(in change: Change) throws {
        switch content {
        case .draft(var draft, let place):
            draft.entry.categoryID = change.categories[draft.entry.categoryID]?.id
            if let place { draft.entry.placeID = try change.places.id(typed: place) }
            try change.intake.add(draft)
        case .arrival(let arrival):
            let capture = try change.captures.take(arrival, newID: entryID)
            guard var tombstone = capture.entry, try !change.entries.has(entryID) else { return }
            // It joined an entry that the long work brought, to which the id that was given out must lead.
            tombstone.mergedInto = tombstone.id
            tombstone.id = entryID
            tombstone.isDeleted = true
            tombstone.groupID = nil
            tombstone.pairID = nil
            _ = try change.entries.insert(tombstone)
        }
    }
}

/// These names are a file format: add to them, and never rename one.
extension SpooledPayment {
    private static let storedVersion = 1

    init(stored json: JSON) throws {
        guard json["version"] == JSON(Self.storedVersion) else { throw Problem.unreadableRecord }
        let sender = Author(deviceID: json["device"].int ?? 0, operation: json["operation"].scalar.map { .hash($0) })
        let position = Position(stored: json["position"])
        let content: Content
        if json["entry"] == .null {
            var arrival = try Arrival(Arrival.Content(stored: json["content"]))
            arrival.at = json["at"].int.map(Date.init(milliseconds:))
            arrival.received = json["received"].int.map(Date.init(milliseconds:))
            arrival.zone = json["offset"].int.flatMap(TimeZone.init(secondsFromGMT:))
            arrival.position = position
            content = .arrival(arrival)
        } else {
            var draft = Draft(try Entry(stored: json["entry"]))
            draft.whereabouts = position.map { Whereabouts(position: $0, day: draft.entry.day) }
            content = .draft(draft, place: json["place"].scalar)
        }
        self.init(content, by: sender, entryID: json["id"].scalar ?? "")
    }

    var stored: JSON {
        var members: [String: JSON] = [
            "version": JSON(Self.storedVersion), "id": JSON(entryID), "device": JSON(author.deviceID),
            "operation": JSON(author.storedOperation),
        ]
        switch content {
        case .arrival(let arrival):
            members["content"] = arrival.content.stored
            members["at"] = JSON(arrival.at?.milliseconds)
            members["received"] = JSON(arrival.received?.milliseconds)
            members["offset"] = JSON(arrival.zone?.secondsFromGMT())
            members["position"] = arrival.position?.stored
        case .draft(let draft, let place):
            members["entry"] = draft.entry.stored
            members["place"] = JSON(place)
            if draft.whereabouts?.day == draft.entry.day { members["position"] = draft.whereabouts?.position.stored }
        }
        return .object(members)
    }
}

extension Arrival.Content {
    fileprivate init(stored json: JSON) throws {
        func text(_ name: String) -> String { json[name].scalar ?? "" }
        if json["mail"] != .null {
            self = .mail(Letter(stored: json["mail"]), isHandedOver: json["handedOver"] == .bool(true))
        } else if let phrase = json["phrase"].scalar {
            self = .phrase(phrase)
        } else if let merchant = json["merchant"].scalar {
            self = .tap(merchant: merchant, amount: text("amount"), currency: json["currency"].scalar)
        } else {
            self = .message(try BankMessage(text: text("text"), title: text("title"), app: text("app")))
        }
    }

    fileprivate var stored: JSON {
        switch self {
        case .mail(let letter, let isHandedOver): ["mail": letter.stored, "handedOver": .bool(isHandedOver)]
        case .phrase(let phrase): ["phrase": JSON(phrase)]
        case .tap(let merchant, let amount, let currency):
            ["merchant": JSON(merchant), "amount": JSON(amount), "currency": JSON(currency)]
        case .message(let message):
            ["text": JSON(message.text), "title": JSON(message.title), "app": JSON(message.app)]
        }
    }
}

extension Position {
    fileprivate init?(stored json: JSON) {
        guard let latitude = json["latitude"].int, let longitude = json["longitude"].int else { return nil }
        self.init(latitude: latitude, longitude: longitude)
    }

    fileprivate var stored: JSON { ["latitude": JSON(latitude), "longitude": JSON(longitude)] }
}
