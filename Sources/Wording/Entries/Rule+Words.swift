import Core
import Entries

extension Rule {
    /// What it speaks of: a keyword, a party or a sort of message.
    package var subject: String {
        switch effect {
        case .kind where isForCash: tr("Cash from any machine")
        case .kind: direction == .in ? tr("Money from \(keyword)") : tr("Money to \(keyword)")
        case .noPayment where isForWording: tr("A message like “\(keyword)”")
        case .misread: tr("A message like “\(keyword)”")
        case .sender: tr("Mail from \(keyword)")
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
        case .category(let category): tr("\(keyword) goes to \(category.title)")
        case .kind(let kind): tr("\(subject) is \(kind.phrase)")
        case .name(let name): tr("\(keyword) is called \(name)")
        case .shape: tr("A message \(keyword.prefix(1).lowercased())\(keyword.dropFirst()) is read as you read it")
        case .misread: tr("\(subject) is asked about, since a statement contradicted one")
        case .sender: tr("\(subject) records itself")
        case .noPayment: tr("\(subject) is not a payment")
        }
    }

    /// What it makes of its keyword, in a word or two.
    package var outcome: String {
        switch effect {
        case .category(let category): category.title
        case .kind(let kind): kind.title
        case .name(let name): tr("Called \(name)")
        case .shape: tr("Read as you read it")
        case .misread: tr("Asked about")
        case .sender: tr("Records itself")
        case .noPayment: tr("Not a payment")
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
        case .expense: tr("spending")
        case .income: tr("income")
        case .refund: tr("a refund")
        case .transfer: tr("a transfer")
        }
    }
}
