import Assets
import Phrases

/// The built-in lists of chains, trade words and clutter, read once from the embedded files.
struct Knowledge: Sendable {
    struct Chain: Sendable {
        enum Fit: Sendable {
            case whole
            /// The bank cut the name short.
            case cut
        }

        let name: String
        let category: String
        /// An everyday word too, so it counts only at the start and yields to a trade word.
        let isAmbiguous: Bool
        var fit = Fit.whole
    }

    struct Trade: Sendable {
        let category: String
        let isWeak: Bool
        var isCut = false
    }

    enum Clutter: String, Sendable {
        /// Payment processors and the bank's own words, before the name.
        case before
        /// Company forms and countries, after it.
        case after
        case town
        /// Abbreviations that stay in capitals.
        case capitals
        /// Those who take payments for shops, and the words after which their text names the shop.
        case processor
        case shopAfter = "shop-after"
    }

    static let builtIn = Knowledge(files: Asset.all(in: "words/merchants"))

    private(set) var chains = PhraseIndex<Chain>(ignoresSpacing: true)
    private(set) var trades = PhraseIndex<Trade>()
    /// The same words with others fused to them, or cut short: a last resort.
    private(set) var mangledTrades = PhraseIndex<Trade>()
    private(set) var clutter = PhraseIndex<Clutter>()

    /// A name this long is recognised with a town fused to it, or cut off at this length.
    private static let distinctiveLength = 7

    private init(files: [Asset]) {
        for file in files {
            for (section, line) in WordList(file.bytes).lines {
                let items = WordList.items(of: line)
                if let sort = Clutter(rawValue: section) {
                    for item in items { clutter.add(item, sort) }
                } else if file.path.hasSuffix("trades.txt") {
                    for item in items { add(trade: item, category: section) }
                } else {
                    for item in items { add(item, name: String(items[0].drop { $0 == "^" }), category: section) }
                }
            }
        }
    }

    private mutating func add(trade word: String, category: String) {
        let first = word.utf8.first
        let letters = trades.letters(of: Tokens(word))
        var trade = Trade(category: category, isWeak: first == UInt8(ascii: "?"))
        trades.add(
            letters[...], trade, isStem: word.utf8.last == UInt8(ascii: "*"), isEnding: first == UInt8(ascii: "*"))
        guard !trade.isWeak, letters.count >= 6 else { return }
        mangledTrades.add(
            letters[...], trade, isStem: true, isEnding: letters.count > Self.distinctiveLength && !letters.contains(32)
        )
        trade.isCut = true
        let shortest = max(5, letters.count * 3 / 5, (letters.lastIndex(of: 32) ?? 0) + 4)
        for length in stride(from: shortest, to: letters.count, by: 1) { mangledTrades.add(letters[..<length], trade) }
    }

    private mutating func add(_ spelling: String, name: String, category: String) {
        var chain = Chain(name: name, category: category, isAmbiguous: spelling.utf8.first == UInt8(ascii: "^"))
        let letters = chains.letters(of: Tokens(spelling))
        chains.add(letters[...], chain, isStem: letters.count >= Self.distinctiveLength && !chain.isAmbiguous)
        // People and banks add an s, as in "Rymans".
        if (5..<Self.distinctiveLength).contains(letters.count), !chain.isAmbiguous {
            chains.add((letters + [115])[...], chain)
        }
        chain.fit = .cut
        for length in stride(from: max(Self.distinctiveLength + 1, letters.count * 3 / 5), to: letters.count, by: 1) {
            chains.add(letters[..<length], chain)
        }
    }
}
