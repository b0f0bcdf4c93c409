import Foundation

/// One payment, in the amount and currency it was paid in.
package struct Entry: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Decodable, Sendable {
        case expense, income
        /// Lowers spending in its category.
        case refund
        /// Counts as neither spending nor income.
        case transfer

        /// Those that count towards spending.
        package static let spending: [Kind] = [.expense, .refund]

        /// Only a transfer can go either way.
        package var direction: Direction? {
            switch self {
            case .expense: .out
            case .income, .refund: .in
            case .transfer: nil
            }
        }
    }

    package enum Direction: String, CaseIterable, Decodable, Sendable {
        case out, `in`
    }

    /// Who chose the category. Only a person's own choice teaches the categoriser.
    package enum Chooser: String, Sendable {
        case person, outlay
    }

    package enum Source: String, CaseIterable, Sendable {
        case app, cli, api, demo, capture, `import`, bill, sheet
    }

    package static let maximumNameLength = 200
    package static let maximumNoteLength = 2000

    /// A UUID in lower case.
    package var id: String
    package var kind: Kind
    package var direction: Direction
    /// Always more than zero; `direction` carries the sign.
    package var amount: Money
    /// What the bank took, when it is known.
    package var charged: Money?
    package var day: Day
    package var time: TimeOfDay?
    package var categoryID: Int?
    package var categoryChooser = Chooser.outlay
    package var merchant = ""
    /// The bank's own words for the merchant.
    package var descriptor = ""
    package var note = ""
    package var placeID: Int?
    /// Shared by the parts of a split or a basket.
    package var groupID: String?
    /// The device that added it, given by the ledger.
    package var deviceID: Int?
    package var source: Source
    package var isDeleted = false
    package var accountID: Int?
    /// The other side of a transfer between two of the household's accounts.
    package var pairID: String?
    /// For a tombstone: the entry that now stands for its payment.
    package var mergedInto: String?

    /// The order of arrival, given by the ledger.
    package var number = 0
    /// The amount in the main currency, given by the ledger; nil while there is no rate.
    package var converted: Money?
    /// Whether `converted` rests on a rate more than a week from the entry's day.
    package var isApproximate = false

    package init(id: String = Entry.newID(), _ kind: Kind = .expense, amount: Money, day: Day, source: Source) {
        self.id = id
        self.kind = kind
        self.direction = kind.direction ?? .out
        self.amount = amount
        self.day = day
        self.source = source
    }

    /// What it took from its account, or brought to it.
    package var cost: Money { charged ?? amount }
    /// The cost in minor units, negative for money out.
    package var flow: Int { direction == .out ? -cost.minorUnits : cost.minorUnits }

    /// The note's `#tags`, in lower case and without the sign, each once.
    package var tags: [String] {
        guard note.utf8.contains(UInt8(ascii: "#")) else { return [] }
        return note.split { $0.isWhitespace || $0 == "(" || $0 == "," }
            .filter { $0.first == "#" }
            .map { $0.dropFirst().prefix { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }.lowercased() }
            .filter { !$0.isEmpty }
            .uniqued()
    }

    /// A random UUID. Foundation's opens a file for each one.
    package static func newID() -> String { id(fromRandom: .random(in: 0...UInt128.max)) }

    package static func id(fromRandom random: UInt128) -> String {
        let versionAndVariant: (mask: UInt128, bits: UInt128) = (0xF000_C000 << 48, 0x4000_8000 << 48)
        let number = random & ~versionAndVariant.mask | versionAndVariant.bits
        var text: [UInt8] = []
        text.reserveCapacity(36)
        for place in 0..<32 {
            if place % 4 == 0, (8...20).contains(place) { text.append(UInt8(ascii: "-")) }
            let digit = UInt8(truncatingIfNeeded: number >> (124 - 4 * place)) & 15
            text.append(digit + (digit < 10 ? 48 : 87))
        }
        return String(decoding: text, as: UTF8.self)
    }

    /// Checks an id that a client chose.
    package static func id(from text: String) throws -> String {
        guard UUID(uuidString: text) != nil else {
            throw Problem(.notAnEntryID(text))
        }
        return text.lowercased()
    }
}
