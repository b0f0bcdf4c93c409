import Assets
import Core

/// The English for the words of another language that phrases, dates and questions are made of.
package struct Glossary: Sendable {
    package static let none = Glossary(meanings: [:])

    /// By folded words. Each meaning has as many words as its key.
    private let meanings: [String: String]

    private static let all: [String: Glossary] = Dictionary(
        uniqueKeysWithValues: Asset.all(in: "words/phrases").map { asset in
            let pairs = WordList(asset.bytes).lines.map { WordList.items(of: $0.text) }.flatMap { items in
                items.dropFirst().map { ($0.folded, items[0]) }
            }
            return (
                String(asset.path.dropFirst("words/phrases/".count).prefix { $0 != "." }),
                Glossary(meanings: Dictionary(pairs) { first, _ in first })
            )
        })

    package static func of(language code: String) -> Glossary { code == "en" ? .none : all[code] ?? .none }

    /// The same text where it has none.
    package func english(_ text: String) -> String { meanings.isEmpty ? text : meanings[text.folded] ?? text }

    /// Word for word, so that each keeps its place. The longest phrase counts.
    package func english(_ words: [String]) -> [String] {
        guard !meanings.isEmpty else { return words }
        var done: [String] = []
        while done.count < words.count {
            let rest = words[done.count...]
            let found = (1...min(3, rest.count)).reversed().lazy.compactMap {
                meanings[rest.prefix($0).joined(separator: " ").folded]
            }.first
            done += found?.split(separator: " ").map(String.init) ?? [words[done.count]]
        }
        return Array(done.prefix(words.count))
    }
}
