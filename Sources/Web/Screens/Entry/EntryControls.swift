import Core
import Entries
import HTML
import HTTP
import Reports
import Store
import Wording

/// The controls that Add and the list share.
struct EntryControls {
    let visit: Visit
    let values: Fields

    private var ledger: Ledger { visit.ledger }

    var currency: Currency { values["currency"].flatMap { Currency($0) } ?? ledger.settings.currency }

    /// - Parameter queue: What the outbox calls this form's change; nil for a form that it does not carry.
    func formAttributes(action: String, queue: String?) -> Attribute {
        .all(
            .post(to: action), .set("autocomplete", "off"), .set("data-queue", queue),
            .set("data-mark", String(visit.formats.locale.decimalMark)),
            .set("data-locale", visit.formats.dateLocale.identifier.replacing("_", with: "-")))
    }

    /// - Parameter only: Fixes the currency.
    func amount(isRequired: Bool, only: Currency? = nil) throws -> HTML {
        let recent =
            try only.map { [$0] }
            ?? ([currency] + ledger.drafts.recentCurrencies() + [ledger.settings.currency]).uniqued()
        return div(.class("typed")) {
            input(
                .name("amount"), .value(values["amount"]), .label(tr("Amount")), .placeholder("0"),
                .set("inputmode", "decimal"),
                .set("maxlength", 40), .flag("required", isRequired))
            label(.class("picker currency")) {
                span(.decorative) { currency.code }
                select(.name("currency"), .label(tr("Currency")), .set("data-decimals", Self.unusualDecimals)) {
                    optgroup(.set("label", tr("Recent"))) {
                        for choice in recent {
                            option(.value(choice.code), .flag("selected", choice == currency)) { choice.title }
                        }
                    }
                    if only == nil { Self.allCurrencies.value }
                }
            }
        }
    }

    var merchant: HTML {
        input(
            .name("merchant"), .value(values["merchant"]), .label(tr("Merchant")), .placeholder(tr("Merchant")),
            .set("autocapitalize", "words"), .set("maxlength", Entry.maximumNameLength), .set("dir", "auto"))
    }

    var note: HTML {
        input(
            .name("note"), .value(values["note"]), .label(tr("Note")), .placeholder(tr("Note or #tag")),
            .set("maxlength", Entry.maximumNoteLength), .set("dir", "auto"))
    }

    var date: HTML {
        label(.class("picker")) {
            span(.decorative) { (try? Day(iso: values["day"] ?? "")).map(visit.formats.day) ?? values["day"] ?? "" }
            input(
                .type("date"), .name("day"), .value(values["day"]), .label(tr("Date")),
                .set("min", Day.earliest.description),
                .set("max", Day.latest.description))
        }
    }

    func categories() throws -> HTML {
        CategoryChips(
            categories: ledger.categories, likeliest: try ledger.suggestions.categoriesByLikelihood(), values: values
        )
        .html
    }

    func keypad(withSums: Bool) -> HTML {
        div(.class("keypad"), .role("group"), .label(tr("Keypad"))) {
            for key in "123456789\(visit.formats.locale.decimalMark)0" {
                button(.type("button"), .value(String(key)), .label(key.isNumber ? nil : tr("Decimal mark"))) {
                    String(key)
                }
            }
            button(.type("button"), .value("Backspace"), .label(tr("Backspace"))) { Icon.backspace.html }
            for (sign, name) in withSums
                ? [("÷", tr("Divided by")), ("×", tr("Times")), ("−", tr("Minus")), ("+", tr("Plus"))] : []
            {
                button(.class("sign"), .type("button"), .value(sign), .label(name)) { sign }
            }
        }
    }

    private static let allCurrencies = PerLanguage {
        optgroup(.set("label", tr("All"))) { Options.currencies.html(chosen: nil) }
    }

    /// Tells the keypad when to stop taking decimals, as `JPY0 KWD3`; any other currency has two.
    private static let unusualDecimals = Currency.current.filter { $0.decimals != 2 }.map { "\($0)\($0.decimals)" }
        .joined(separator: " ")
}
