import BankMessages
import Core
import Foundation
import Matching

/// Why a message is not booked.
package enum HoldReason: Sendable {
    /// How a message that was read well resembles an entry. The names are stored.
    package enum Likeness: String, Sendable {
        case repeated, otherSource, typed, listed, similar
    }

    case unsure(Uncertainty)
    case ruledOut(RuledOut)
    case twin(Entry, Likeness)
    case dismissed
    /// As it was stored before format 9.
    case worded(String)

    init(twin: Entry, because reason: Reason) {
        self =
            switch reason {
            case .repeated: .twin(twin, .repeated)
            case .otherSource: .twin(twin, .otherSource)
            case .typedOtherwise: .twin(twin, .typed)
            case .resemblesReceipt: .twin(twin, .similar)
            default: .twin(twin, .listed)
            }
    }

    init(_ verdict: Verdict) {
        self =
            switch verdict {
            case .payment: .unsure(Uncertainty(.noAmount))
            case .doubtful(_, let why): .unsure(why)
            case .ruledOut(let reason): .ruledOut(reason)
            }
    }

    var twin: Entry? { if case .twin(let entry, _) = self { entry } else { nil } }
}

/// These names are a file format: add to them, and never rename one.
extension HoldReason {
    init(stored text: String) throws {
        let json = text.hasPrefix("{") ? try JSON(parsing: Data(text.utf8)) : .null
        if let sort = json["unsure"].scalar.flatMap(Uncertainty.Sort.init(rawValue:)) {
            self = .unsure(Uncertainty(sort, detail: json["detail"].scalar ?? ""))
        } else if let reason = json["ruledOut"].scalar.flatMap(RuledOut.init(rawValue:)) {
            self = .ruledOut(reason)
        } else if let likeness = json["likeness"].scalar.flatMap(Likeness.init(rawValue:)) {
            self = .twin(try Entry(stored: json["twin"]), likeness)
        } else {
            self = json["dismissed"] == .null ? .worded(text) : .dismissed
        }
    }

    var stored: String {
        switch self {
        case .unsure(let why): (["unsure": JSON(why.sort.rawValue), "detail": JSON(why.detail)] as JSON).text
        case .ruledOut(let reason): (["ruledOut": JSON(reason.rawValue)] as JSON).text
        case .twin(let entry, let likeness): (["twin": entry.stored, "likeness": JSON(likeness.rawValue)] as JSON).text
        case .dismissed: (["dismissed": .bool(true)] as JSON).text
        case .worded(let text): text
        }
    }
}
