import Core

extension WrittenDate {
    /// The dates with a year that stand among other words.
    package static func all(in text: String) -> [WrittenDate] {
        let words = text.prefix(300).split { $0.isWhitespace || "()[]–".contains($0) }
        var dates: [WrittenDate] = []
        var start = 0
        while start < words.count {
            let longest = words.dropFirst(start + 1).first == "de" ? 5 : 3
            let found = (1...min(longest, words.count - start)).lazy.compactMap { length in
                let run = words[start..<start + length].joined(separator: " ").trimmingCharacters(
                    in: .punctuationCharacters)
                return run.isDigits ? nil : WrittenDate(run).map { (date: $0, length: length) }
            }.first
            if let found { dates.append(found.date) }
            start += found?.length ?? 1
        }
        return dates
    }
}
