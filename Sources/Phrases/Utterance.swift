import Core

/// What someone said to the app.
package enum Utterance: Equatable, Sendable {
    /// Anything else: a `Phrase`.
    case entry
    case deleteLast
    case undo
    /// "How much did I spend on food this month?" The subject is empty for all spending.
    case question(subject: String, unit: PeriodUnit, around: Day, when: String)

    package init(_ text: String, today: Day, periods: Periods) {
        var words = text.prefix(Phrase.maximumLength).lowercased().split { $0.isWhitespace || "?!.,".contains($0) }.map(
            String.init
        ).filter { $0 != "please" }
        if ["delete", "remove", "cancel"].contains(words.first),
            words.dropFirst().allSatisfy(["the", "my", "last", "latest", "one", "entry", "expense", "that"].contains),
            words.count > 1
        {
            self = .deleteLast
        } else if words.first == "undo", words.count <= 2 {
            self = .undo
        } else if words.starts(with: ["how", "much"])
            || words.first == "what" && words.contains(where: { $0.hasPrefix("spen") || $0 == "cost" })
        {
            let (unit, around, when) = Self.takePeriod(from: &words, today: today, periods: periods)
            let fillers: Set = [
                "how", "much", "what", "did", "do", "have", "has", "i", "i've", "we", "spend", "spent", "pay", "paid",
                "cost", "on", "at", "in", "for", "so", "far", "money", "me",
            ]
            self = .question(
                subject: words.filter { !fillers.contains($0) }.joined(separator: " "), unit: unit, around: around,
                when: when)
        } else {
            self = .entry
        }
    }

    /// This month, unless the words name another period.
    private static func takePeriod(from words: inout [String], today: Day, periods: Periods) -> (
        PeriodUnit, Day, String
    ) {
        for (index, word) in words.enumerated() {
            let before = index > 0 ? words[index - 1] : ""
            if word == "today" || word == "yesterday" {
                words.remove(at: index)
                return (.day, word == "today" ? today : today - 1, word)
            } else if let unit = PeriodUnit(rawValue: word), before == "this" || before == "last" {
                words.removeSubrange(index - 1...index)
                return (
                    unit, periods.period(unit, containing: today, offset: before == "last" ? -1 : 0).lowerBound,
                    "\(before) \(word)"
                )
            } else if before == "in", let month = MonthNames.english[word] {
                words.remove(at: index)
                return (
                    .month, today.inMonth(after: -((today.parts.month - month + 12) % 12), day: periods.monthStart),
                    "in \(word.capitalisedFirst)"
                )
            }
        }
        return (.month, today, "this month")
    }
}
