import BankMessages
import Core

extension Example {
    /// Corrects this message as a person would, and reads its twin with another amount, shop and date by what that
    /// taught. Nil if it is no payment.
    func outcomeAfterCorrection() throws -> String? {
        guard let money, let kind = meaning.kind else { return nil }
        var entry = Entry(kind, amount: money, day: .earliest, source: .capture)
        entry.merchant = name
        let otherName = "Quayside 24 Books"
        let twin = try reading(with: nil) { marked in
            Self.withOtherDigits(marked).replacing("⟪\(Self.withOtherDigits(name))⟫", with: otherName)
        }
        guard let shape = try reading(with: nil).shape(readAs: entry),
            case .payment(let payment)? = try CompiledPattern(shape).verdict(on: twin)
        else { return "unread" }
        let otherMoney = try Money(decimal: Self.withOtherDigits(money.decimalText), in: money.currency)
        guard payment.kind == kind, payment.amount == otherMoney else { return "wrong" }
        return payment.descriptor == (name.isEmpty ? "" : otherName) ? "right" : "name"
    }

    /// Swaps 1 with 2, 4 with 5, 6 with 7 and 8 with 9, in any script. That changes the amount, the date and each reference.
    private static func withOtherDigits(_ text: String) -> String {
        let steps = [0, 1, -1, 0, 1, -1, 1, -1, 1, -1]
        let scalars = text.unicodeScalars.map { scalar in
            guard scalar.properties.numericType == .decimal, let digit = scalar.properties.numericValue else {
                return scalar
            }
            return Unicode.Scalar(UInt32(Int(scalar.value) + steps[Int(digit)])) ?? scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
