import Core
import Phrases

/// Finds the currency written before or after one figure.
struct CurrencyFinder {
    private typealias Sign = (currencies: [Currency], tokens: Range<Int>)

    let tokens: Tokens
    let vocabulary: Vocabulary
    let main: Currency
    let figure: Range<Int>
    /// Whether the figure has a decimal or thousands mark, and so looks like money whatever stands beside it.
    let hasMarks: Bool

    /// "ر.س" and "GH₵" take several tokens.
    private static let tokenCounts = [4, 3, 2, 1]

    /// - Parameter floor: Where the amount before this one ends.
    func currency(notBefore floor: Int) -> (currency: Currency, tokens: Range<Int>)? {
        // In "Sum: 84.60 UAH" the word before is a label, though it names a currency too.
        let before = signBefore(notBefore: floor).flatMap { sign in
            tokens.symbol(sign.tokens.upperBound) == ":" && signAfter()?.tokens.lowerBound == figure.upperBound
                ? nil : sign
        }
        let after = signAfter().flatMap { belongsHere($0, given: before) ? $0 : nil }
        // "$5.00 CAD" and "$5.00 (CAD)" are Canadian.
        guard let exact = [before, after].compactMap(\.self).min(by: { $0.currencies.count < $1.currencies.count }),
            let currency = CurrencySigns.choose(among: exact.currencies, preferring: [main])
        else { return nil }
        return (currency, (before ?? exact).tokens.lowerBound..<(after ?? exact).tokens.upperBound)
    }

    private func signBefore(notBefore floor: Int) -> Sign? {
        var end = figure.lowerBound
        while end > floor, figure.lowerBound - end < 3, tokens.isSymbol(end - 1, in: "+-−–.:)") { end -= 1 }
        for count in Self.tokenCounts where end - count >= floor {
            if let found = sign(in: end - count..<end) { return found }
        }
        return nil
    }

    private func signAfter() -> Sign? {
        func isPassedOver(_ index: Int) -> Bool {
            tokens.symbol(index) == "(" || (tokens.isSymbol(index, in: ",-") && tokens.isGlued(index))
        }
        var start = figure.upperBound
        while start - figure.upperBound < 2, isPassedOver(start) { start += 1 }
        for count in Self.tokenCounts where start + count <= tokens.count {
            if let found = sign(in: start..<start + count) { return found }
        }
        return nil
    }

    /// In "card 1234 EUR 5.00" and "£5 (EUR 6.00)" the currency after a figure belongs to the next one.
    private func belongsHere(_ after: Sign, given before: Sign?) -> Bool {
        let next = after.tokens.upperBound + (tokens.isSymbol(after.tokens.upperBound, in: ".:") ? 1 : 0)
        let isAmountNext =
            tokens.sort(next) == .number && !tokens.all[next].startsLine
            && (tokens.isGlued(next) || tokens.integer(next) == nil)
        let leadsAnother = isAmountNext && !tokens.isGlued(after.tokens.lowerBound)
        guard let before else { return !leadsAnother || (hasMarks && after.tokens.lowerBound == figure.upperBound) }
        let narrows =
            before.currencies.contains(after.currencies[0])
            || (before.currencies.count > 1 && after.currencies.count == 1)
        return narrows && !leadsAnother
    }

    private func sign(in range: Range<Int>) -> Sign? {
        guard couldBeSign(range) else { return nil }
        let key = range.filter { tokens.symbol($0) != "." }.map(tokens.folded).joined()
        let isLetters = tokens.all[range].allSatisfy { $0.sort == .word && !$0.isUnspaced }
        if isLetters, isInReference(range) { return nil }
        if range.count == 1, key.utf8.count == 3, let code = Currency(key) {
            let isShouted = tokens.all[range.lowerBound].casing == .upper && hasMarks
            if code == main || isShouted || !CurrencySigns.wordLikeCodes.contains(code.code) { return ([code], range) }
        }
        guard let currencies = vocabulary.currencies[key] else { return nil }
        let isOwn = currencies.contains(main)
        // "R $" is not R$, unless that is the user's own.
        guard isLetters || isOwn || range.dropFirst().allSatisfy(tokens.isGlued) else { return nil }
        return !isLetters || key.unicodeScalars.count > 2 || trusts(short: key, in: range, isOwn: isOwn)
            ? (currencies, range) : nil
    }

    /// A short run with no digits, on the figure's own line.
    private func couldBeSign(_ range: Range<Int>) -> Bool {
        let isOneWord = range.dropFirst().allSatisfy(tokens.isGlued)
        guard isOneWord || (range.count == 2 && tokens.sort(range.lowerBound) == .word) else { return false }
        let line = min(range.lowerBound, figure.lowerBound) + 1..<max(range.upperBound, figure.upperBound)
        return !tokens.all[line].contains(where: \.startsLine) && !range.contains { tokens.sort($0) == .number }
            && tokens.all[range].reduce(0) { $0 + $1.place.count } <= 16
            && tokens.symbol(range.lowerBound) != "." && tokens.symbol(range.upperBound - 1) != "."
    }

    /// Letters with digits on both sides, as in UCE4K9R2.
    private func isInReference(_ range: Range<Int>) -> Bool {
        let (joint, beyond) =
            range.lowerBound < figure.lowerBound
            ? (range.lowerBound, range.lowerBound - 1) : (range.upperBound, range.upperBound)
        return !hasMarks && tokens.isGlued(joint) && tokens.sort(beyond) == .number
    }

    /// One or two letters are easily something else, so they count only with more to go on.
    private func trusts(short key: String, in range: Range<Int>, isOwn: Bool) -> Bool {
        if key.unicodeScalars.count == 2 {
            let isWrittenAsMoney = hasMarks || tokens.symbol(range.upperBound) == "."
            return isOwn || key == "zl" || key == "kr" || (isWrittenAsMoney && CurrencySigns.symbols[key] != nil)
        }
        let leads = range.lowerBound < figure.lowerBound
        let touches = tokens.isGlued(leads ? range.upperBound : range.lowerBound)
        let runsOn = leads && !hasMarks && tokens.sort(figure.upperBound) == .word && tokens.isGlued(figure.upperBound)
        return isOwn && !runsOn && (touches || hasMarks || !key.allSatisfy(\.isASCII))
    }
}
