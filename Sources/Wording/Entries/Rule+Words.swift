import Core
import Entries

extension Rule {
    /// What it speaks of: a keyword, a party or a sort of message.
    package var subject: String {
        switch effect {
        case .kind where isForCash: "Cash from any machine"
        case .kind: "Money \(direction == .in ? "from" : "to") \(keyword)"
        case .noPayment where isForWording: "A message like “\(keyword)”"
        case .misread: "A message like “\(keyword)”"
        case .sender: "Mail from \(keyword)"
        case .category, .name, .shape, .noPayment: keyword
        }
    }

    package var json: JSON {
        [
            "id": JSON(id), "keyword": JSON(subject), "category": JSON(category?.name),
            "learnt": .bool(isLearnt), "sort": JSON(sort.rawValue), "says": JSON(sentence),
        ]
    }

    package var sentence: String {
        switch effect {
        case .category(let category): "\(keyword) goes to \(category.name)"
        case .kind(let kind): "\(subject) is \(kind.phrase)"
        case .name(let name): "\(keyword) is called \(name)"
        case .shape: "A message \(keyword.prefix(1).lowercased())\(keyword.dropFirst()) is read as you read it"
        case .misread: "\(subject) is asked about, since a statement contradicted one"
        case .sender: "\(subject) records itself"
        case .noPayment: "\(subject) is not a payment"
        }
    }

    /// What it makes of its keyword, in a word or two.
    package var outcome: String {
        switch effect {
        case .category(let category): category.name
        case .kind(let kind): kind.rawValue.capitalisedFirst
        case .name(let name): "Called \(name)"
        case .shape: "Read as you read it"
        case .misread: "Asked about"
        case .sender: "Records itself"
        case .noPayment: "Not a payment"
        }
    }

    /// The sentence, to follow "From now on, ".
    package var clause: String {
        let startsWithName =
            sort == .category || sort == .name || (sort == .noPayment && !isForWording)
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
