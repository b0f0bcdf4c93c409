import BankMessages
import Core

extension Piece {
    /// Nil for what the reader made nothing of.
    package var caption: String? {
        switch role {
        case nil: nil
        case .cue: "word for “\(sense)”"
        case .when: "day or time"
        case .otherAmount: "another amount"
        case .smallPrint: "small print"
        case .amount, .name, .account, .balance, .limit, .fee, .total: role?.rawValue
        }
    }
}

extension Meaning {
    fileprivate var phrase: String {
        switch self {
        case .expense: "spending"
        case .income: "income"
        case .refund: "a refund"
        case .transferOut: "a transfer out"
        case .transferIn: "a transfer in"
        default: objection?.explanation ?? rawValue
        }
    }
}

extension Reading {
    /// `It may be spending (71%) or a refund (24%)`.
    package var weighing: String {
        guard !holdsCode else { return "It holds a one-time code" }
        guard bestGuess.amount != nil else { return "It has no amount" }
        let likely = chances.prefix(3).filter { $0.percent >= 3 }.map { "\($0.meaning.phrase) (\($0.percent)%)" }
        return "It \(likely.count > 1 ? "may be" : "is") \(likely.listed(with: "or"))"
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
