import Core

/// What someone said to the app.
package enum Utterance: Equatable, Sendable {
    /// "How much did I spend on food this month?"
    package struct Question: Equatable, Sendable {
        /// Empty for everything.
        package var subject = ""
        package var isOfIncome = false
        package var unit = PeriodUnit.month
        package var around: Day
        /// `today`, `yesterday`, `this week`, `last year` and so on; empty for a month or a year that was named.
        package var when = "this month"
    }

    /// Anything else: a `Phrase`.
    case entry
    case deleteLast
    case undo
    case question(Question)
    /// A question that asks for something other than one sum over one period.
    case otherQuestion

    private static let openers: Set = ["how", "what", "what's", "when", "where", "which", "who", "why", "did"]
    private static let spending: Set = ["spend", "spent", "spending", "pay", "paid", "cost"]
    private static let earning: Set = ["earn", "earned", "income", "received", "receive"]
    private static let fillers: Set = [
        "how", "much", "what", "did", "do", "have", "has", "i", "i've", "we", "on", "at", "in", "for", "so", "far",
        "money", "me", "the", "my", "our", "total", "was", "is",
    ]
    /// Each turns the question into another one.
    private static let twists: Set<String> = Set(
        """
        many often more less most least than average usually per each every left budget save saved owe owes owed can will should \
        since before after between until from to ago last past next this day days week weeks weekend month months quarter year years \
        not without except and or when where which who why today yesterday
        """.split(separator: " ").map(String.init) + Weekday.allCases.map(\.rawValue))

    package init(_ text: String, today: Day, periods: Periods, glossary: Glossary = .none) {
        let said = text.prefix(Phrase.maximumLength).lowercased().split { $0.isWhitespace || "¿?!.,".contains($0) }.map(
            String.init)
        let words = glossary.english(said).filter { $0 != "please" }
        let isOfLast =
            words.count > 1
            && words.dropFirst().allSatisfy(
                ["the", "my", "last", "latest", "one", "entry", "expense", "that"].contains)
        if ["delete", "remove", "cancel"].contains(words.first), isOfLast {
            self = .deleteLast
        } else if words.first == "undo", words.count <= 2 {
            self = .undo
        } else if Self.openers.contains(words.first ?? "") || text.trimmed.hasSuffix("?") {
            self = Self.question(in: words, today: today, periods: periods).map(Utterance.question) ?? .otherQuestion
        } else {
            self = .entry
        }
    }

    private static func question(in all: [String], today: Day, periods: Periods) -> Question? {
        let hasVerb = all.contains { spending.contains($0) || earning.contains($0) }
        guard all.first == "how" || (all.first == "what" && hasVerb) else { return nil }
        var words = all
        var question = takePeriod(from: &words, today: today, periods: periods) ?? Question(around: today)
        question.isOfIncome = words.contains(where: earning.contains)
        words.removeAll { fillers.contains($0) || spending.contains($0) || earning.contains($0) }
        guard !words.contains(where: { twists.contains($0) || $0.isDigits || MonthNames.english[$0] != nil }) else {
            return nil
        }
        question.subject = words.joined(separator: " ")
        return question
    }

    private static func takePeriod(from words: inout [String], today: Day, periods: Periods) -> Question? {
        func year(at index: Int) -> Int? {
            words.dropFirst(index).first.flatMap { Int($0) }.flatMap { Day.years.contains($0) ? $0 : nil }
        }
        for (index, word) in words.enumerated() {
            let beside = [index - 1, index + 1].first {
                words.indices.contains($0) && ["this", "last"].contains(words[$0])
            }
            if word == "today" || word == "yesterday" {
                words.remove(at: index)
                return Question(unit: .day, around: word == "today" ? today : today - 1, when: word)
            } else if let unit = PeriodUnit(rawValue: word), unit != .day, let beside {
                let which = words[beside]
                words.removeSubrange(min(index, beside)...max(index, beside))
                return Question(
                    unit: unit,
                    around: periods.period(unit, containing: today, offset: which == "last" ? -1 : 0).lowerBound,
                    when: "\(which) \(word)")
            } else if let month = MonthNames.english[word] {
                let named = year(at: index + 1)
                let back =
                    named.map { (today.parts.year - $0) * 12 + today.parts.month - month }
                    ?? (today.parts.month - month + 12) % 12
                words.removeSubrange(index...index + (named == nil ? 0 : 1))
                return Question(around: periods.monthStart.date(months: -back, after: today), when: "")
            } else if let named = year(at: index), let middle = Day(year: named, month: 7, day: 1) {
                words.remove(at: index)
                return Question(unit: .year, around: middle, when: "")
            }
        }
        return nil
    }
}
