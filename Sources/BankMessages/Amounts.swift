import Core
import Phrases

/// A figure in a message that could be money, and the part it plays.
struct Amount {
    /// What its label makes it. `paid` is any that has no such label.
    enum Role: String {
        case paid, balance, limit, fee, total
        /// A whole number with no sign of being money.
        case unmarked
    }

    var money: Money
    /// With its currency and sign.
    var tokens: Range<Int>
    var figure: Range<Int>
    var currencyTokens: Range<Int>?
    var sign: Entry.Direction?
    var role = Role.paid
    /// The cue that stands before it, if one is near.
    var lead: MarkedText.Mark?
    /// Whether it has a decimal or thousands mark, which counts and references lack.
    var hasMarks: Bool
}

/// Finds every amount in a message and decides its role.
struct AmountFinder {
    let text: MarkedText
    let vocabulary: Vocabulary
    let main: Currency

    private var tokens: Tokens { text.tokens }

    func amounts() -> [Amount] {
        var found: [Amount] = []
        var index = 0
        while index < text.count {
            guard tokens.sort(index) == .number else {
                index += 1
                continue
            }
            let figure = figure(at: index)
            if let amount = amount(figure, after: found.last?.tokens.upperBound ?? 0) { found.append(amount) }
            index = figure.upperBound
        }
        for place in found.indices {
            let floor = place == 0 ? 0 : found[place - 1].tokens.upperBound
            let ceiling = place + 1 < found.count ? found[place + 1].tokens.lowerBound : nil
            found[place].lead = lead(of: found[place], notBefore: floor)
            found[place].role = role(of: found[place], nextAmountAt: ceiling)
        }
        return found
    }

    /// The number at that index, with any thousands that plain spaces set apart and any bare leading point.
    private func figure(at start: Int) -> Range<Int> {
        if tokens.symbol(start - 1) == ".", tokens.isGlued(start), !tokens.isGlued(start - 1),
            tokens.integer(start) != nil
        {
            return start - 1..<start + 1
        }
        var end = start + 1
        let digits = tokens.all[start].place.count
        let isCardEnding = digits == 3 && !tokens.all[start].startsLine && text.has(.own, at: start - 1)
        guard digits <= 3, !isPartOfReference(start), !isCardEnding else {
            return start..<end
        }
        while tokens.integer(end - 1) != nil, tokens.sort(end) == .number, tokens.all[end].spacesBefore == 1,
            !tokens.all[end].startsLine,
            tokens.scalars[tokens.all[end].place].prefix(while: { $0.digit != nil }).count == 3, end - start < 4
        {
            end += 1
        }
        return start..<end
    }

    /// Card endings, dates, times and account numbers.
    private func isPartOfReference(_ index: Int) -> Bool {
        guard tokens.isGlued(index) else { return false }
        if tokens.isSymbol(index - 1, in: "*#•…") || tokens.isMask(index - 1) { return true }
        return tokens.isSymbol(index - 1, in: "/:-") && tokens.sort(index - 2) == .number && tokens.isGlued(index - 1)
    }

    private func amount(_ figure: Range<Int>, after floor: Int) -> Amount? {
        let start = figure.lowerBound
        let end = figure.upperBound
        guard !isPartOfReference(start), tokens.symbol(end) != "%", let numeral = Numeral(tokens.text(figure)) else {
            return nil
        }
        let hasMarks =
            figure.count > 1
            || tokens.integer(start) == nil && tokens.all[start].letters.count < tokens.all[start].place.count
        let startsDate =
            !hasMarks && tokens.isSymbol(end, in: "/:-") && tokens.isGlued(end) && tokens.sort(end + 1) == .number
            && tokens.isGlued(end + 1)
        guard !startsDate else { return nil }

        let finder = CurrencyFinder(
            tokens: tokens, vocabulary: vocabulary, main: main, figure: figure, hasMarks: hasMarks)
        let named = finder.currency(notBefore: floor)
        func isStrayWord(_ index: Int) -> Bool {
            tokens.sort(index) == .word && !tokens.all[index].isUnspaced && text.mark(covering: index) == nil
        }
        let isGluedToWord =
            (tokens.isGlued(start) && isStrayWord(start - 1)) || (tokens.isGlued(end) && isStrayWord(end))
        guard named != nil || (!isGluedToWord && (hasMarks || followsItsLabel(start))) else { return nil }
        guard let money = try? numeral.money(in: named?.currency ?? main) else { return nil }

        var range = min(start, named?.tokens.lowerBound ?? start)..<max(end, named?.tokens.upperBound ?? end)
        let signPlace = [start - 1, range.lowerBound - 1].first {
            tokens.isSymbol($0, in: "+-−–") && isSign(at: $0, within: range)
        }
        if let signPlace { range = min(signPlace, range.lowerBound)..<range.upperBound }
        return Amount(
            money: money, tokens: range, figure: figure, currencyTokens: named?.tokens,
            sign: signPlace.map { tokens.symbol($0) == "+" ? .in : .out }, hasMarks: hasMarks)
    }

    /// A dash with space on both sides, or hanging on a word, is punctuation.
    private func isSign(at index: Int, within amount: Range<Int>) -> Bool {
        if tokens.symbol(index) == "+" { return true }
        return tokens.isGlued(index + 1)
            && (amount.contains(index) || !tokens.isGlued(index) || tokens.sort(index - 1) == .symbol)
    }

    /// A whole number counts as an amount only straight after a word that says so, as in "debited by 500".
    private func followsItsLabel(_ index: Int) -> Bool {
        guard tokens.all[index].place.count <= 7, tokens.letters[tokens.all[index].letters].first != 48 else {
            return false
        }
        let isLinked =
            tokens.isSymbol(index - 1, in: ":-+") || text.has(.from, at: index - 1) || text.has(.stop, at: index - 1)
        guard let cue = text.mark(covering: index - (isLinked ? 2 : 1))?.cue else { return false }
        return cue == .amount || cue.saysDirection || cue.labelsOtherAmount
    }

    /// The nearest cue before an amount, in its sentence or on a line of its own just above.
    private func lead(of amount: Amount, notBefore floor: Int) -> MarkedText.Mark? {
        let start = amount.tokens.lowerBound
        var neutral: MarkedText.Mark?
        for index in (max(floor, start - 16)..<max(floor, start)).reversed() {
            let sentencesBack = text.sentences[start] - text.sentences[index]
            let isAbove =
                sentencesBack == 1 && (tokens.all[start].startsLine || tokens.symbol(start - 1) == ".")
                && start - index <= 3
            guard sentencesBack == 0 || isAbove else { break }
            guard let mark = text.mark(covering: index) else { continue }
            if mark.cue.labelsOtherAmount || mark.cue.saysDirection { return mark }
            // In "balance after this transaction" and "fee amount" the label is further back.
            if mark.cue == .payment || mark.cue == .amount { neutral = neutral ?? mark }
            if let neutral, neutral.tokens.lowerBound - index >= 3 { break }
        }
        return neutral
    }

    private func role(of amount: Amount, nextAmountAt next: Int?) -> Amount.Role {
        let roles: [Cue: Amount.Role] = [.balance: .balance, .limit: .limit, .fee: .fee, .total: .total]
        if let lead = amount.lead, let role = roles[lead.cue] { return role }
        // A label can follow its figure, as in "£200 remaining", unless it leads the next one.
        let end = amount.tokens.upperBound
        guard end < text.count, !tokens.all[end].startsLine, let label = text.mark(covering: end),
            let role = roles[label.cue]
        else { return .paid }
        let leadsNext =
            next.map {
                $0 - label.tokens.upperBound <= 4 && $0 >= label.tokens.upperBound && !tokens.all[$0].startsLine
            } ?? false
        return leadsNext || tokens.symbol(label.tokens.upperBound) == ":" ? .paid : role
    }
}
