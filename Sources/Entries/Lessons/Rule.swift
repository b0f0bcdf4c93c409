import BankMessages
import Core

/// A keyword that the user sends to a category, or a lesson: what one of their corrections taught.
package struct Rule: Sendable {
    /// The values are stored.
    package enum Sort: String, Sendable {
        case category, kind, name, shape
        case noPayment = "no-payment"
    }

    package enum Effect: Sendable {
        case category(Category)
        case kind(Entry.Kind)
        case name(String)
        /// How to read messages of one shape.
        case shape(Pattern)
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
}

extension Rule {
    package var sentence: String {
        switch effect {
        case .category(let category): "\(keyword) goes to \(category.name)"
        case .kind(let kind): "\(keyword) is \(kind.phrase)"
        case .name(let name): "\(keyword) is called \(name)"
        case .shape: "A message \(keyword.prefix(1).lowercased())\(keyword.dropFirst()) is read as you read it"
        case .noPayment: "\(keyword) is not a payment"
        }
    }

    /// What it makes of its keyword, in a word or two.
    package var outcome: String {
        switch effect {
        case .category(let category): category.name
        case .kind(let kind): kind.rawValue.capitalisedFirst
        case .name(let name): "Called \(name)"
        case .shape: "Read as you read it"
        case .noPayment: "Not a payment"
        }
    }

    /// The sentence, to follow "From now on, ".
    package var clause: String {
        let startsWithName =
            sort == .category || sort == .name || (sort == .noPayment && !keyword.hasPrefix("A message"))
        return startsWithName ? sentence : sentence.prefix(1).lowercased() + sentence.dropFirst()
    }
}

extension Entry.Kind {
    fileprivate var phrase: String {
        switch self {
        case .expense: "spending"
        case .income: "income"
        case .refund: "a refund"
        case .transfer: "a transfer"
        }
    }
}
