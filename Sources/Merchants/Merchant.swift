import Core
import Phrases

/// What built-in knowledge makes of a bank's descriptor, or of words that a person typed.
package struct Merchant: Equatable, Sendable {
    /// As a person would write it.
    package let name: String
    /// The name of a default category; nil sooner than a guess.
    package let category: String?
    /// Whether it is the name of a business that Outlay knows, and not only a word such as "rent".
    package let isChain: Bool

    package init(descriptor: String) {
        let shop = Merchant(shop: descriptor)
        name = shop.name
        isChain = shop.isChain
        // A cash machine is named after the shop that it stands in, where nothing was bought.
        category = shop.category != nil && Parties.meansCash(descriptor) ? nil : shop.category
    }

    private init(shop descriptor: String) {
        let knowledge = Knowledge.builtIn
        let text = Descriptor(descriptor, knowledge: knowledge)
        let chain = Self.chain(in: text, knowledge: knowledge)
        let trade = Self.trade(in: text, knowledge: knowledge, outside: chain?.tokens)

        isChain = chain != nil
        guard let chain else {
            name = text.tidyName
            category = trade?.value.category ?? Self.mangledTrade(in: text, knowledge: knowledge)
            return
        }
        let leads = text.isStart(chain.tokens.lowerBound)
        let isAllThereIs = leads && text.isEnd(chain.tokens.upperBound)
        let isShaky = chain.value.isAmbiguous || !leads || !chain.isWhole || chain.value.fit == .cut
        if let trade, !trade.value.isWeak, isShaky, !isAllThereIs, trade.value.category != chain.value.category {
            name = text.tidyName
            category = trade.value.category
            return
        }
        // A supermarket's petrol station or pharmacy.
        let sideline = trade.flatMap { trade in
            let follows =
                trade.tokens.lowerBound >= chain.tokens.upperBound
                && trade.tokens.lowerBound - chain.tokens.upperBound <= 2
            let isSideline =
                ["Groceries", "Shopping"].contains(chain.value.category)
                && ["Transport", "Health"].contains(trade.value.category)
            return follows && isSideline && !trade.value.isWeak ? trade.value.category : nil
        }
        // "Next Level Barbers" must not become Next.
        let isSure = chain.value.fit == .whole || !text.tokens.all[chain.tokens].contains { $0.casing == .title }
        name = isSure && (isAllThereIs || (leads && !chain.value.isAmbiguous)) ? chain.value.name : text.tidyName
        category = sideline ?? chain.value.category
    }

    /// For a payer, whose name is more often a person's than a chain's.
    package static func tidyName(of descriptor: String) -> String {
        Descriptor(descriptor, knowledge: .builtIn).tidyName
    }

    /// Where some text has the whole name of a chain.
    package static func chainNames(in tokens: Tokens) -> [Range<Int>] {
        Knowledge.builtIn.chains.matches(in: tokens).filter { $0.value.fit == .whole && $0.isWhole }.map(\.tokens)
    }

    /// Whether the words speak of wages.
    package static func meansSalary(_ text: String) -> Bool {
        Knowledge.builtIn.trades.matches(in: Tokens(String(text.prefix(400)))).contains {
            $0.value.category == "Salary"
        }
    }

    /// Only the name's last word can have been cut short, and only if the name filled the bank's field.
    private static func mangledTrade(in text: Descriptor, knowledge: Knowledge) -> String? {
        let matches = knowledge.mangledTrades.matches(in: text.tokens).filter { match in
            let wasCut =
                text.isEnd(match.tokens.upperBound)
                && text.tokens.all[match.tokens.upperBound - 1].place.upperBound >= 13
            return match.value.category != "Salary" && (text.start..<text.end).contains(match.tokens.lowerBound)
                && (wasCut || !match.value.isCut)
        }
        let longest = matches.filter { $0.length == matches.map(\.length).max() }.map(\.value.category).uniqued()
        return longest.count == 1 ? longest[0] : nil
    }

    /// The longest chain name, one at the start before any other.
    private static func chain(in text: Descriptor, knowledge: Knowledge) -> PhraseIndex<Knowledge.Chain>.Match? {
        let matches = knowledge.chains.matches(in: text.tokens).filter { match in
            let start = match.tokens.lowerBound
            let end = match.tokens.upperBound
            let isOnlyClutter = end <= text.start && text.start < text.tokens.count
            let isCutRight =
                match.value.fit == .whole || text.isEnd(end) || text.tokens.all[end].spacesBefore != 1
                || text.tokens.sort(end) != .word
            let splitsWord = text.tokens.isGlued(start) && text.tokens.isSymbol(start - 1, in: "'’")
            return !isOnlyClutter && isCutRight && !splitsWord
                && (text.isStart(start) || (!match.value.isAmbiguous && match.value.fit == .whole))
        }
        func rank(_ match: PhraseIndex<Knowledge.Chain>.Match) -> (Int, Int, Int) {
            (text.isStart(match.tokens.lowerBound) ? 1 : 0, match.length, match.value.fit == .whole ? 1 : 0)
        }
        return matches.max { rank($0) < rank($1) }
    }

    /// The surest trade word: in the name before in the address, and the longest.
    private static func trade(in text: Descriptor, knowledge: Knowledge, outside chain: Range<Int>?) -> PhraseIndex<
        Knowledge.Trade
    >.Match? {
        let all = knowledge.trades.matches(in: text.tokens).filter {
            $0.value.category != "Salary" && $0.tokens.upperBound > text.start
        }
        let matches = all.filter { match in
            let isInChain =
                chain.map { $0.contains(match.tokens.lowerBound) && match.tokens.upperBound <= $0.upperBound } ?? false
            let isInLonger = all.contains { $0.tokens.overlaps(match.tokens) && $0.length > match.length }
            return !isInChain && !isInLonger
                && (match.tokens.lowerBound < text.end
                    || (!match.value.isWeak && !text.isTown(match.tokens.lowerBound)))
        }
        func rank(_ match: PhraseIndex<Knowledge.Trade>.Match) -> (Int, Int, Int, Int) {
            (
                match.value.isWeak ? 0 : 1, match.tokens.lowerBound < text.end ? 1 : 0, match.length,
                match.tokens.lowerBound
            )
        }
        return matches.max { rank($0) < rank($1) }
    }
}
