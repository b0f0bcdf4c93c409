import Assets
import Core
import Phrases

/// Which currency a receipt is in. Many print none, but the names of their taxes and tax numbers tell the country.
enum ReceiptCurrency {
    /// From the lists' sections that are named `in` and then currencies.
    private static let clues: PhraseIndex<[Currency]> = {
        var index = PhraseIndex<[Currency]>(ignoresSpacing: false)
        for line in Asset.all(in: "words/receipts").flatMap({ WordList($0.bytes).lines })
        where line.section.hasPrefix("in ") {
            let currencies = line.section.split(separator: " ").compactMap { Currency(String($0)) }
            for phrase in WordList.items(of: line.text) { index.add(phrase, currencies) }
        }
        return index
    }()

    /// The one that most of the evidence allows. A printed sign counts double, and the main currency wins a tie.
    static func likeliest(on lines: [ReceiptLine], main: Currency) -> Currency {
        let signs = lines.flatMap(signs(on:)).uniqued()
        let words = lines.flatMap { clues.matches(in: Tokens($0.text)).map(\.value) }
        let hasStateAndZip = lines.prefix(8).contains { $0.text.contains(/, ?[A-Z]{2},? ?\d{5}(-\d{4})?$/) }
        let evidence = signs + signs + words.uniqued() + (hasStateAndZip ? [[.usd]] : [])
        let candidates = ([main] + evidence.sorted { $0.count < $1.count }.joined()).uniqued()
        func support(_ currency: Currency) -> Int { evidence.count { $0.contains(currency) } }
        let most = candidates.map(support).max()
        return candidates.first { support($0) == most } ?? main
    }

    /// Letters count only where no item's name can have them.
    private static func signs(on line: ReceiptLine) -> [[Currency]] {
        line.text.split { $0.isNumber || $0.isWhitespace || ".,:()-/".contains($0) }.compactMap { word in
            let isSymbol = word.contains(where: \.isCurrencySymbol) || word.contains { !$0.isASCII }
            let standsApart = line.label != nil || (line.words.count <= 4 && word.count >= 3)
            guard isSymbol || standsApart, !CurrencySigns.wordLikeCodes.contains(word.uppercased()) else { return nil }
            return TypedAmount.currencies(meantBy: String(word)).nonEmpty
        }
    }
}
