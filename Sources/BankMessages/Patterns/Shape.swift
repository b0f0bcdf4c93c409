import Core
import Phrases

extension Reading {
    /// Spaces count only between thousands, so that a shop's number before the amount stays out of it.
    private static let anyAmount =
        #"(?<!\d)(?<amount>\d{1,3}(?:\h\d{3})+(?:[.,]\d+)?|\d[\d.,'’]*?|[.,]\d+)(?!\d|[.,]\d)"#
    /// It ends where a script that is written without spaces begins.
    private static let anyReference = #"[\w•][\w•.,]*?(?![\d•\p{Lu}\p{Ll}])"#

    /// A pattern that reads messages of this one's shape as the user read this one: its words stay, and its figures,
    /// dates and merchant may be any. Nil if what they entered is not in the message.
    package func shape(readAs entry: Entry) -> Pattern? {
        let tokens = text.tokens
        let known = amounts.first { $0.money.decimal == entry.amount.decimal }
        let bare = tokens.all.indices.first {
            (try? Numeral(tokens.text($0..<$0 + 1))?.money(in: entry.amount.currency)) == entry.amount
        }
        guard let figure = known?.figure ?? bare.map({ $0..<$0 + 1 }) else { return nil }
        let merchant = entry.merchant.isEmpty ? nil : place(of: entry.merchant) ?? name
        // Where the reader had the currency right, another may stand in its place next time.
        let hasCurrency = known?.currencyTokens != nil && known?.money.currency == entry.amount.currency

        var parts: [String] = []
        var index = 0
        while index < text.count {
            var part = literal(index)
            var end = index + 1
            if index == figure.lowerBound {
                part = Self.anyAmount
                end = figure.upperBound
            } else if let merchant, index == merchant.lowerBound, !merchant.overlaps(figure) {
                part = "(?<merchant>.{1,80}?)"
                end = merchant.upperBound
            } else if hasCurrency, known?.currencyTokens?.contains(index) == true, tokens.all[index].place.count <= 3 {
                part = #"(?:\p{Sc}|[A-Z]{3}|"# + part + ")"
            } else if moments.covers[index], tokens.sort(index) == .word {
                part = #"\p{L}+"#
            } else if let reference = reference(at: index, avoiding: figure) {
                part = Self.anyReference
                end = reference.upperBound
            }
            parts.append(part)
            index = end
        }
        var pattern = Pattern(
            name: "Like “\(message.whole.oneLine.shortened(to: 40))”",
            source: #"^\s*"# + parts.joined(separator: #"\s*"#) + #"\s*$"#)
        pattern.outcome = Pattern.Outcome(rawValue: entry.kind.rawValue) ?? .expense
        pattern.apps = message.app.replacing(",", with: " ")
        pattern.currency = hasCurrency ? nil : entry.amount.currency
        pattern.direction = entry.kind == .transfer ? entry.direction : nil
        pattern.isLearnt = true
        guard case .payment(let again)? = try? CompiledPattern(pattern).verdict(on: self), again.amount == entry.amount
        else { return nil }
        return pattern
    }

    /// Where those words stand in the message.
    private func place(of name: String) -> Range<Int>? {
        var index = PhraseIndex<Bool>()
        index.add(name, true)
        guard let found = index.matches(in: text.tokens).first?.tokens else { return nil }
        // The user may have typed "Tesco" for "TESCO STORES 2041".
        return self.name.flatMap { $0.overlaps(found) && $0.count > found.count ? $0 : nil } ?? found
    }

    /// A run of letters and digits with a digit in it, or of hidden digits.
    private func reference(at index: Int, avoiding figure: Range<Int>) -> Range<Int>? {
        let tokens = text.tokens
        func belongs(_ index: Int) -> Bool {
            guard let sort = tokens.sort(index) else { return false }
            return (sort != .symbol || tokens.symbol(index) == "•") && !tokens.all[index].isUnspaced
                && !figure.contains(index)
        }
        guard belongs(index) else { return nil }
        var end = index + 1
        while belongs(end), tokens.isGlued(end) { end += 1 }
        return tokens.all[index..<end].contains { $0.sort != .word } ? index..<end : nil
    }

    private func literal(_ index: Int) -> String {
        guard let symbol = text.tokens.symbol(index) else { return text.tokens.text(index..<index + 1) }
        // An emoji often changes with the merchant.
        if symbol.isASCII { return "\\\(symbol)" }
        return symbol.properties.isEmoji ? #"[^\w\s]*\x{FE0F}*"# : String(symbol)
    }
}
