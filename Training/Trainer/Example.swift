import BankMessages
import Core
import Foundation
import Phrases

/// One labelled message of the corpus. `Training/README.md` gives the format.
struct Example {
    let bank: String
    let home: Currency
    let meaning: Meaning
    let money: Money?
    /// With the marks around the amount and the name.
    let title: String
    let text: String
    let app: String
    /// `everyday` for banks' usual templates, and `hard` for messages that were written to mislead.
    let set: String

    static func all(in folder: String) throws -> [Example] {
        var examples: [Example] = []
        for file in try FileManager.default.contentsOfDirectory(atPath: folder).sorted() {
            var bank: [String] = []
            for line in try String(contentsOfFile: "\(folder)/\(file)", encoding: .utf8).split(separator: "\n")
            where !line.hasPrefix("#") {
                let fields = line.replacing("\\n", with: "\n").components(separatedBy: " ¦ ")
                if line.hasPrefix("@") {
                    bank = fields
                } else {
                    examples.append(try Example(fields, of: bank, in: file))
                }
            }
        }
        return examples
    }

    private init(_ fields: [String], of header: [String], in file: String) throws {
        set = file.hasPrefix("everyday") ? "everyday" : "hard"
        let amount = fields[1].split(separator: " ").map(String.init)
        bank = header[0].dropFirst().trimmed
        home = try Currency(named: header[2])
        app = header[3]
        meaning = try Meaning(named: fields[0])
        money = amount.count == 2 ? try Money(decimal: amount[0], in: Currency(named: amount[1])) : nil
        title = fields[3] == "-" ? "" : fields[3]
        text = fields[4]
    }

    var name: String { between("⟪", "⟫") }
    var figure: String { between("⟦", "⟧") }

    /// - Parameter rewrite: Changes the marked words.
    func reading(with model: ReaderModel?, rewrite: (String) -> String = \.self) throws -> Reading {
        var context = ReadingContext(mainCurrency: home, received: Day(number: 20_261_231))
        context.trialModel = model
        return Reading(
            try BankMessage(text: Self.plain(rewrite(text)), title: Self.plain(rewrite(title)), app: app),
            context: context)
    }

    /// The tokens of the reading that the name covers.
    func nameTokens(in reading: Reading) -> [Int] {
        guard !name.isEmpty else { return [] }
        func length(_ text: some StringProtocol) -> Int {
            Tokens(Self.plain(String(text))).scalars.count { !$0.properties.isWhitespace }
        }
        let start = length((title + text).prefix { $0 != "⟪" })
        let covered = start..<start + length(name)
        let scalars = reading.tokens.scalars
        return reading.tokens.all.indices.filter { index in
            let place = reading.tokens.all[index].place
            let before = scalars[..<place.lowerBound].count { !$0.properties.isWhitespace }
            return covered.overlaps(before..<before + place.count)
        }
    }

    /// `right`, `name` if only the name is not, or `wrong`. A branch or a town more or less is fine, and so is any name
    /// for a transfer.
    func judge(_ payment: Payment) -> String {
        guard payment.kind == meaning.kind, payment.amount == money else { return "wrong" }
        let wanted = name.precomposedStringWithCompatibilityMapping.folded.filter { $0.isLetter || $0.isNumber }
        let found = payment.descriptor.folded.filter { $0.isLetter || $0.isNumber }
        guard !wanted.isEmpty else { return found.isEmpty || payment.kind == .transfer ? "right" : "name" }
        let isLonger = found.contains(wanted) && found.count <= wanted.count + 15
        return isLonger || (found.count >= 3 && wanted.hasPrefix(found)) ? "right" : "name"
    }

    private func between(_ open: Character, _ close: Character) -> String {
        String(
            String.UnicodeScalarView(
                (title + text).unicodeScalars.drop { Character($0) != open }.dropFirst().prefix {
                    Character($0) != close
                }))
    }

    private static func plain(_ text: String) -> String {
        String(text.unicodeScalars.filter { !"⟦⟧⟪⟫".unicodeScalars.contains($0) })
    }
}
