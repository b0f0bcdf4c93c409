import BankMessages
import Core

extension Piece {
    /// Nil for what the reader made nothing of.
    package var caption: String? {
        switch role {
        case nil: nil
        case .cue: tr("word for “\(sense)”")
        case .when: tr("day or time")
        case .otherAmount: tr("another amount")
        case .smallPrint: tr("small print")
        case .amount: tr("amount")
        case .name: tr("name")
        case .account: tr("account")
        case .balance: tr("balance")
        case .limit: tr("limit")
        case .fee: tr("fee")
        case .total: tr("total")
        }
    }
}

extension Meaning {
    fileprivate var phrase: String {
        switch self {
        case .expense: tr("spending")
        case .income: tr("income")
        case .refund: tr("a refund")
        case .transferOut: tr("a transfer out")
        case .transferIn: tr("a transfer in")
        default: objection?.explanation ?? rawValue
        }
    }
}

extension Reading {
    /// `It may be spending (71%) or a refund (24%)`.
    package var weighing: String {
        guard !holdsCode else { return tr("It holds a one-time code") }
        guard bestGuess.amount != nil else { return tr("It has no amount") }
        let likely = chances.prefix(3).filter { $0.percent >= 3 }.map { "\($0.meaning.phrase) (\($0.percent)%)" }
        return likely.count > 1 ? tr("It may be \(likely.listed(with: "or"))") : tr("It is \(likely.listed())")
    }

    package var explanation: JSON {
        let parts: [JSON] = pieces.filter { $0.role != nil }.map {
            ["text": JSON($0.text), "role": JSON($0.role?.rawValue), "sense": JSON($0.sense.nonEmpty)]
        }
        return [
            "parts": .array(parts), "sure": JSON(Int(sureness * 100)),
            "chances": .object(
                Dictionary(uniqueKeysWithValues: chances.map { ($0.meaning.rawValue, JSON($0.percent)) })),
        ]
    }
}
