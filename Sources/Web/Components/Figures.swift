import Core
import Foundation
import HTML
import Reports
import Wording

/// A screen's one large figure: the whole units large, the symbol and the decimals small.
func largeFigure(_ money: Money, _ formats: Formats, suffix: String = "") -> HTML {
    let text = formats.money(money)
    let digits = text.indices.filter { text[$0].isNumber }.dropLast(money.currency.decimals)
    guard let first = digits.first, let last = digits.last else { return p(.class("figure")) { text } }
    return p(.class("figure", text.count > 13 ? "long" : nil)) {
        String(text[..<first])
        strong { String(text[first...last]) }
        String(text[text.index(after: last)...]) + (suffix.isEmpty ? "" : " " + suffix)
    }
}

/// A category's emoji on its colour.
func tile(_ category: Core.Category?, otherwise emoji: String = "·") -> HTML {
    span(.class("tile", (category?.colour ?? .grey).rawValue), .decorative) { category?.emoji ?? emoji }
}

/// An entry's category or, with none, its kind or its merchant's initial.
func tile(_ category: Core.Category?, of entry: Entry) -> HTML {
    let initial = entry.merchant.first { $0.isLetter }.map { $0.uppercased() } ?? "·"
    if entry.kind == .transfer { return tile(category, otherwise: "⇄") }
    return tile(category, otherwise: entry.kind == .expense ? initial : "+")
}

/// Says that a total leaves entries out, and leads to the remedy.
func missingRatesLine(_ totals: Totals) -> HTML {
    guard totals.unconverted > 0 else { return .empty }
    return banner(
        tr("Leaves out \(totals.unconverted.counted("entry", "entries")) with no rate"), action: tr("Set rate"),
        to: CurrenciesScreen.rateFormAddress)
}

/// The same in few words, beside a smaller total.
func missingRatesMark(_ totals: Totals) -> String {
    totals.unconverted > 0 ? tr("\(totals.unconverted) without a rate") : ""
}

extension Options {
    private static let allCurrencies = PerLanguage { Options(Currency.current.map { ($0.code, $0.title) }) }
    static var currencies: Options { allCurrencies.value }
    static var kinds: Options { Options(Entry.Kind.allCases.map { ($0.rawValue, $0.title) }) }
}

extension Currency {
    var title: String { [code, name].dotted }
    var name: String { Language.current.locale.localizedString(forCurrencyCode: code) ?? "" }
}
