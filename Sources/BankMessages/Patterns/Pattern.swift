import Core
import Phrases

/// A user's own way to read a sort of message. Patterns are tried before the reader.
package struct Pattern: Equatable, Sendable {
    package enum Outcome: String, CaseIterable, Sendable {
        case expense, income, refund, transfer, ignore
    }

    package var id = 0
    package var name: String
    /// PCRE2, with named groups.
    package var source: String
    package var outcome = Outcome.expense
    /// Commas between them; empty for every app. Each may be any part of an app's name.
    package var apps = ""
    /// The groups' names where they differ from ours, as in `amount=sum, merchant=shop`.
    package var groups = ""
    package var isOn = true
    /// Whether Outlay made it from a message that the user fixed.
    package var isLearnt = false
    /// For a learnt one: the currency, where the message names none that Outlay knows.
    package var currency: Currency?
    /// For a learnt transfer: which way it goes. Without one, the reader decides.
    package var direction: Entry.Direction?

    package init(name: String, source: String) {
        self.name = name
        self.source = source
    }
}

package struct CompiledPattern {
    package let pattern: Pattern
    private let expression: Expression
    private var names = ["amount": "amount", "currency": "currency", "merchant": "merchant"]

    /// Refuses a pattern that is broken, or that could never give an amount.
    package init(_ pattern: Pattern) throws {
        self.pattern = pattern
        expression = try Expression(pattern.source)
        for pair in pattern.groups.split(separator: ",") {
            let sides = pair.split(separator: "=").map(\.trimmed)
            let (ours, theirs) =
                sides.count == 2 && names[sides[0]] == nil
                ? (sides[1], sides[0]) : (sides.first ?? "", sides.last ?? "")
            guard sides.count == 2, names[ours] != nil, expression.hasGroup(theirs) else {
                throw Problem(.noSuchGroup(String(pair)))
            }
            names[ours] = theirs
        }
        guard pattern.outcome == .ignore || expression.hasGroup(names["amount"] ?? "") else {
            throw Problem(.noAmountGroup)
        }
    }

    /// Nil if the pattern is not for this message. It is tried on the text, then on the title and text together.
    package func verdict(on reading: Reading) throws -> Verdict? {
        let message = reading.message
        let apps = pattern.apps.split(separator: ",").map(\.trimmed.folded).filter { !$0.isEmpty }
        guard apps.isEmpty || apps.contains(where: { message.app.folded.contains($0) }) else { return nil }
        let whole = reading.text.tokens.text(at: reading.text.tokens.scalars.indices)
        let titleLength = message.title.isEmpty ? 0 : whole.unicodeScalars.prefix { $0 != "\n" }.count + 1
        for skipped in [titleLength, 0].uniqued() {
            guard
                let groups = try expression.match(
                    String(whole.unicodeScalars.dropFirst(skipped)), groups: Array(names.values))
            else { continue }
            guard let kind = Entry.Kind(rawValue: pattern.outcome.rawValue) else { return .ruledOut(.pattern) }
            func group(_ name: String) -> (text: String, start: Int)? {
                groups[names[name] ?? name].map { ($0.text, $0.start + skipped) }
            }
            // A learnt pattern must not take "Pret was declined" for a merchant.
            if pattern.isLearnt, let merchant = group("merchant"),
                reading.rulesOut(within: merchant.start..<merchant.start + merchant.text.unicodeScalars.count)
            {
                return nil
            }

            let own = reading.bestGuess
            var payment = own
            payment.kind = kind
            payment.descriptor = group("merchant").map { tidy($0.text) } ?? (pattern.isLearnt ? "" : payment.descriptor)
            payment.amount = group("amount").flatMap {
                amount(in: $0, currency: group("currency")?.text, reading: reading)
            }
            payment.direction = kind.direction ?? pattern.direction ?? own.direction
            if own.amount != payment.amount { payment.charged = nil }
            return payment.amount == nil
                ? .doubtful(payment, why: Uncertainty(.patternWithoutAmount, detail: pattern.name)) : .payment(payment)
        }
        return nil
    }

    /// With no group for the currency, the sign beside the figure tells it.
    private func amount(in group: (text: String, start: Int), currency sign: String?, reading: Reading) -> Money? {
        guard let typed = TypedAmount(group.text.trimmed) else { return nil }
        let tokens = reading.text.tokens
        let beside = reading.amounts.first {
            $0.currencyTokens != nil && tokens.all[$0.figure.lowerBound].place.contains(group.start)
        }
        let meanings = sign.map { TypedAmount.currencies(meantBy: $0.trimmed) } ?? typed.meanings
        let main = reading.context.mainCurrency
        let currency =
            pattern.currency ?? CurrencySigns.choose(among: meanings, preferring: [main]) ?? beside?.money.currency
            ?? main
        return (try? typed.numeral.money(in: currency)).flatMap { $0.isZero ? nil : $0 }
    }

    private func tidy(_ merchant: String) -> String {
        String(merchant.oneLine.reversed().drop { ".,!:; ".contains($0) }.reversed())
    }
}

extension Reading {
    fileprivate func rulesOut(within place: Range<Int>) -> Bool {
        text.marks.contains {
            [.declined, .future, .approve].contains($0.cue)
                && place.contains(text.tokens.all[$0.tokens.lowerBound].place.lowerBound)
        }
    }
}
