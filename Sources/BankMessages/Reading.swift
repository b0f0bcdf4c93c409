/// A message taken apart. One reader serves every bank: word lists mark what they know, and small models choose.
package final class Reading {
    package let message: BankMessage
    let context: ReadingContext
    let text: MarkedText
    let moments: Moments
    let amounts: [Amount]

    // Each rests on those before it. The readers of mail and receipts need none of them.
    private(set) lazy var traits = TokenTraits(text: text, amounts: amounts, moments: moments)
    private(set) lazy var candidates = findCandidates()
    private(set) lazy var paid = choosePaid()
    private lazy var tappedShop = findTappedShop()
    /// The other party's tokens.
    private(set) lazy var name = tappedShop ?? chooseName()
    /// The cues that count: not those in boilerplate, nor those that are part of the name.
    private(set) lazy var cues = text.marks.filter { !text.isFooter[$0.tokens.lowerBound] && !isInName($0) }
    private(set) lazy var possibleCodes = findPossibleCodes()
    private(set) lazy var meanings = tappedShop == nil ? weighMeanings() : [(.expense, 1)]

    package init(_ message: BankMessage, context: ReadingContext) {
        let text = MarkedText(message, vocabulary: .builtIn)
        let moments = Moments(in: text, context: context)
        let found = AmountFinder(text: text, vocabulary: .builtIn, main: context.mainCurrency).amounts()
        amounts = found.filter { ($0.currencyTokens != nil && $0.hasMarks) || !moments.covers[$0.figure.lowerBound] }
        self.message = message
        self.context = context
        self.text = text
        self.moments = moments
    }

    private func isInName(_ mark: MarkedText.Mark) -> Bool {
        name.map { mark.tokens.clamped(to: $0) == mark.tokens } ?? false
    }
}
