import Core
import Foundation
import Phrases

/// An amount as a cell has it, before the decimal mark is known: `-2.400,00 €`, `(4.50)`, `18.20 CR`, `CHF0.50`.
package struct WrittenAmount {
    let numeral: Numeral
    private(set) var isNegative = false
    private(set) var hasPlus = false
    /// From `CR` or `DR` beside the figure.
    private(set) var direction: Entry.Direction?
    /// What its sign or code can mean.
    private(set) var currencies: [Currency] = []

    init?(_ cell: String) {
        guard !cell.isEmpty, cell.utf8.count <= 48 else { return nil }
        let scalars = cell.withoutDirectionMarks.unicodeScalars
        guard var start = scalars.firstIndex(where: { $0.digit != nil }),
            let end = scalars.lastIndex(where: { $0.digit != nil })
        else { return nil }
        let before = scalars[..<start]
        if before.last == "." || before.last == ",", before.dropLast().last?.properties.isAlphabetic != true {
            start = scalars.index(before: start)
        }
        let figure = String(scalars[start...end])
        guard let numeral = Numeral(Self.withoutFloatNoise(figure) ?? figure) else { return nil }
        self.numeral = numeral
        // In `100,-` the dash stands for no cents.
        let after = String(scalars[scalars.index(after: end)...])
        let sides = [
            String(scalars[..<start]),
            after.hasPrefix(",-") || after.hasPrefix(".-") ? String(after.dropFirst(2)) : after,
        ]
        for side in sides where !side.isEmpty {
            guard take(side) else { return nil }
        }
    }

    /// Whether a cell is one of the ways of writing that there is nothing.
    static func isBlank(_ cell: String) -> Bool {
        cell.isEmpty
            || (cell.utf8.count <= 4
                && ["-", "--", "–", "—", "/", "n/a", "na", "null", "nan", "none"].contains(cell.lowercased()))
    }

    /// A binary fraction such as `12.299999999999999` or `1.5E3` as the decimal that was meant; nil for any other text.
    static func withoutFloatNoise(_ figure: String) -> String? {
        let hasExponent = figure.utf8.contains { $0 | 32 == UInt8(ascii: "e") }
        let hasLongFraction = figure.utf8.drop { $0 != UInt8(ascii: ".") }.count > 8
        guard hasExponent || hasLongFraction, figure.contains(where: ".+-".contains), let rough = Double(figure),
            abs(rough) < 1e15,
            var exact = Decimal(string: figure)
        else { return nil }
        var rounded = Decimal()
        NSDecimalRound(&rounded, &exact, 5, .bankers)
        return unmistakable("\(rounded)")
    }

    /// A number as a spreadsheet stores it.
    package static func figure(stored value: String) -> String { withoutFloatNoise(value) ?? unmistakable(value) }

    /// A figure with a decimal point, written so that the point cannot be taken for a thousands mark.
    package static func unmistakable(_ figure: String) -> String {
        let fraction = figure.utf8.drop { $0 != UInt8(ascii: ".") }.dropFirst()
        return fraction.count == 3 && fraction.allSatisfy { (48...57).contains($0) } ? figure + "0" : figure
    }

    /// In minor units, with the sign that was written.
    func signed(in currency: Currency, decimalMark: Character, rounds: Bool = false) throws -> Int {
        if let own = numeral.decimalMark, own != decimalMark {
            throw Problem(.otherDecimalMark(usual: decimalMark))
        }
        let isRounded = rounds && numeral.decimalCount > currency.decimals
        let units = try
            (isRounded ? numeral.rounded(to: currency) : numeral.money(in: currency, decimalMark: decimalMark))
            .minorUnits
        return isNegative ? -units : units
    }

    private mutating func take(_ side: String) -> Bool {
        guard side != "-" else {
            isNegative = true
            return true
        }
        var word = ""
        for character in side + " " {
            guard "-−–－(△▲+＋)'.*".contains(character) || character.isWhitespace else {
                word.append(character)
                continue
            }
            if "-−–－(△▲".contains(character) { isNegative = true }
            if character == "+" { hasPlus = true }
            guard !word.isEmpty else { continue }
            if let marker = Self.markers[word.uppercased()] {
                direction = marker
            } else {
                currencies = Self.statementSigns[word] ?? TypedAmount.currencies(meantBy: word)
                guard !currencies.isEmpty else { return false }
            }
            word = ""
        }
        return true
    }

    /// Signs that would be rash to accept in a phrase. Japanese and Korean code pages write theirs as a backslash.
    private static let statementSigns = ["R": ["ZAR"], "\\": ["JPY", "KRW"]].mapValues {
        $0.compactMap { Currency($0) }
    }

    private static let markers: [String: Entry.Direction] = [
        "CR": .in, "C": .in, "H": .in, "DR": .out, "DB": .out, "D": .out, "S": .out,
    ]
}
