import Core
import Phrases

/// An amount that stands in some text, whatever part it plays.
package struct Figure {
    package let money: Money
    /// If not, it is taken to be in the main currency.
    package let namesCurrency: Bool
    package let isNegative: Bool
    /// With its currency and sign.
    package let tokens: Range<Int>
}

/// For the readers of longer texts, which go line by line.
extension Reading {
    package var tokens: Tokens { text.tokens }

    package var figures: [Figure] {
        amounts.map {
            Figure(
                money: $0.money, namesCurrency: $0.currencyTokens != nil, isNegative: $0.sign == .out, tokens: $0.tokens
            )
        }
    }

    package var speaksOfRefund: Bool { text.marks.contains { $0.cue == .refund } }
    /// Whether it opens with a label for the other party, such as "Where".
    package var labelsMerchant: Bool { text.has(.merchant, at: 0) }
    package var day: Day? { moments.day }
    package var time: TimeOfDay? { moments.time }
}
