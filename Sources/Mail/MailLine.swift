import Assets
import BankMessages
import Core
import Phrases

/// The sections of the lists in `words/mail`.
enum MailCue: String {
    case paidTotal = "paid-total"
    case total, part, receipt, refund, unpaid, shipped, notice, neutral, order, seller, day, heading, sender, bank
    case forward, from, sent, subject, to

    static let index: PhraseIndex<MailCue> = {
        var index = PhraseIndex<MailCue>()
        for line in Asset.all(in: "words/mail").flatMap({ WordList($0.bytes).lines }) {
            guard let cue = MailCue(rawValue: line.section) else { continue }
            for phrase in WordList.items(of: line.text) { index.add(phrase, cue) }
        }
        return index
    }()

    /// These are everyday words, which mean something only in their own place.
    var isMinor: Bool { [.heading, .sender, .bank, .from, .sent, .subject, .to, .day].contains(self) }
}

/// One line of a mail, with its amounts and the phrases that the lists know.
struct MailLine {
    typealias Mark = PhraseIndex<MailCue>.Match

    let cells: [String]
    let text: String
    let reading: Reading
    let figures: [Figure]
    private let marks: [Mark]

    init(_ cells: [String], context: ReadingContext) throws {
        self.cells = cells
        let isPair = cells.count == 2 && !cells[0].hasSuffix(":") && !cells[0].hasSuffix("：")
        text = cells.joined(separator: isPair ? ": " : "  ")
        reading = Reading(try BankMessage(text: text), context: context)
        figures = reading.figures
        let found = MailCue.index.matches(in: reading.tokens)
        // A longer phrase overrules those within it.
        marks = found.filter { mark in
            mark.value.isMinor
                || !found.contains {
                    !$0.value.isMinor && $0.length > mark.length && $0.tokens.overlaps(mark.tokens)
                }
        }
    }

    var tokens: Tokens { reading.tokens }

    func has(_ cue: MailCue) -> Bool { mark(cue) != nil }

    /// The first, and of those the longest.
    func mark(_ cues: MailCue...) -> Mark? {
        marks.filter { cues.contains($0.value) }.min {
            ($0.tokens.lowerBound, -$0.length) < ($1.tokens.lowerBound, -$1.length)
        }
    }

    func marks(_ cue: MailCue) -> [Mark] { marks.filter { $0.value == cue } }

    /// What follows a label that opens the line and is set off from it; empty if the label is all there is.
    func value(of cue: MailCue) -> String? {
        guard let label = mark(cue), wordCount(in: 0..<label.tokens.lowerBound) == 0 else { return nil }
        let end = label.tokens.upperBound
        let start = (end..<tokens.count).first { tokens.sort($0) != .symbol } ?? tokens.count
        guard start < tokens.count else { return "" }
        return start > end || tokens.all[start].spacesBefore > 1 ? tokens.text(start..<tokens.count) : nil
    }

    /// Two characters of a script without spaces count as one word.
    func wordCount(in range: Range<Int>) -> Int {
        let words = tokens.all[range].filter { $0.sort == .word }
        return words.count { !$0.isUnspaced } + (words.count(where: \.isUnspaced) + 1) / 2
    }

    var wordCount: Int { wordCount(in: 0..<tokens.count) }
}

extension MailLine {
    var isBareLabel: Bool { cells.count == 1 && figures.isEmpty && (1...5).contains(wordCount) }
    var isLoneFigure: Bool { figures.first.map { wordCount == wordCount(in: $0.tokens) } ?? false }

    /// "Visa ending 1234  £4.36" says what the card was charged.
    var cardCharge: Figure? {
        let isTender = reading.hasCardEnding && wordCount <= 6 && !has(.part) && cells.count > 1
        return isTender
            ? figures.last.flatMap { $0.namesCurrency && $0.tokens.upperBound == tokens.count ? $0 : nil } : nil
    }
}
