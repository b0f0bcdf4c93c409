import BankMessages
import Core
import Merchants

/// A keyword that the user sends to a category, or a lesson: what one of their corrections taught.
package struct Rule: Sendable {
    /// The values are stored.
    package enum Sort: String, Sendable {
        case category, kind, name, shape, sender, misread
        case noPayment = "no-payment"
    }

    package enum Effect: Sendable {
        case category(Category)
        case kind(Entry.Kind)
        case name(String)
        /// How to read messages of one shape.
        case shape(Pattern)
        /// Mail from the address that is the keyword books by itself.
        case sender
        /// Messages of one shape wait in the Inbox, since a statement contradicted one.
        case misread
        case noPayment
    }

    package let id: Int
    package let sort: Sort
    package let keyword: String
    package let effect: Effect
    package let isLearnt: Bool
    package let key: String
    package var isOnlyWhenUnsure = false

    /// The value of a lesson that dismissing a message taught.
    static let onlyWhenUnsure = "unsure"

    package var category: Category? { if case .category(let category) = effect { category } else { nil } }

    /// A short keyword must be a whole word, or "bp" would find every "subpar".
    package func isFound(in foldedText: String) -> Bool {
        guard foldedText.contains(key) else { return false }
        return key.utf8.count > 3 || !key.allSatisfy(\.isLetter)
            || foldedText.split { !$0.isLetter }.contains { $0 == key }
    }

    /// Which way the money goes, for a lesson about a party. Its key is the sort, that way and the party.
    package var direction: Entry.Direction? {
        key.split(separator: ":").dropFirst().first.flatMap { Entry.Direction(rawValue: String($0)) }
    }

    package var isForCash: Bool { direction == .out && key.hasSuffix(":" + Party.cashKey) }

    /// Whether it is for messages of one wording, whose start is the keyword.
    package var isForWording: Bool { sort == .noPayment && direction == nil }
}
