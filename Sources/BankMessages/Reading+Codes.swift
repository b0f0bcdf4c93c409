import Core
import Phrases

/// One-time codes, which must never be stored, and what tells one message from its twin.
extension Reading {
    /// Whether the message gives a code. "Never share your OTP" under a receipt does not.
    package var holdsCode: Bool {
        let mentions = text.marks.filter { $0.cue == .code || $0.cue == .codeword }
        guard !mentions.isEmpty else { return false }
        let codes = possibleCodes
        return mentions.contains { mention in
            let isWarning = text.isFooter[mention.tokens.lowerBound]
            let reach = isWarning ? 2 : text.count
            let isNear = codes.contains {
                $0 >= mention.tokens.lowerBound - reach && $0 <= mention.tokens.upperBound + reach
            }
            let isAfterReport = cues.contains {
                $0.cue.saysDirection && $0.tokens.lowerBound < mention.tokens.lowerBound
            }
            // A bare "code" is also on receipts, where it comes after the report.
            if mention.cue == .codeword {
                let end = mention.tokens.upperBound
                return !isAfterReport && !amounts.contains { $0.role == .balance }
                    && codes.contains { (end...end + 2).contains($0) }
            }
            let follows = codes.contains { $0 >= mention.tokens.upperBound || mention.tokens.lowerBound - $0 <= 4 }
            // A code of letters is not found, so a message that is about a code and reports nothing counts too.
            return isAfterReport ? isNear && follows : isNear || !isWarning
        }
    }

    /// The message as it may be kept: any number that could be a code in words that the reader lacks is hidden.
    package var safeToKeep: (title: String, text: String) {
        var scalars = text.tokens.scalars
        for index in possibleCodes {
            for place in text.tokens.all[index].place { scalars[place] = "•" }
        }
        let titleEnd = text.titleCount == 0 ? 0 : text.tokens.all[text.titleCount - 1].place.upperBound
        return (
            String(String.UnicodeScalarView(scalars[..<titleEnd])),
            String(String.UnicodeScalarView(scalars[titleEnd...])).trimmed
        )
    }

    /// Whether it is a few words from nobody in particular, with none of a bank's: more likely dictated than sent.
    package var isPlainSpeech: Bool {
        message.app.isEmpty && message.title.isEmpty && text.count <= 12 && cues.isEmpty && possibleCodes.isEmpty
    }

    /// A guess is stored too, and its name may have taken in such a number.
    func withoutCodes(_ guess: Payment) -> Payment {
        var guess = guess
        for index in possibleCodes {
            guess.descriptor = guess.descriptor.replacing(text.tokens.text(index..<index + 1), with: "").oneLine
        }
        return guess
    }

    /// Numbers of four to eight digits, or two groups of three, that are not amounts, dates or card endings.
    func findPossibleCodes() -> [Int] {
        let tokens = text.tokens
        var isAmount = [Bool](repeating: false, count: text.count)
        for amount in amounts where amount.currencyTokens != nil || amount.lead != nil {
            for index in amount.figure { isAmount[index] = true }
        }
        func isGroup(_ index: Int) -> Bool { tokens.integer(index) != nil && tokens.all[index].place.count == 3 }
        return tokens.all.indices.filter { index in
            guard tokens.integer(index) != nil, !isAmount[index], !moments.covers[index] else { return false }
            let isHalf =
                isGroup(index)
                && [1, -1].contains {
                    isGroup(index + $0) || (tokens.symbol(index + $0) == "-" && isGroup(index + 2 * $0))
                }
            return isHalf
                || ((4...8).contains(tokens.all[index].place.count)
                    && (tokens.all[index].place.count > 5 || !isCardEnding(index)))
        }
    }

    /// Whether it gives its own day and time, so that the same words can never be another payment.
    package var statesItsMoment: Bool { moments.time != nil && moments.day != nil }

    /// Whether it carries a balance or a reference, which a second payment that day would not repeat.
    package var isUnrepeatable: Bool {
        let hasLongNumber = text.tokens.all.indices.contains {
            text.tokens.sort($0) == .number && text.tokens.all[$0].letters.count >= 12 && !text.isFooter[$0]
                && text.has(.stop, at: $0 - (text.tokens.sort($0 - 1) == .symbol ? 2 : 1))
        }
        // What is left of a limit moves with each payment, but a limit itself is a round figure.
        let hasRunningFigure = amounts.contains { amount in
            let isRound = amount.money.minorUnits % (10 * amount.money.currency.unit) == 0
            return amount.role == .balance || amount.role == .total || (amount.role == .limit && !isRound)
        }
        return hasRunningFigure || hasLongNumber || !reference.isEmpty
    }

    /// The wording without its figures, which is the same for all messages of one sort from one merchant.
    package var wording: String { wording(without: nil) }

    /// The same without the name, and so the same for all merchants.
    package var wordingOfShape: String { wording(without: name) }

    /// The message as it may leave the machine: every number of four digits or more is hidden, but for the amounts.
    package var masked: String {
        var scalars = text.tokens.scalars
        for (index, token) in text.tokens.all.enumerated() where token.sort == .number {
            let isAmount = amounts.contains { $0.figure.contains(index) } || paid?.amount.figure.contains(index) == true
            guard possibleCodes.contains(index) || (token.letters.count >= 4 && !isAmount) else { continue }
            for place in token.place { scalars[place] = "•" }
        }
        return String(String.UnicodeScalarView(scalars))
    }

    /// Every figure in it that could be money.
    package var sums: [Money] { candidates.map(\.money) }

    private func wording(without name: Range<Int>?) -> String {
        let tokens = text.tokens
        return tokens.all.indices.filter { index in
            name?.contains(index) != true && tokens.sort(index) == .word && !moments.covers[index]
                && !(tokens.isGlued(index) && tokens.sort(index - 1) == .number)
                && !(tokens.isGlued(index + 1) && tokens.sort(index + 1) == .number)
        }.map(tokens.folded).joined(separator: " ")
    }
}
