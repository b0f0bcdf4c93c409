import Core
import Phrases

/// A message taken apart: its amounts, dates, names and cues. One reader serves every bank.
package struct Reading {
    package let message: BankMessage
    let context: ReadingContext
    let text: MarkedText
    let moments: Moments
    let amounts: [Amount]
    /// The cues that count: not those in boilerplate, nor those that are part of a merchant's name.
    let cues: [MarkedText.Mark]
    private let finder: NameFinder
    let introduced: [Name]

    package init(_ message: BankMessage, context: ReadingContext) {
        let vocabulary = Vocabulary.builtIn
        let text = MarkedText(message, vocabulary: vocabulary)
        let moments = Moments(in: text, context: context)
        let found = AmountFinder(text: text, vocabulary: vocabulary, main: context.mainCurrency).amounts()
        let amounts = found.filter { $0.currencyTokens != nil && $0.hasMarks || !moments.covers[$0.figure.lowerBound] }
        let finder = NameFinder(text: text, amounts: amounts, moments: moments, app: message.app)
        let introduced = finder.introduced()
        var isNamed = text.isFooter
        for name in introduced {
            guard case .at(rank: 0) = name.origin else { continue }
            for index in name.tokens { isNamed[index] = true }
        }
        cues = text.marks.filter { !isNamed[$0.tokens.lowerBound] }
        self.message = message
        self.context = context
        self.text = text
        self.moments = moments
        self.amounts = amounts
        self.finder = finder
        self.introduced = introduced
    }

    func first(_ cue: Cue) -> MarkedText.Mark? { cues.first { $0.cue == cue } }

    func isInSentence(of amount: Amount, _ index: Int) -> Bool {
        text.sentences[index] == text.sentences[amount.figure.lowerBound]
    }

    /// The amounts that could be the payment, the likeliest first. A figure with no currency counts only if none has one.
    var paidAmounts: [Amount] {
        let paid = amounts.filter { $0.role == .paid && !$0.money.isZero && !text.isFooter[$0.figure.lowerBound] }
        let named = paid.filter { $0.currencyTokens != nil }
        let labelled = paid.filter { $0.lead != nil || $0.sign != nil }
        guard !named.isEmpty else { return labelled.isEmpty ? paid : labelled }
        return named
    }

    /// Whether a shop or a person is named beyond doubt.
    var namesMerchant: Bool {
        introduced.contains {
            if case .from = $0.origin { false } else { text.tokens.all[$0.tokens.lowerBound].casing != .lower }
        }
    }

    /// The likeliest name for the other party to a payment of that kind.
    func name(for kind: Entry.Kind, near amount: Amount?) -> Name? {
        func score(_ name: Name) -> Int {
            let isSmall = text.tokens.all[name.tokens.lowerBound].casing == .lower && name.tokens.count == 1
            let isNumber = text.tokens.sort(name.tokens.lowerBound) == .number && name.tokens.count == 1
            let isNear = amount.map { isInSentence(of: $0, name.tokens.lowerBound) } ?? false
            let base =
                switch name.origin {
                case .label: 18
                case .at(let rank):
                    if kind == .income {
                        6
                    } else if rank == 0 {
                        17
                    } else if rank <= 2 {
                        15
                    } else {
                        13
                    }
                case .from:
                    if kind == .income {
                        19
                    } else if kind == .refund {
                        16
                    } else {
                        10
                    }
                case .subject: kind == .expense ? 12 : 16
                case .title: 11
                case .leftover: leftoverScore(name, near: amount)
                }
            let againstNumber = isNear ? 8 : 20
            return base + (isNear ? 1 : 0) - (isSmall ? 4 : 0) - (isNumber ? againstNumber : 0)
        }
        func best(_ names: [Name]) -> (name: Name, score: Int)? { names.map { ($0, score($0)) }.max { $0.1 < $1.1 } }
        if let sure = best(introduced), sure.score >= 17 { return sure.name }
        return best(introduced + finder.unintroduced()).flatMap { $0.score >= 4 ? $0.name : nil }
    }

    /// Unexplained words are likelier the merchant when they follow the amount, fill a line or are in capitals.
    private func leftoverScore(_ name: Name, near amount: Amount?) -> Int {
        let tokens = text.tokens
        let range = name.tokens
        let first = tokens.all[range.lowerBound]
        guard let amount, range.lowerBound >= text.titleCount else { return 0 }
        // A text of just a name and an amount outranks the title, which is then the card's or the app's.
        if range.lowerBound == text.titleCount, range.upperBound == amount.tokens.lowerBound,
            amount.tokens.upperBound == text.count
        {
            return 14
        }
        if tokens.isSymbol(range.lowerBound - 1, in: "\"«“„"), range.lowerBound > amount.tokens.lowerBound,
            first.casing != .lower
        {
            return 12
        }
        let fillsLine = first.startsLine && (range.upperBound == text.count || tokens.all[range.upperBound].startsLine)
        let follows = range.lowerBound >= amount.tokens.upperBound
        let gap = follows ? range.lowerBound - amount.tokens.upperBound : amount.tokens.lowerBound - range.upperBound
        let opensSentence =
            range.lowerBound == 0 || text.sentences[range.lowerBound] != text.sentences[range.lowerBound - 1]
        // A capital that opens a sentence of small words is no sign of a name.
        let isProse = first.casing == .title && opensSentence && !fillsLine && tokens.sort(range.upperBound) == .word
        let isTag =
            tokens.isSymbol(range.lowerBound - 1, in: "[【")
            || (first.isUnspaced && range.contains { tokens.symbol($0) == "*" })
        let isLabelsAdjective =
            text.mark(covering: range.upperBound)?.cue.labelsOtherAmount == true && first.casing == .title && !fillsLine
            && range.count == 1
        // The last field of "UPI/P2A/5099/SURESH KUMAR", or one that a colon sets off.
        let isField =
            first.casing == .upper
            && (tokens.isSymbol(range.lowerBound - 1, in: "/-:") || tokens.symbol(range.upperBound) == ":")
        let letters = tokens.all[range].reduce(0) { $0 + ($1.sort == .word ? $1.letters.count : 0) }
        return 2 + (fillsLine ? 2 : 0) + (follows ? 2 : 0) + (gap <= 2 ? 3 : 0) + (first.casing == .upper ? 1 : 0)
            + (isField ? 2 : 0) + (letters >= 8 && first.casing == .upper ? 1 : 0)
            - (isProse || isTag || isLabelsAdjective ? 6 : 0)
            - (letters < (first.isUnspaced ? 2 : 4) ? 4 : 0)
    }
}
