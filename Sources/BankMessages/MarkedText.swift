import Core
import Phrases

/// A message's tokens, with its sentences and the phrases of the vocabulary marked.
final class MarkedText {
    struct Mark {
        let cue: Cue
        let tokens: Range<Int>
        let month: Int
    }

    let tokens: Tokens
    /// How many of the tokens are the title's.
    let titleCount: Int
    /// The number of the sentence that each token is in.
    private(set) var sentences: [Int] = []
    /// The phrases that carry meaning, in order. Of overlapping ones the longest stands.
    private(set) var marks: [Mark] = []
    /// Prepositions and the like, in order, overlapping or not.
    private(set) var grammar: [Mark] = []
    /// Whether each token is in boilerplate such as "Not you? Call…".
    private(set) var isFooter: [Bool] = []
    /// For each token, the place in `marks` of the one that covers it.
    private var markPlaces: [Int?] = []
    /// For each token, where its grammar begins in `grammar`.
    private var grammarStarts: [Int] = []

    /// No bank takes longer than this to say what was paid.
    private static let scalarsRead = 6000

    init(_ message: BankMessage, vocabulary: Vocabulary) {
        let whole = message.whole
        tokens = Tokens(
            whole.utf8.count > Self.scalarsRead ? String(whole.unicodeScalars.prefix(Self.scalarsRead)) : whole)
        titleCount = message.title.isEmpty ? 0 : tokens.all.dropFirst().firstIndex(where: \.startsLine) ?? tokens.count
        findSentences()
        let matches = vocabulary.index.matches(in: tokens).filter {
            sentences[$0.tokens.lowerBound] == sentences[$0.tokens.upperBound - 1]
        }
        mark(matches, in: Languages(of: matches, in: tokens, vocabulary: vocabulary))
        findFooters()
    }

    var count: Int { tokens.count }

    func mark(covering index: Int) -> Mark? { index >= 0 && index < count ? markPlaces[index].map { marks[$0] } : nil }

    func grammar(startingAt index: Int) -> ArraySlice<Mark> {
        index >= 0 && index < count ? grammar[grammarStarts[index]..<grammarStarts[index + 1]] : []
    }

    func has(_ cue: Cue, at index: Int) -> Bool { grammar(startingAt: index).contains { $0.cue == cue } }

    private func findSentences() {
        var sentence = 0
        for index in tokens.all.indices {
            if tokens.all[index].startsLine || endsSentence(index - 1) { sentence += 1 }
            sentences.append(sentence)
        }
    }

    private func endsSentence(_ index: Int) -> Bool {
        guard let symbol = tokens.symbol(index) else { return false }
        guard symbol == "." else { return "!?;|。؛।።".unicodeScalars.contains(symbol) }
        guard index > 0, tokens.sort(index + 1) != .number || !tokens.isGlued(index + 1) else { return false }
        let before = tokens.all[index - 1]
        let after = tokens.all[index + 1]
        // "Avl. Bal", "Rs. 500" and "trans. karta" are abbreviations; "AMAZON.COM" is a name.
        if before.sort == .word, !before.isUnspaced, before.letters.count <= 3 || after.casing == .lower {
            return false
        }
        return before.sort != .symbol
            && (!after.isGlued || after.casing == .title || (before.sort == .number && after.sort == .word))
    }

    private func mark(_ matches: [PhraseIndex<Vocabulary.Word>.Match], in languages: Languages) {
        let spoken = matches.filter { languages.allows($0, in: tokens) }
        func mark(_ match: PhraseIndex<Vocabulary.Word>.Match) -> Mark {
            Mark(cue: match.value.cue, tokens: match.tokens, month: match.value.month)
        }
        grammar = spoken.filter { $0.value.cue.isGrammar }.map(mark)
        var place = 0
        grammarStarts = (0...count).map { index in
            while place < grammar.count, grammar[place].tokens.lowerBound < index { place += 1 }
            return place
        }

        // A longer piece of grammar hides a cue too: "debit card" says nothing of a debit.
        let rivals = spoken.filter { !$0.value.cue.isGrammar || ($0.value.cue != .common && $0.tokens.count > 1) }
        func strength(_ match: PhraseIndex<Vocabulary.Word>.Match) -> Int {
            match.length * 4 + (match.value.cue.isGrammar ? 0 : 2) + (languages.isMain(match.value.language) ? 1 : 0)
        }
        var isTaken = [Bool](repeating: false, count: count)
        for match in rivals.sorted(by: { strength($0) > strength($1) }) where !isTaken[match.tokens].contains(true) {
            for index in match.tokens { isTaken[index] = true }
            if !match.value.cue.isGrammar { marks.append(mark(match)) }
        }
        marks.sort { $0.tokens.lowerBound < $1.tokens.lowerBound }
        markPlaces = [Int?](repeating: nil, count: count)
        for (place, mark) in marks.enumerated() {
            for index in mark.tokens { markPlaces[index] = place }
        }
    }

    private func findFooters() {
        isFooter = [Bool](repeating: false, count: count)
        // Boilerplate comes after the news, and the news has a figure in it.
        let firstFigure = tokens.all[titleCount...].firstIndex { $0.sort == .number } ?? count
        for mark in marks where mark.cue == .footer {
            let start = mark.tokens.lowerBound
            let end = sentences[start...].firstIndex { $0 != sentences[start] } ?? count
            let isInName =
                mark.tokens.count == 1 && (has(.at, at: start - 1) || has(.at, at: start - 2))
                && tokens.all[start].casing != .lower
            guard !isFooter[start], !isInName, start > firstFigure || end <= firstFigure else { continue }
            for index in start..<end { isFooter[index] = true }
        }
    }
}

/// Which languages a message is in, judged by how much of each vocabulary it holds.
private struct Languages {
    private var scores: [Int]
    private let best: Int
    private let english: Int

    init(of matches: [PhraseIndex<Vocabulary.Word>.Match], in tokens: Tokens, vocabulary: Vocabulary) {
        var scores = [Int](repeating: 0, count: vocabulary.languages.count)
        var reached = scores
        for match in matches where match.tokens.upperBound > reached[match.value.language] && match.value.cue != .months
        {
            // "Uber" in the middle of a sentence is a name, not German.
            let first = tokens.all[match.tokens.lowerBound]
            if match.value.cue.isGrammar || match.value.cue == .amount, first.casing == .title,
                match.tokens.lowerBound > 0,
                tokens.all[match.tokens.lowerBound - 1].casing == .lower
            {
                continue
            }
            reached[match.value.language] = match.tokens.upperBound
            scores[match.value.language] += min(match.length, 12) * (match.value.cue.isGrammar ? 1 : 2)
        }
        // English wins a tie, since the others borrow from it.
        scores[vocabulary.english] += 2
        self.scores = scores
        best = scores.max() ?? 0
        english = vocabulary.english
    }

    func isMain(_ language: Int) -> Bool { scores[language] == best }

    func allows(_ match: PhraseIndex<Vocabulary.Word>.Match, in tokens: Tokens) -> Bool {
        let language = match.value.language
        let cue = match.value.cue
        if scores[language] * 4 >= best * 3 { return true }
        if cue.isGrammar {
            return language == english && (cue == .months || cue == .own || cue == .merchant) && match.length > 2
        }
        // A long phrase is no accident, and many banks mix in English.
        return match.length >= (language == english ? 3 : 10)
    }
}
