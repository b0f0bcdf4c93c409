import Core
import HTML
import HTTP
import Ledger

/// The one screen for adding and editing.
struct EntryScreen {
    enum Subject {
        case new
        case entry(id: String)
        /// A message from the Inbox, being fixed.
        case message(HeldMessage)
    }

    let visit: Visit
    let values: Fields
    let subject: Subject
    var problem: Problem?

    private var ledger: Ledger { visit.ledger }

    private var entryID: String? { if case .entry(let id) = subject { id } else { nil } }
    private var held: HeldMessage? { if case .message(let held) = subject { held } else { nil } }

    func page() throws -> Response {
        let likeliest = try ledger.categoriesByLikelihood()
        let (title, action) =
            switch subject {
            case .new: ("Add", "/entries")
            case .entry(let id): ("Edit", "/entries/\(id)")
            case .message(let held): ("Fix", "\(InboxScreen.address)/\(held.id)")
            }
        return try Page(title: title, visit: visit, status: problem?.status ?? 200).response {
            h1(.class("unseen")) { title }
            try form(
                .class("entry-form"), .post(to: action),
                .set("autocomplete", "off"), .set("data-mark", String(visit.formats.decimalMark)),
                .set("data-locale", ledger.settings[.locale].replacing("_", with: "-"))
            ) {
                hiddenFields
                top
                try amount()
                words
                date
                CategoryChips(categories: ledger.categories, likeliest: likeliest, values: values).html
                keypad
                button(.class("button save")) { "Save" }
            }
            if let entryID {
                form(.id("delete"), .post(to: "/entries/\(entryID)/delete")) { hidden("back", visit.back) }
            }
        }
    }

    @HTMLBuilder
    private var hiddenFields: HTML {
        operationField()
        hidden("back", visit.back)
        for (name, value) in values.pairs
        where ["id", "guessed"].contains(name) || name.hasPrefix(EntryValues.originalPrefix) {
            hidden(name, value)
        }
    }

    private var top: HTML {
        header {
            Icon.close.link(to: visit.back ?? (held == nil ? "/" : InboxScreen.address), label: "Close")
            div(.class("segments"), .role("radiogroup"), .label("Kind")) {
                for kind in entryID == nil && held == nil ? [.expense, .income] : Entry.Kind.allCases {
                    choice(name: "kind", value: kind.rawValue, isChosen: values["kind"] == kind.rawValue) {
                        kind.rawValue.capitalisedFirst
                    }
                }
            }
            if entryID == nil {
                span(.class("tool"))
            } else {
                button(.class("tool"), .set("form", "delete"), .label("Delete")) { Icon.bin.html }
            }
        }
    }

    private func amount() throws -> HTML {
        let chosen = values["currency"].flatMap { Currency($0) } ?? ledger.settings.currency
        let recent = ([chosen] + (try ledger.recentCurrencies()) + [ledger.settings.currency]).uniqued()
        return div(.class("sum")) {
            div(.class("typed")) {
                input(
                    .name("amount"), .value(values["amount"]), .label("Amount"), .placeholder("0"),
                    .set("inputmode", "decimal"), .set("maxlength", 40), .flag("required"))
                label(.class("picker currency")) {
                    span(.decorative) { chosen.code }
                    select(.name("currency"), .label("Currency"), .set("data-decimals", Self.unusualDecimals)) {
                        optgroup(.set("label", "Recent")) {
                            for currency in recent {
                                option(.value(currency.code), .flag("selected", currency == chosen)) { currency.title }
                            }
                        }
                        Self.allCurrencies
                    }
                }
            }
            worth(isForeign: chosen != ledger.settings.currency)
            problemLine(problem)
            if let held, problem == nil { p(.class("quote"), .set("dir", "auto")) { held.message.whole.oneLine } }
        }
    }

    /// The amount in the main currency, which opens to take what the bank really charged.
    private func worth(isForeign: Bool) -> HTML {
        let main = ledger.settings.currency
        let shown = EntryHints.worth(of: values, in: ledger)
        return details(
            .class("worth", isForeign ? nil : "at-home"), .set("data-main", main.code),
            .flag("open", values["charged"]?.isEmpty == false)
        ) {
            summary {
                span { shown ?? "In \(main)" }
                span(.class("unseen")) { ": enter what the bank charged" }
            }
            input(
                .name("charged"), .value(values["charged"]), .label("Charged by the bank, in \(main)"),
                .placeholder("Bank charged"), .set("inputmode", "decimal"), .set("maxlength", 40))
        }
    }

    private var words: HTML {
        div(.class("words")) {
            div(.class("suggestions"))
            input(
                .name("merchant"), .value(values["merchant"]), .label("Merchant"), .placeholder("Merchant"),
                .set("autocapitalize", "words"), .set("maxlength", Entry.maximumNameLength), .set("dir", "auto"))
            input(
                .name("note"), .value(values["note"]), .label("Note"), .placeholder("Note or #tag"),
                .set("maxlength", Entry.maximumNoteLength), .set("dir", "auto"))
        }
    }

    private var date: HTML {
        let day = values["day"].flatMap { try? Day(iso: $0) }
        return div(.class("when")) {
            label(.class("picker")) {
                span(.decorative) { day.map(visit.formats.day) ?? values["day"] ?? "" }
                input(
                    .type("date"), .name("day"), .value(values["day"]), .label("Date"),
                    .set("min", Day.earliest.description), .set("max", Day.latest.description))
            }
            if ledger.settings.recordsPlaces || values["was-place"]?.isEmpty == false {
                input(
                    .class("place"), .name("place"), .value(values["place"]), .label("Place"), .placeholder("Place"),
                    .set("maxlength", Entry.maximumNameLength),
                    .flag("data-locates", ledger.settings.recordsPlaces && entryID == nil && held == nil))
            }
        }
    }

    private var keypad: HTML {
        div(.class("keypad"), .role("group"), .label("Keypad")) {
            for key in "123456789\(visit.formats.decimalMark)0" {
                button(.type("button"), .value(String(key)), .label(key.isNumber ? nil : "Decimal mark")) {
                    String(key)
                }
            }
            button(.type("button"), .value("Backspace"), .label("Backspace")) { Icon.backspace.html }
        }
    }

    private static let allCurrencies = optgroup(.set("label", "All")) { Options.currencies.html(chosen: nil) }

    /// Tells the keypad when to stop taking decimals, as `JPY0 KWD3`; any other currency has two.
    private static let unusualDecimals = Currency.current.filter { $0.decimals != 2 }.map { "\($0)\($0.decimals)" }
        .joined(separator: " ")
}
