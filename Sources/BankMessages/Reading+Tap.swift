/// A phone's wallet says only where and how much, each on a line. With no words to weigh, a rule does better than the models.
extension Reading {
    /// The line above the amount, in a message of that shape. Nil for any other.
    func findTappedShop() -> Range<Int>? {
        guard amounts.count(where: { $0.currencyTokens != nil }) == 1, let amount = amounts.last,
            amount.currencyTokens != nil,
            amount.sign != .in
        else { return nil }
        let lineStarts = text.tokens.all.indices.filter { $0 == 0 || text.tokens.all[$0].startsLine }
        let endsWithAmountAlone = lineStarts.last == amount.tokens.lowerBound && amount.tokens.upperBound == text.count
        guard endsWithAmountAlone, (2...3).contains(lineStarts.count) else { return nil }
        let shop = lineStarts[lineStarts.count - 2]..<amount.tokens.lowerBound
        let saysMore = text.marks.contains { $0.tokens.lowerBound >= shop.lowerBound && $0.cue != .footer }
        let isTitleTelling = text.marks.contains {
            $0.cue.saysDirection && $0.cue != .spent || Self.objections.keys.contains($0.cue)
        }
        let isWallet = message.app.folded.contains("wallet")
        return isWallet && !saysMore && !isTitleTelling ? shop : nil
    }
}
