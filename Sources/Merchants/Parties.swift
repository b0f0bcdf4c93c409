import Assets
import Core
import Phrases

/// What the lists in `words/parties` know of banks, wallets and the words that banks put around a name.
package enum Parties {
    package struct Bank: Equatable, Sendable {
        package let name: String
        /// Whether it stands in front of another account, as PayPal does.
        package let isWallet: Bool
    }

    private struct Listing {
        let bank: Bank
        /// Whether it is an everyday word too, and so counts only as an app's name.
        let isEveryday: Bool
    }

    private enum Cue: String {
        case cash, hold, reference, generic, carrier
        case notCash = "not-cash"
        case inCash = "in-cash"
    }

    /// The bank or wallet that some words name; of several, the longest name.
    package static func bank(in text: String, isAppName: Bool = false) -> Bank? {
        let matches = banks.matches(in: Tokens(String(text.prefix(400))))
        return matches.filter { isAppName || !$0.value.isEveryday }.max { $0.length < $1.length }?.value.bank
    }

    /// Where some text names a bank or a wallet.
    package static func bankNames(in tokens: Tokens) -> [Range<Int>] { banks.matches(in: tokens).map(\.tokens) }

    /// Whether an app only carries other senders' messages.
    package static func isCarrier(_ app: String) -> Bool { cues(in: app).contains(.carrier) }

    /// Whether the words speak of drawing cash, and not of a fee for it.
    static func meansCash(_ text: String) -> Bool {
        let found = cues(in: text)
        return found.contains(.cash) && !found.contains(.notCash)
    }

    /// Whether a person's note says that they paid with notes and coins.
    package static func meansPaidInCash(_ note: String) -> Bool { !note.isEmpty && cues(in: note).contains(.inCash) }

    package static func meansHold(_ text: String) -> Bool { cues(in: text).contains(.hold) }

    /// Where a payment's own reference would start: the token after each label for one.
    package static func referenceStarts(in tokens: Tokens) -> [Int] {
        words.matches(in: tokens).filter { $0.value == .reference }.map(\.tokens.upperBound)
    }

    /// The folded words of a name, without figures and without those that name nobody, such as "transfer".
    static func tellingWords(of name: String) -> [String] {
        let tokens = Tokens(name)
        let generic = words.matches(in: tokens).filter { $0.value == .generic }.map(\.tokens)
        return tokens.all.indices
            .filter { index in tokens.sort(index) == .word && !generic.contains { $0.contains(index) } }
            .map(tokens.folded)
    }

    private static func cues(in text: String) -> [Cue] {
        words.matches(in: Tokens(String(text.prefix(600)))).map(\.value)
    }

    private static let lines = Asset.all(in: "words/parties").flatMap { WordList($0.bytes).lines }

    private static let banks: PhraseIndex<Listing> = {
        var index = PhraseIndex<Listing>()
        for (section, line) in lines where section == "bank" || section == "wallet" {
            let names = WordList.items(of: line)
            let bank = Bank(name: String(names[0].trimmingPrefix("^")), isWallet: section == "wallet")
            for name in names { index.add(name, Listing(bank: bank, isEveryday: name.utf8.first == UInt8(ascii: "^"))) }
        }
        return index
    }()

    private static let words: PhraseIndex<Cue> = {
        var index = PhraseIndex<Cue>()
        for (section, line) in lines {
            guard let cue = Cue(rawValue: section) else { continue }
            for phrase in WordList.items(of: line) { index.add(phrase, cue) }
        }
        return index
    }()
}
