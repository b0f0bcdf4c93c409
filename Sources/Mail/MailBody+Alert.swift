import BankMessages
import Core

extension MailBody {
    private static let linesAfterAmount = 9
    private static let longestAlert = 900

    /// The subject and the lines around the first amount. What follows is small print, which speaks of declined
    /// payments, codes and offers whatever the mail is about.
    func alert() throws -> BankMessage {
        let first =
            lines.firstIndex { $0.figures.contains(where: \.namesCurrency) } ?? lines.firstIndex { !$0.figures.isEmpty }
            ?? 0
        let before = lines[..<first].suffix(10).filter { !isGreeting($0) }
        let after = lines[first...].dropFirst().prefix(Self.linesAfterAmount).prefix {
            $0.wordCount <= 9 || $0.reading.balance != nil
        }
        let text = (before + lines[first...].prefix(1) + after).map(\.text).joined(separator: "\n")
        return try BankMessage(text: String(text.suffix(Self.longestAlert)), title: letter.subject, app: letter.sender)
    }

    /// A greeting or a letterhead, whose name could be taken for the shop's.
    private func isGreeting(_ line: MailLine) -> Bool {
        let isShort = line.wordCount <= 4 && line.cells.count == 1 && !line.text.contains(where: \.isNumber)
        let endsAsOne = line.text.last.map(",!様".contains) == true
        let opensMail = line.text == lines.first?.text
        return isShort && (endsAsOne || opensMail || letter.name.folded.contains(line.text.folded))
    }
}
