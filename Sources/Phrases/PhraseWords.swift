import Core

/// The words of a phrase. Each step takes the ones it understands and leaves a gap, which ends a merchant's name.
struct PhraseWords {
    private var words: [String?]
    private let text: String

    private let glossary: Glossary

    init(_ text: String, glossary: Glossary) {
        self.text = text
        self.glossary = glossary
        words = text.oneLine.split(separator: " ").map(String.init)
    }

    /// What no step took, without the little words that led to what was taken.
    var rest: [String] {
        let fillers: Set = ["for", "on", "i", "spent", "paid", "add", "of"]
        return words.split(separator: nil).flatMap { run in
            var kept = run.compactMap(\.self).drop { fillers.contains($0.lowercased()) }
            while let last = kept.last, last == "for" || last == "of" { kept.removeLast() }
            return kept
        }
    }

    mutating func takeTags() -> [String] {
        words.indices.filter { bare($0).count > 1 && bare($0).hasPrefix("#") }.map { take($0..<$0 + 1) }
    }

    /// Puts its result in a sum's place. Beside another amount, `21/12` is a date and `7-11` or `2x4` a name.
    mutating func workOutSums(habits: Habits, currency: Currency?) throws {
        for index in words.indices {
            let word = bare(index)
            guard let sum = Sum(word), word.last.map({ !"x-/".contains($0) }) == true else { continue }
            let hasAmount = words.indices.contains { amount(at: $0) != nil }
            let isPlain = word.allSatisfy { $0.isNumber || "/-x".contains($0) }
            let isDate = (try? TypedDate(habits: habits).read(word)) != nil
            let hasSurerSum = words.indices.contains {
                $0 != index && Sum(bare($0)) != nil && (try? TypedDate(habits: habits).read(bare($0))) == nil
            }
            if isPlain, hasAmount || (isDate && hasSurerSum) { continue }
            guard !isDate else { throw Problem(.dayOrSum(word), reason: .ambiguous) }
            guard !isPlain || word.count(where: { !$0.isNumber }) == 1 else { continue }
            let beside = TypedAmount.currencies(meantBy: bare(index + 1)).first
            let money = try sum.money(otherwise: currency ?? beside ?? habits.mainCurrency, habits: habits)
            words[index] =
                (sum.sign.map(String.init) ?? "") + money.decimalText + (sum.namesCurrency ? money.currency.code : "")
        }
    }

    /// Takes the first date that leaves a number over for the amount.
    mutating func takeDate(habits: Habits) throws -> Day? {
        let lower = english
        for start in words.indices {
            guard let found = try TypedDate(habits: habits).date(startingWith: lower[start...]) else { continue }
            let range = start..<start + found.length
            // In "coffee 4 dec 21" the date is the later pair.
            let monthLeads =
                try found.length == 2 && lower[start].isDigits
                && TypedDate(habits: habits).date(startingWith: lower[(start + 1)...]) != nil
            if monthLeads,
                !words.indices.contains(where: { !(start...start + 2).contains($0) && amount(at: $0) != nil })
            {
                continue
            }
            take(range)
            return found.day
        }
        return nil
    }

    mutating func takeAmount(habits: Habits, currency: Currency?) throws -> TypedAmount {
        joinSpacedThousands()
        let candidates = words.indices.compactMap { candidate(at: $0, settledAs: currency) }
        guard let best = candidates.max(by: { $0.rank < $1.rank }) else {
            throw Problem(.noAmountInPhrase(text))
        }
        let rivals = candidates.filter { $0.rank == best.rank }.map { bare($0.range.lowerBound) }
        guard rivals.count == 1 else {
            throw Problem(.rivalAmounts(Array(rivals.prefix(4))), reason: .ambiguous)
        }
        if ["x", "×"].contains(bare(best.range.lowerBound - 1)), amount(at: best.range.lowerBound - 2) != nil {
            throw Problem(.priceOfOneOrAll, reason: .ambiguous)
        }
        if currency == nil { try refuseShoutedWord(in: best, habits: habits) }
        take(best.range)
        return best.amount
    }

    mutating func takeKind() -> Entry.Kind? {
        let english = english
        let kinds: [String: Entry.Kind] = [
            "refund": .refund, "refunded": .refund, "income": .income, "received": .income, "earned": .income,
            "transferred": .transfer, "moved": .transfer,
        ]
        for index in words.indices {
            let word = english[index]
            let pairs: [String: Entry.Kind] = ["got paid": .income, "back from": .refund]
            if let kind = pairs["\(word) \(bare(index + 1).lowercased())"],
                kind == .income || words[..<index].allSatisfy({ $0 == nil })
            {
                take(index..<index + (kind == .income ? 2 : 1))
                return kind
            }
            // "Income tax" is spending.
            if let kind = kinds[word], bare(index + 1).lowercased() != "tax" {
                take(index..<index + 1)
                return kind
            }
            // So is an "airport transfer": the word counts only where it leads.
            if word == "transfer", words[..<index].allSatisfy({ $0 == nil }) {
                take(index..<index + 1)
                return .transfer
            }
        }
        return nil
    }

    mutating func takeMerchant(after markers: [String]) -> String {
        for marker in markers {
            guard
                let start = words.indices.first(where: {
                    glossary.english(words[$0]?.lowercased() ?? "") == marker && !bare($0 + 1).isEmpty
                        && !isTime($0 + 1)
                })
            else { continue }
            var end = start + 2
            while !["", "for", "with"].contains(glossary.english(bare(end))), words[end - 1]?.hasSuffix(",") == false {
                end += 1
            }
            // "From Leeds to York" is a journey.
            if marker == "from", words[start..<end].contains("to") { continue }
            take(start..<start + 1)
            return take(start + 1..<end)
        }
        return ""
    }

    private struct Candidate {
        var amount: TypedAmount
        var range: Range<Int>
        var rank: Int
    }

    /// A number, ranked by how much it looks like the price rather than a count or part of a name.
    private func candidate(at index: Int, settledAs currency: Currency?) -> Candidate? {
        guard var amount = amount(at: index) else { return nil }
        var range = index..<index + 1
        for neighbour in [index + 1, index - 1] {
            let meanings = TypedAmount.currencies(meantBy: bare(neighbour))
            // "2 pounds of apples" is a weight.
            if bare(neighbour).lowercased().hasPrefix("pound"), bare(neighbour + 1) == "of",
                words.indices.contains(where: { $0 != index && self.amount(at: $0) != nil })
            {
                continue
            }
            guard !meanings.isEmpty, currency.map(meanings.contains) ?? true else { continue }
            guard amount.meanings.isEmpty || (meanings.count == 1 && amount.meanings.contains(meanings[0])) else {
                continue
            }
            // In "2 eur 7" a currency belongs to the number before it.
            if neighbour < index, self.amount(at: neighbour - 1) != nil { continue }
            amount.meanings = meanings
            range = min(index, neighbour)..<max(index, neighbour) + 1
            break
        }
        let isCount = bare(index + 1).lowercased().hasSuffix("s") || bare(index + 1) == "x"
        let isName = ["at", "@"].contains(bare(index - 1).lowercased())
        let rank =
            (amount.meanings.isEmpty ? 0 : 8) + (amount.sign == nil ? 0 : 4) + (amount.numeral.hasDecimals ? 2 : 0)
            + (isCount || isName ? 0 : 1)
        if let currency, !amount.meanings.isEmpty { amount.meanings = [currency] }
        return Candidate(amount: amount, range: range, rank: rank)
    }

    /// In "20 TOP UP", capitals say nothing about whether TOP is a currency.
    private func refuseShoutedWord(in candidate: Candidate, habits: Habits) throws {
        guard let code = candidate.range.map(bare).first(where: CurrencySigns.wordLikeCodes.contains),
            !habits.currencies.contains(where: { $0.code == code }), !text.contains(where: \.isLowercase),
            words.compactMap(\.self).count > candidate.range.count
        else { return }
        throw Problem(.wordOrCurrency("\(code)", main: habits.mainCurrency), reason: .ambiguous)
    }

    /// Makes one word of `1 200 kr` or `1 200,50`. With neither a currency nor a comma they stay two numbers.
    private mutating func joinSpacedThousands() {
        for index in words.indices.dropFirst().reversed() {
            let left = words[index - 1] ?? ""
            let right = bare(index)
            guard left.last?.isNumber == true, right.prefix(while: \.isNumber).count == 3,
                let joined = TypedAmount("\(left) \(right)"),
                joined.numeral.decimalMark == ","
                    || (joined.meanings + TypedAmount.currencies(meantBy: bare(index + 1))).first?
                        .customaryDecimalMark == ","
            else { continue }
            words[index - 1] = "\(left) \(right)"
            words.remove(at: index)
        }
    }

    /// Each word in lower case, and in English where the glossary has it.
    private var english: [String] { glossary.english(words.indices.map { bare($0).lowercased() }) }

    /// `13:30` or `1pm`.
    private func isTime(_ index: Int) -> Bool {
        let word = bare(index).lowercased()
        return word.first?.isNumber == true && (word.contains(":") || word.hasSuffix("am") || word.hasSuffix("pm"))
    }

    private func amount(at index: Int) -> TypedAmount? { TypedAmount(bare(index)) }

    /// The word without the punctuation that follows it; empty for a gap or beyond the ends.
    private func bare(_ index: Int) -> String {
        guard words.indices.contains(index), var word = words[index] else { return "" }
        while let last = word.last, ",.;!?".contains(last) { word.removeLast() }
        return word
    }

    @discardableResult
    private mutating func take(_ range: Range<Int>) -> String {
        let taken = words[range].compactMap(\.self).joined(separator: " ")
        for index in range { words[index] = nil }
        return taken.hasSuffix(",") ? String(taken.dropLast()) : taken
    }
}
