import Core
import Merchants

/// A stored payment that a new report could be of.
package struct Candidate: Sendable {
    /// With the amounts of all its parts.
    package var entry: Entry
    /// Never empty: an entry that nothing else reported is its own sighting.
    package var sightings: [Sighting]
    /// Set while only a bill has posted it.
    package var posting: Posting?
    /// Whether a person changed its kind.
    package var isKindChosen = false

    package init(_ entry: Entry, sightings: [Sighting]) {
        self.entry = entry
        self.sightings = sightings
    }

    package var messages: [Sighting] { sightings.filter(\.way.isMessage) }
    package var rows: [Sighting] { sightings.filter(\.way.isRow) }
    package var isListed: Bool { sightings.contains { $0.way == .statement } }
    var isTyped: Bool { sightings.contains { $0.way == .typed || $0.way == .list } }
    /// Whether only a person has reported it, and says that they paid cash, which no bank would list.
    var isTypedAsCash: Bool { sightings.allSatisfy { $0.way == .typed } && Parties.meansPaidInCash(entry.note) }
    var isHold: Bool { sightings.allSatisfy { $0.hints.contains(.hold) || !$0.way.isMessage } && !messages.isEmpty }
}

/// A date that a bill has posted by itself.
package struct Posting: Sendable {
    package let bill: ExpectedPayment
    /// The days on which its payment can be.
    package let days: Period

    package init(of bill: ExpectedPayment, days: Period) {
        self.bill = bill
        self.days = days
    }
}

/// Which candidate a report is of, or may be of, and why.
package struct Decision: Equatable, Sendable {
    /// Its place among the candidates.
    package let candidate: Int
    package let reason: Reason
}

/// The surest comes first.
package enum Reason: Int, Comparable, Sendable {
    /// The bank gave both one id.
    case sameReference
    /// The same money was reported within minutes, by another app, phone or person.
    case sameMoment
    case sameAccountAndName
    /// The same money and name, on an account that is not known to be another.
    case sameName
    case sameAccount
    /// The same money, where one names nobody.
    case sameAmount
    case bill
    /// The user deleted this payment.
    case deleted
    /// A tip, a hold or a foreign payment has come to its final amount.
    case settled

    /// A little more money at the same place, or the same under another name.
    case nearMiss
    /// A row that the bank no longer lists, though the file covers its day.
    case vanished
    /// The same money at the same moment, from an app or phone that may have another card.
    case otherSource
    /// The same money as was typed, for what may be something else or at another time.
    case typedOtherwise
    /// A receipt of about that money and day, under another name.
    case resemblesReceipt
    /// The very same words, too soon to be sure of a second payment.
    case repeated

    /// Whether the two are joined with no question.
    package var isSure: Bool { self < .nearMiss }

    package static func < (left: Reason, right: Reason) -> Bool { left.rawValue < right.rawValue }
}
