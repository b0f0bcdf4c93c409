import Assets
import Core
import Phrases

/// What a phrase tells the reader. Each is a section of the files in `words/messages`; `docs/capture.md` explains them.
enum Cue: String, CaseIterable, Sendable {
    case spent, payment, income, refund, transfer
    /// Words that mean income, or a transfer, only where nothing else explains the message.
    case credit, topup
    case declined, code, codeword, approve, future, request, offer, notice, doubt, footer
    case amount, balance, limit, fee, total
    case merchant, at, from, after, own, card, savings, stop, common, months
    /// Labels after which the payer's own words follow.
    case remark
    /// Narrower sorts of `at`, `own` and `card`.
    case atShop = "at-shop"
    case your
    case creditCard = "credit-card"

    /// Little words, which mean other things in other languages and can stand inside a longer phrase.
    var isGrammar: Bool {
        switch self {
        case .merchant, .at, .from, .after, .own, .card, .savings, .stop, .common, .months, .atShop, .your, .creditCard,
            .remark:
            true
        default: false
        }
    }

    var saysDirection: Bool { self == .spent || self == .income || self == .refund || self == .transfer }
    var labelsOtherAmount: Bool { self == .balance || self == .limit || self == .fee || self == .total }
}

/// The words of bank messages in every language, read once from the embedded files.
struct Vocabulary: Sendable {
    struct Word: Sendable {
        let cue: Cue
        let language: Int
        /// 0 unless it names one.
        let month: Int
    }

    static let builtIn = Vocabulary(files: Asset.all(in: "words/messages"))

    let languages: [String]
    let english: Int
    private(set) var index = PhraseIndex<Word>()
    /// By their folded form, without spaces or points.
    private(set) var currencies: [String: [Currency]] = [:]

    private init(files: [Asset]) {
        languages = files.map { String($0.path.split(separator: "/").last?.dropLast(4) ?? "") }
        english = languages.firstIndex(of: "en") ?? 0
        for (sign, meanings) in CurrencySigns.symbols { currencies[Self.currencyKey(sign)] = meanings }
        for language in [english] + files.indices.filter({ $0 != english }) {
            add(WordList(files[language].bytes), language: language)
        }
    }

    private mutating func add(_ list: WordList, language: Int) {
        var months = 0
        for (section, line) in list.lines {
            let items = WordList.items(of: line)
            if section == "currencies", let currency = Currency(items[0]) {
                for word in items.dropFirst() { currencies[Self.currencyKey(word), default: []].append(currency) }
            } else if let cue = Cue(rawValue: section) {
                if cue == .months { months += 1 }
                for item in items {
                    index.add(item, Word(cue: cue, language: language, month: cue == .months ? months : 0))
                }
            }
        }
    }

    private static func currencyKey(_ word: String) -> String {
        let tokens = Tokens(word)
        return tokens.all.indices.filter { tokens.symbol($0) != "." }.map(tokens.folded).joined()
    }
}
