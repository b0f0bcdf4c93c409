import Core
import Foundation

/// Arithmetic in place of an amount: `12.50+3`, `84/3`, `2×4.50−1`. It is rounded once, at the end.
struct Sum {
    private let terms: [TypedAmount]
    private let signs: [Character]
    private let text: String

    private static let operators: [Character: Character] = [
        "+": "+", "-": "-", "−": "-", "*": "*", "×": "*", "x": "*", "/": "/", "÷": "/",
    ]

    /// A sign at the end, as while it is being typed, is passed over.
    init?(_ text: String) {
        var pieces = [""]
        var signs: [Character] = []
        for character in text.prefix(200) where !character.isWhitespace {
            let followsAmount =
                pieces[pieces.count - 1].last.map { $0.isNumber || ".,".contains($0) || $0.isCurrencySymbol } ?? false
            if let sign = Self.operators[character], followsAmount, pieces[pieces.count - 1].contains(where: \.isNumber)
            {
                signs.append(sign)
                pieces.append("")
            } else {
                pieces[pieces.count - 1].append(character)
            }
        }
        let isSum = !signs.isEmpty
        if pieces.last == "" {
            pieces.removeLast()
            _ = signs.popLast()
        }
        terms = pieces.compactMap { TypedAmount($0) }
        guard isSum, terms.count == pieces.count, terms.dropFirst().allSatisfy({ $0.sign == nil }) else { return nil }
        self.signs = signs
        self.text = text
    }

    /// `+` or `-` before the first term.
    var sign: Character? { terms[0].sign }
    var namesCurrency: Bool { terms.contains { !$0.meanings.isEmpty } }

    func money(otherwise fallback: Currency, habits: Habits) throws -> Money {
        let named = try terms.filter { !$0.meanings.isEmpty }.map {
            try $0.money(otherwise: fallback, habits: habits).currency
        }.uniqued()
        guard named.count <= 1 else { throw Problem(.notAnAmount(text)) }
        let currency = named.first ?? fallback
        var products = [try terms[0].money(otherwise: currency, habits: habits).decimal]
        for (sign, term) in zip(signs, terms.dropFirst()) {
            let value = try term.money(otherwise: currency, habits: habits).decimal
            switch sign {
            case "*": products[products.count - 1] *= value
            case "/": products[products.count - 1] /= value
            default: products.append(sign == "-" ? -value : value)
            }
        }
        var exact = products.reduce(0, +)
        var rounded = Decimal()
        NSDecimalRound(&rounded, &exact, currency.decimals, .plain)
        guard rounded.isFinite, rounded > 0 else { throw Problem(.sumIsNoAmount(text)) }
        return try Money(decimal: "\(rounded)", in: currency)
    }
}
