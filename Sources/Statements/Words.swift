import Assets
import Core
import Phrases

/// What a column holds. The raw value is its section in the word lists, and its name in `--columns`.
package enum Role: String, CaseIterable, Sendable {
    case date
    case anyDate = "any-date"
    case booked
    case valueDate = "value-date"
    case otherDate = "other-date"
    case time, amount, net, debit, credit, balance, fee, currency, charged
    case chargedCurrency = "charged-currency"
    case foreignAmount = "foreign-amount"
    case foreignCurrency = "foreign-currency"
    case direction, type, status, merchant, payer, description, note, category, subcategory, tags, id, account, other

    /// The best first.
    static let dates: [Role] = [.date, .anyDate, .booked, .valueDate, .otherDate]
}

/// What words in a row say about it.
enum Cue: String {
    case out, `in`, pending, planned, failed, negation, summary, refund, repayment, transfer, salary
    case ownAccount = "own-account"
    case noCategory = "no-category"
    case tradeCode = "trade-code"
    case adjustment, memo, total, sort
    case accountName = "account-name"
    case cardStatement = "card-statement"
    case sectionOut = "section-out"
    case sectionIn = "section-in"
    case holder, opening, closing, instalment, sequence
    case otherParty = "other-party"
    case ownNumber = "own-number"

    /// Those that a heading, or a label above the table, can be.
    static let labels: [Cue] = [.otherParty, .holder, .opening, .closing, .instalment, .sequence, .ownNumber]
}

/// The phrases of `words/statements` that a heading or a cell holds.
struct Words {
    private struct Match {
        let place: Range<Int>
        let meaning: Meaning
        let letters: Int
    }

    private struct Meaning {
        var roles: [Role] = []
        var cues: [Cue] = []
        var isEnglish = false
    }

    private var matches: [Match] = []
    private let letters: Int
    private let unitCount: Int

    init(_ text: String) {
        let units = Self.units(of: text.utf8.count > 200 ? String(text.prefix(100)) : text)
        letters = units.reduce(0) { $0 + $1.utf8.count }
        unitCount = units.count
        for start in units.indices {
            var phrase = ""
            var length = 0
            for end in start..<units.count {
                phrase += end == start ? units[end] : " " + units[end]
                length += units[end].utf8.count
                guard let meaning = Self.meanings[phrase] else { break }
                matches.append(Match(place: start..<end + 1, meaning: meaning, letters: length))
            }
        }
    }

    /// The roles that a heading names, the longest phrase first. A phrase inside a longer one does not count.
    var roles: [Role] { headingMatches.flatMap(\.meaning.roles) }

    /// What a heading or a label says of the account. "Account holder" is longer than "account", and so counts.
    var label: Cue? {
        let labels = matches.filter { $0.meaning.cues.contains(where: Cue.labels.contains) }
        guard let longest = labels.max(by: { $0.letters < $1.letters }), longest.letters * 3 >= letters else {
            return nil
        }
        return Cue.labels.first(where: longest.meaning.cues.contains)
    }

    var isForeignHeading: Bool { !headingMatches.isEmpty && !headingMatches.contains(where: \.meaning.isEnglish) }

    /// Whether a phrase with that cue makes up at least so many percent of the letters.
    func has(_ cue: Cue, covering percent: Int = 0) -> Bool {
        matches.contains { $0.meaning.cues.contains(cue) && $0.letters * 100 >= letters * percent }
    }

    /// Whether every word is one such as "debit", "card" or "point of sale".
    var isOnlySortOfPayment: Bool {
        let covered = matches.filter { $0.meaning.cues.contains(.sort) }.flatMap(\.place)
        return Set(covered).count == unitCount
    }

    func starts(with cue: Cue, covering percent: Int = 0) -> Bool {
        matches.contains {
            $0.place.lowerBound == 0 && $0.meaning.cues.contains(cue) && $0.letters * 100 >= letters * percent
        }
    }

    /// The way that the longest word of direction points.
    func direction(covering percent: Int) -> Entry.Direction? {
        let pointing = matches.filter { $0.meaning.cues.contains(.out) != $0.meaning.cues.contains(.in) }
        guard let longest = pointing.max(by: { $0.letters < $1.letters }), longest.letters * 100 >= letters * percent
        else { return nil }
        return longest.meaning.cues.contains(.out) ? .out : .in
    }

    private var headingMatches: [Match] {
        let named = matches.filter { !$0.meaning.roles.isEmpty }
        return named.filter { match in
            !named.contains { $0.place != match.place && match.place.clamped(to: $0.place) == match.place }
        }.sorted { $0.letters > $1.letters }
    }

    /// Words, or single characters in scripts that have no spaces. Digits and punctuation only divide them.
    private static func units(of text: String) -> [String] {
        var units = [String]()
        var word = ""
        for scalar in text.folded.unicodeScalars {
            let isLetter = scalar.isASCII ? (97...122).contains(scalar.value) : scalar.properties.isAlphabetic
            let standsAlone = isLetter && (scalar.value >= 0x2E80 || (0xE00...0xE7F).contains(scalar.value))
            if isLetter && !standsAlone {
                word.unicodeScalars.append(scalar)
                continue
            }
            if !word.isEmpty { units.append(word) }
            if standsAlone { units.append(String(scalar)) }
            word = ""
        }
        return word.isEmpty ? units : units + [word]
    }

    /// Every phrase, and with no meaning every start of one.
    private static let meanings: [String: Meaning] = {
        var meanings: [String: Meaning] = [:]
        for asset in Asset.all(in: "words/statements") {
            for (section, line) in WordList(asset.bytes).lines {
                let role = Role(rawValue: section)
                let cue = Cue(rawValue: section)
                for item in WordList.items(of: line) {
                    var phrase = ""
                    for unit in units(of: item) {
                        phrase += phrase.isEmpty ? unit : " " + unit
                        if meanings[phrase] == nil { meanings[phrase] = Meaning() }
                    }
                    if let role { meanings[phrase]?.roles.append(role) }
                    if let cue { meanings[phrase]?.cues.append(cue) }
                    if asset.path.hasSuffix("/en.txt") { meanings[phrase]?.isEnglish = true }
                }
            }
        }
        return meanings
    }()
}

/// Looks each text up once, since a column repeats itself.
final class WordsCache {
    private var known: [String: Words] = [:]

    subscript(text: String) -> Words {
        if let words = known[text] { return words }
        if known.count > 20_000 { known = [:] }
        let words = Words(text)
        known[text] = words
        return words
    }
}
