import Core
import Merchants
import Phrases

/// What a message says of the account, and of which payment it is.
extension Reading {
    /// The last digits of the user's own card or account, and of another account that the message names.
    package func digits(for payment: Entry) -> (own: String, other: String) {
        let tokens = text.tokens
        let places = tokens.all.indices.filter(isAccountNumber)
        func digits(_ index: Int?) -> String { index.map { String(tokens.folded($0).suffix(4)) } ?? "" }
        func isOtherParty(_ index: Int) -> Bool {
            let preposition: Cue = payment.direction == .out ? .at : .from
            let isLedTo = (index - 4..<index).contains { text.has(preposition, at: $0) }
            let isOneOfTwo = places.contains { digits($0) != digits(index) }
            return (isOneOfTwo && isLedTo) || payment.descriptor.contains(tokens.text(index..<index + 1))
        }
        let own = places.first { !isOtherParty($0) } ?? (places.count > 1 ? places.first : nil)
        return (digits(own), digits(places.first { digits($0) != digits(own) }))
    }

    /// The bank's own id for the payment, or nothing.
    package var reference: String {
        let tokens = text.tokens
        for label in Parties.referenceStarts(in: tokens) {
            guard let start = (label..<label + 3).first(where: { tokens.sort($0) != .symbol }), start < text.count,
                !text.isFooter[start]
            else { continue }
            var end = start + 1
            while end < text.count, tokens.isGlued(end), tokens.sort(end) != .symbol { end += 1 }
            let written = tokens.text(start..<end)
            if written.count(where: \.isNumber) >= 6 { return written.uppercased() }
        }
        return ""
    }

    /// What the account held afterwards. A limit is no balance: it may be the same in every message.
    package var balance: Money? { amounts.first { $0.role == .balance }?.money }

    /// Whether the money is only reserved so far.
    package var isHold: Bool {
        let tokens = text.tokens
        let news = tokens.all.indices.filter { !text.isFooter[$0] && name?.contains($0) != true }
        return Parties.meansHold(news.prefix(60).map(tokens.folded).joined(separator: " "))
    }

    package var hasCardEnding: Bool {
        let tokens = text.tokens
        return tokens.all.indices.contains { index in
            tokens.integer(index) != nil && (3...5).contains(tokens.all[index].place.count) && isCardEnding(index)
        }
    }

    func isCardEnding(_ index: Int) -> Bool {
        text.tokens.isSymbol(index - 1, in: "*•·#…")
            || (index > 0 && text.tokens.isMask(index - 1))
            || (text.tokens.symbol(index - 1) == "." && text.tokens.symbol(index - 2) == ".")
            || text.grammar.contains {
                $0.cue == .own && (index - 1...index).contains($0.tokens.upperBound)
                    && ($0.tokens.upperBound == index || text.tokens.sort(index - 1) == .symbol)
                    && !text.has(.your, at: $0.tokens.lowerBound)
            }
    }

    func isAccountNumber(_ index: Int) -> Bool {
        let written = text.tokens.sort(index) == .number ? text.tokens.text(index..<index + 1) : ""
        guard written.count >= 3, written.allSatisfy(\.isNumber), !text.isFooter[index], !moments.covers[index] else {
            return false
        }
        let isMoney = amounts.contains { $0.figure.contains(index) && ($0.currencyTokens != nil || $0.hasMarks) }
        // Of "4906****9034" only the end counts.
        let isFollowedByMask =
            index + 1 < text.count && text.tokens.isGlued(index + 1)
            && (text.tokens.isSymbol(index + 1, in: "*•") || text.tokens.isMask(index + 1))
        let isInShopName = name?.dropFirst().contains(index) == true
        let isBranch = text.tokens.symbol(index - 1) == "#" && !text.has(.own, at: index - 2)
        return isCardEnding(index) && !isMoney && !isFollowedByMask && !isInShopName && !isBranch
    }
}
